//! The three-minute game.

use bevy::prelude::*;
use fangyuan_learn::Race;
use fangyuan_rules::{BySide, GameKind, Message, Side, message};
use fangyuan_session::{Player, Session};

use super::{Booth, note_start};
use crate::game::{ActiveGame, Actor, Asides, GameCommand, Mode, Order, opening};

#[derive(Resource)]
pub struct ShortGame {
    race: Race,
    seconds_left: f32,
}

impl ShortGame {
    pub fn begin(kind: GameKind, with_friend: bool) -> impl Command<Out = ()> {
        move |world: &mut World| {
            let (plan, Some((race, setup))) = (&world.resource::<Booth>().plan, Race::of(&kind))
            else {
                return;
            };
            let other =
                if with_friend { Player::Person } else { Player::Computer(plan.level(&kind)) };
            let session = Session::new(setup, BySide::new(Player::Person, other))
                .expect("the positions are sound");
            world.insert_resource(Self { race, seconds_left: plan.game_seconds as f32 });
            opening::begin(session, Mode::Play).apply(world);
            note_start(world);
        }
    }

    pub fn gains(session: &Session) -> BySide<u32> {
        BySide::from_fn(|side| {
            session
                .played()
                .iter()
                .filter(|turn| turn.side == side)
                .map(|turn| Race::gain(&turn.events))
                .sum()
        })
    }

    fn turns_left(&self, session: &Session) -> usize {
        let sides = session.played().iter().map(|turn| turn.side).chain([session.game().side()]);
        let rounds = sides
            .clone()
            .zip(sides.skip(1))
            .filter(|&pair| pair == (Side::Second, Side::First))
            .count();
        self.race.turns.saturating_sub(rounds)
    }

    /// Why it has ended, and how it stood then.
    pub fn ending(&self, session: &Session) -> Message {
        let gains = Self::gains(session);
        let (most, least) = (gains.first.max(gains.second), gains.first.min(gains.second));
        let why = match most {
            _ if most >= self.race.goal => message!("race-reached"),
            _ if self.seconds_left == 0.0 => message!("race-time-up"),
            _ => message!("race-turns-up"),
        };
        let leader = Side::BOTH.into_iter().find(|&side| gains[side] > gains[!side]);
        let players = session.players();
        let result = match leader {
            None => message!("race-level"),
            Some(side) if players.first == players.second => {
                message!("race-won", colour = session.game().colours()[side])
            }
            Some(side) if players[side] == Player::Person => message!("race-you-win"),
            Some(_) => message!("race-you-lose"),
        };
        result.with("why", why).with("most", most).with("least", least)
    }

    pub fn standing(&self, session: &Session) -> Message {
        let (gains, seconds) = (Self::gains(session), self.seconds_left.ceil() as u32);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        message!(
            "race-standing",
            goal = self.race.words(),
            first = gains.first,
            second = gains.second,
            turns = self.turns_left(session),
            time = time
        )
    }
}

/// When the turns or the time run out, whoever is ahead wins.
pub fn referee(
    mut commands: Commands,
    mut short_game: If<ResMut<ShortGame>>,
    (active, mut asides): (Res<ActiveGame>, ResMut<Asides>),
    time: Res<Time<Real>>,
) {
    asides.0.splice(..0, active.outcome().is_none().then(|| short_game.standing(&active)));
    if active.outcome().is_some() || active.mode() != Mode::Play {
        return;
    }
    short_game.seconds_left = (short_game.seconds_left - time.delta_secs()).max(0.0);
    let gains = ShortGame::gains(&active);
    if gains.first.max(gains.second) >= short_game.race.goal
        || short_game.turns_left(&active) == 0
        || short_game.seconds_left == 0.0
    {
        let leader = Side::BOTH.into_iter().find(|&side| gains[side] > gains[!side]);
        commands.queue(GameCommand { by: Actor::Referee, order: Order::Declare(leader) });
    }
}
