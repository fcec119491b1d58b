//! Games that are set for the player, and whether they have been met.

use fangyuan_rules::{BySide, Setup, Side};
use fangyuan_session::{Challenge, Player, Session, Terms};

use crate::Race;

/// A challenge for the side that is to act in `setup`.
pub(crate) fn session(setup: Setup, rival: Player, id: String, terms: Terms) -> Session {
    let mut session = Session::new(setup, BySide::default()).expect("the positions are sound");
    session.set_player(!session.game().side(), rival);
    session.details_mut().challenge = Some(Challenge { id, terms });
    session
}

/// The goal and the turns of a challenge that can end before its game does.
pub fn race_of(session: &Session) -> Option<Race> {
    match session.details().challenge.as_ref()?.terms {
        Terms::Win => None,
        Terms::Race => Race::of(&session.setup().kind).map(|(race, _)| race),
        Terms::Hold => Some(Race::to_hold()),
    }
}

/// Whether a challenge has ended well for the player.
pub fn is_met(session: &Session) -> bool {
    let has_person = |side: Side| session.players()[side] == Player::Person;
    match (&session.details().challenge, session.outcome()) {
        (Some(challenge), Some(outcome)) => {
            outcome.winner.map_or(challenge.terms == Terms::Hold, has_person)
        }
        _ => false,
    }
}
