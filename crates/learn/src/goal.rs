//! What a step asks for, and what to say of an action that falls short.

use std::collections::HashSet;

use fangyuan_ai::Aim;
use fangyuan_rules::{
    Action, Form, Game, GameEvent, Insight, Point, Role, Route, Side, Text, text,
};
use serde::Deserialize;

use crate::rebuttal::parry;

#[derive(Clone, Debug, Deserialize)]
pub(crate) enum Goal {
    Anything,
    All(Vec<Goal>),
    Drops,
    Jumps,
    Pushes,
    Delegates(Role),
    /// The action ends on one of these points.
    Reaches(Vec<Point>),
    Moves(Point),
    CrossesSeam,
    Captures,
    Checks,
    Wins,
    /// At least this many points, or removals.
    Gains(u32),
    Makes(Form),
    /// At least this many figures or patterns.
    MakesSeveral(usize),
    /// The mover could then gain on this many points.
    Threatens(usize),
    /// The mover could then gain, whatever the opponent does.
    Unstoppable,
    /// The opponent could then gain nothing.
    Safe,
    Secures,
    Smothers(Point),
    Solves(Aim),
    /// Any action that a review would not call a mistake, as it did `played`.
    Improves {
        played: Action,
        best: Action,
    },
}

/// An action, with what came of it.
pub(crate) struct Transition<'a> {
    pub before: &'a Game,
    pub action: Action,
    pub after: &'a Game,
    pub events: &'a [GameEvent],
    /// The turns that the player has ended already.
    pub turns: u8,
}

impl Goal {
    /// Says why a transition falls short, if it does.
    pub fn check(&self, transition: &Transition) -> Result<(), Text> {
        let (Transition { before, action, after, events, .. }, side) =
            (transition, transition.before.side());
        let figures = events.iter().filter_map(|event| match *event {
            GameEvent::Scored(ref figure, size) => Some((figure.form, size)),
            GameEvent::Formed(ref figure, size) => Some((figure.form, size.into())),
            _ => None,
        });
        let mut routes = events.iter().filter_map(GameEvent::route);
        let gained: u32 = figures.clone().map(|(_, size)| size).sum();
        let (is_met, why) = match *self {
            Self::Anything => return Ok(()),
            Self::All(ref goals) => {
                return goals.iter().try_for_each(|goal| goal.check(transition));
            }
            Self::Drops => (matches!(action, Action::Place(_)), text!("wrong-drop")),
            Self::Jumps => (matches!(action, Action::Move(..)), text!("wrong-jump")),
            Self::Pushes => (matches!(action, Action::Push(..)), text!("wrong-push")),
            Self::Delegates(role) => (*action == Action::Delegate(role), text!("wrong-role")),
            Self::Reaches(ref points) => {
                (action.target().is_some_and(|at| points.contains(&at)), text!("wrong-point"))
            }
            Self::Moves(from) => {
                (action.origin() == Some(from), text!("wrong-piece", point = from))
            }
            Self::CrossesSeam => (routes.any(Route::crosses_seam), text!("wrong-seam")),
            Self::Captures => (
                events.iter().any(|event| matches!(event, GameEvent::Removed(..))),
                text!("wrong-capture"),
            ),
            Self::Checks => (events.contains(&GameEvent::Check), text!("wrong-check")),
            Self::Wins => (after.winner() == Some(side), text!("wrong-win")),
            Self::Gains(size) => (gained >= size, text!("wrong-gain", gained = gained)),
            Self::Makes(form) => {
                (figures.clone().any(|(made, _)| made == form), text!("wrong-form", form = form))
            }
            Self::MakesSeveral(count) => (figures.count() >= count, text!("wrong-several")),
            Self::Threatens(count) => (
                gained == 0 && threats(after, side).len() >= count,
                text!("wrong-threat", count = count, gained = gained),
            ),
            Self::Unstoppable => (
                gained == 0 && parry(after, side).is_none(),
                text!("wrong-stoppable", gained = gained),
            ),
            Self::Safe => match after.gains(!side).first().and_then(|gain| gain.action.landing()) {
                Some(point) => {
                    (false, text!("wrong-safe", colour = after.colours()[!side], point = point))
                }
                None => return Ok(()),
            },
            Self::Secures => (
                gained == 0 && !after.gains(side).is_empty() && is_secure(after, side),
                text!("wrong-stoppable", gained = gained),
            ),
            Self::Smothers(at) => (
                after.liberties().contains(&Insight::Liberties(at, 0)),
                text!("wrong-liberty", point = at),
            ),
            Self::Solves(aim) => {
                let why = match aim {
                    Aim::Largest => text!("wrong-gain", gained = gained),
                    Aim::Defence => text!("wrong-defence", colour = after.colours()[!side]),
                    Aim::Win(_) => text!("wrong-line"),
                };
                (remaining(aim, transition.turns).is_met_by(before, *action), why)
            }
            Self::Improves { played, .. } if played == *action => (false, text!("wrong-same")),
            Self::Improves { best, .. } => {
                let assessment = || fangyuan_ai::assess(before, *action, &false.into());
                let is_sound =
                    best == *action || assessment().is_some_and(|it| it.mistake.is_none());
                (is_sound, text!("wrong-no-better"))
            }
        };
        if is_met { Ok(()) } else { Err(why) }
    }
}

pub(crate) fn remaining(aim: Aim, turns: u8) -> Aim {
    if let Aim::Win(allowed) = aim { Aim::Win(allowed.saturating_sub(turns)) } else { aim }
}

fn threats(game: &Game, side: Side) -> HashSet<Point> {
    game.gains(side).into_iter().filter_map(|gain| gain.action.landing()).collect()
}

fn is_secure(game: &Game, side: Side) -> bool {
    let is_own = |at| game.piece_at(at).is_some_and(|piece| piece.side == side);
    let secure = game.secure_shapes(&false.into()).unwrap_or_default();
    secure.into_iter().any(|insight| matches!(insight, Insight::Secure(at) if is_own(at)))
}
