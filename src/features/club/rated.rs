//! Rated games at this screen: starting them, and what their results change.

use bevy::prelude::*;
use fangyuan_rules::{Side, text};
use fangyuan_session::Rated;
use fangyuan_session::club::{Report, Series};
use fangyuan_store::Club;
use fangyuan_table::Mode;
use rand::RngExt;

use super::standings::Standings;
use super::tournament::TOURNAMENT;
use super::{CLUB, organiser};
use crate::base::platform::time;
use crate::base::{GameRng, Notices, Phase, Screen, Stored};
use crate::game::{ActiveGame, ClubChanges, Stakes, StartRated, in_mode, lifecycle, team};
use crate::ui::{Dialog, Entries, Entry, Icon, Locale, Register, Slot, WayBack};

const ORGANISER: Dialog = Dialog("organiser");
/// More changes of rating than this do not fit on a result's card.
const ON_THE_CARD: usize = 2;

pub fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::PLAY).and_then(in_mode(Mode::Play));
    app.add_observer(start)
        .add_systems(Update, tell_changes.after(Phase::Compose).run_if(in_play()))
        .add_dialog(ORGANISER, organiser::show.run_if(in_state(Screen::PLAY)))
        .add_entries(offer.run_if(in_play()));
}

/// A number for the ledger. It is small enough for JSON to hold exactly.
pub fn new_key(rng: &mut GameRng) -> u64 {
    rng.0.random::<u64>() >> 12
}

fn offer(mut entries: ResMut<Entries>, active: Res<ActiveGame>, back: Res<WayBack>) {
    if active.details().rated.is_some() {
        let (screen, name) = match back.0 {
            Some((screen, _)) if screen == TOURNAMENT => (screen, text!("tournament-back")),
            _ => (CLUB, text!("club-back")),
        };
        entries.add(Entry::new(Slot::GameBar, 20, text!("organiser"), Icon::Lock).opens(ORGANISER));
        entries.add(Entry::new(Slot::AfterGame, 10, name, Icon::People).goes_to(screen));
    }
}

/// Records the teams and any match in the roster, and begins the first game.
fn start(
    request: On<StartRated>,
    mut commands: Commands,
    mut club: ResMut<Stored<Club>>,
    mut rng: ResMut<GameRng>,
) {
    let (mut session, key) = (request.0.clone(), new_key(&mut rng));
    let is_team = |&side: &Side| {
        session.setup().kind.profile().has_teams && !session.details().names[side].is_empty()
    };
    for side in Side::BOTH.into_iter().filter(is_team) {
        let players = session.team(side).into_iter().map(|occupant| occupant.name).collect();
        club.roster.teams.insert(session.details().names[side].clone(), players);
    }
    // A match's first game has the match's own key.
    if request.1 == Stakes::Match {
        club.roster.series = Series::new(&session, key).ok();
    }
    session.details_mut().rated = Some(Rated::new(key, time::unix_seconds()));
    commands.queue(lifecycle::begin_rated(session));
}

/// Begins or resumes the next game of the match.
pub fn play_next_game(world: &mut World) {
    let (roster, ledger) =
        (&world.resource::<Stored<Club>>().roster, &world.resource::<Standings>().ledger);
    if let Some(Ok(mut session)) =
        roster.series.as_ref().and_then(|series| series.next_game(ledger, time::unix_seconds()))
    {
        team::replace_absentees(&mut session.details_mut().occupants, roster);
        lifecycle::begin_rated(session).apply(world);
    }
}

/// Once a rated game is over, says what it has done to everyone's rating.
fn tell_changes(
    (active, standings, club): (Res<ActiveGame>, Res<Standings>, Res<Stored<Club>>),
    (mut card, mut notices, locale): (ResMut<ClubChanges>, ResMut<Notices>, Res<Locale>),
) {
    if active.outcome().is_none() || active.details().rated.is_none_or(|rated| rated.void) {
        card.0 = None;
    } else if card.0.is_none()
        && standings.are_known()
        && let Some(report) = Report::of(&active)
    {
        let word = |(name, [before, after]): (String, [f32; 2])| {
            let change = format!("{:+}", (after.round() - before.round()) as i32).replace('-', "−");
            locale.say(&text!(
                "club-change",
                name = name,
                rating = after.round() as u32,
                change = change
            ))
        };
        let changes: Vec<_> =
            standings.ledger.changes(&report, &club.roster).into_iter().map(word).collect();
        card.0 = Some(changes[..changes.len().min(ON_THE_CARD)].join(" · "));
        if changes.len() > ON_THE_CARD {
            notices.tell(text!("club-changes", changes = changes.join(" · ")));
        }
    }
}
