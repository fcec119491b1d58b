//! What a challenge asks, how it stands, and how it ended.

use bevy::prelude::{Res, ResMut};
use fangyuan_learn::Race;
use fangyuan_rules::{Ending, Outcome, Text, text};
use fangyuan_session::{Session, Terms};

use super::Tips;
use crate::game::team::your_side;
use crate::game::{ActiveGame, ActiveRace};

/// Keeps the goal beside the board.
pub fn show_goal(active: Res<ActiveGame>, race: Res<ActiveRace>, mut tips: ResMut<Tips>) {
    tips.0.extend(goal(&active, race.0.as_ref()).filter(|_| active.outcome().is_none()));
}

fn goal(session: &Session, race: Option<&Race>) -> Option<Text> {
    let terms = session.details().challenge.as_ref()?.terms;
    let Some(race) = race else {
        return session.setup().position.is_some().then(|| text!("challenge-won"));
    };
    let (standing, own) =
        (race.standing_in(session), your_side(session.players(), session.details())?);
    let text = match terms {
        Terms::Hold => text!("challenge-hold"),
        _ if race.goal == 1 => text!("challenge-first", goal = race.words()),
        _ => text!("challenge-race", goal = race.words(), name = session.players()[!own].name()?),
    };
    let turns = text!("race-turns", turns = standing.turns_left);
    Some(
        text.with("own", standing.gains[own])
            .with("other", standing.gains[!own])
            .with("turns", turns),
    )
}

/// Why a challenge has ended, unless its game's own rules say.
pub fn reason(session: &Session, race: &Race, outcome: Outcome) -> Option<Text> {
    let standing = race.standing_in(session);
    let why = if standing.is_reached { text!("race-reached") } else { text!("race-turns-up") };
    let (one, other) = (standing.gains.first, standing.gains.second);
    (outcome.ending == Ending::Recorded)
        .then(|| text!("challenge-ended", why = why, most = one.max(other), least = one.min(other)))
}
