//! The three-minute game.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_learn::{Race, RaceStanding};
use fangyuan_rules::{BySide, Ending, GameKind, Outcome, Side, Text, text};
use fangyuan_session::{Player, Session};
use fangyuan_table::{Actor, Mode, Order};

use super::STAFF;
use super::config::BoothConfig;
use crate::board::Sound;
use crate::game::{
    ActiveGame, GameCommand, GameOpened, ProjectorFeed, RaceStatus, lifecycle, position,
};
use crate::hud::result;
use crate::ui::{Locale, OpenDialog};

/// The player is warned when this little time or this few turns are left.
const LITTLE_TIME: Duration = Duration::from_secs(20);
const FEW_TURNS: usize = 2;

#[derive(Resource)]
pub struct ShortGame {
    race: Race,
    left: Duration,
}

impl ShortGame {
    pub fn begin(kind: &GameKind, with_friend: bool, world: &mut World) {
        let (config, locale) = (world.resource::<BoothConfig>(), world.resource::<Locale>());
        let start = if with_friend { Race::between_equals(kind) } else { Race::of(kind) };
        let Some((race, setup)) = start else { return };
        let level = config.level(kind);
        let other = if with_friend { Player::Person } else { Player::Computer(level) };
        let mut session = Session::new(setup, BySide::new(Player::Person, other))
            .expect("the positions are sound");
        let colours = session.game().colours();
        let names = if with_friend {
            BySide::from_fn(|side| colours[side].name())
        } else {
            BySide::new(text!("you"), level.name())
        };
        session.details_mut().names = BySide::from_fn(|side| locale.say(&names[side]));
        let left = Duration::from_secs(config.game_seconds.into());
        world.insert_resource(Self { race, left });
        lifecycle::begin(session, Mode::Play).apply(world);
    }

    fn standing(&self, session: &Session) -> RaceStanding {
        self.race.standing_in(session)
    }

    pub fn race_status(&self, session: &Session) -> RaceStatus {
        let (goal, target) = (self.race.words(), self.race.goal);
        RaceStatus { goal, target, standing: self.standing(session), left: self.left }
    }

    /// What to say when the end is near.
    pub fn warning(&self, session: &Session) -> Option<Text> {
        match self.standing(session).turns_left {
            _ if session.outcome().is_some() => None,
            _ if self.left <= LITTLE_TIME => Some(text!("race-hurry")),
            turns @ ..=FEW_TURNS => Some(text!("race-last-turns", turns = turns)),
            _ => None,
        }
    }

    /// Why the game ended, and the final score.
    pub fn ending(&self, session: &Session, outcome: Outcome) -> Text {
        let (standing, colours) = (self.standing(session), session.game().colours());
        let why = match outcome.ending {
            _ if standing.is_reached && standing.leader() == outcome.winner => {
                text!("race-reached")
            }
            Ending::Recorded if self.left.is_zero() => text!("race-time-up"),
            Ending::Recorded => text!("race-turns-up"),
            // The game ended by its own rules, as by checkmate, so the race score is irrelevant.
            _ => return result::reason(outcome, colours),
        };
        let (players, gains) = (session.players(), standing.gains);
        let result = match outcome.winner {
            None => text!("race-level"),
            Some(Side::First) if players.first != players.second => text!("race-you-win"),
            Some(side) => text!("race-won", name = &*session.details().names[side]),
        };
        let (most, least) = (gains.first.max(gains.second), gains.first.min(gains.second));
        result.with("why", why).with("most", most).with("least", least)
    }
}

/// When the turns or the time run out, whoever is ahead wins.
pub fn referee(
    (mut commands, mut opened): (Commands, MessageReader<GameOpened>),
    mut short_game: If<ResMut<ShortGame>>,
    (active, mut feed): (Res<ActiveGame>, ResMut<ProjectorFeed>),
    (time, open): (Res<Time<Real>>, Res<OpenDialog>),
) {
    if opened.read().count() > 0 {
        commands.write_message(position::frame_pieces(active.game(), Vec::new()));
    }
    // The clock stops while the staff's dialog is open, because the game's end would close it.
    if active.outcome().is_none() && open.0 != Some(STAFF) {
        let before = short_game.left;
        short_game.left = before.saturating_sub(time.delta());
        if (short_game.left..before).contains(&LITTLE_TIME) {
            commands.write_message(Sound::LowTime);
        }
        let standing = short_game.standing(&active);
        if standing.is_over() || short_game.left.is_zero() {
            let order = Order::Declare(standing.leader());
            commands.queue(GameCommand { by: Actor::Referee, order });
        }
    }
    feed.race = Some(short_game.race_status(&active));
}
