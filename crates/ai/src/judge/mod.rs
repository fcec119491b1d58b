//! The engine's opinions, one module a game. They stay out of the rules.

mod chess;
mod fangqi;
mod geometric;
mod shape;

use std::cmp::Reverse;

use fangyuan_rules::{Action, Line, Rules, Side};

/// What the search needs to know about a game. A pawn, a stone or a point is worth 100 or more.
pub(crate) trait Judge: Rules {
    /// How many chess positions one of this game's takes as long as.
    const COST: u32;
    /// How many gains in a row are played out beyond the search's depth.
    const GAIN_DEPTH: i32;

    /// How well `side` stands, leaving the opponent's standing out.
    fn standing(line: &Line<Self>, side: Side) -> i32;

    /// What the position is worth to the side to act.
    fn evaluate(line: &Line<Self>) -> i32 {
        Self::standing(line, line.side()) - Self::standing(line, !line.side())
    }

    /// The legal actions that score or capture, the largest first.
    fn forcing(line: &Line<Self>) -> Vec<Action> {
        largest_gains(line)
    }

    /// The legal actions worth searching, the likeliest first. There is always one.
    fn candidates(line: &Line<Self>) -> Vec<Action> {
        gains_first(Self::forcing(line), own_actions(line))
    }

    /// The legal actions that could win, or lead to a win in the same turn.
    fn finishers(line: &Line<Self>) -> Vec<Action> {
        largest_gains(line)
    }
}

/// The legal actions of the seat that must act. A raised hand is another seat's.
pub(crate) fn own_actions<R: Rules>(line: &Line<R>) -> Vec<Action> {
    let mut actions = line.legal();
    actions.retain(|action| !matches!(action, Action::RaiseHand(_)));
    actions
}

fn largest_gains<R: Rules>(line: &Line<R>) -> Vec<Action> {
    let mut gains = line.rules().gains(line.position(), line.side());
    gains.sort_by_key(|gain| Reverse(gain.size));
    gains.into_iter().map(|gain| gain.action).collect()
}

fn gains_first(gains: Vec<Action>, mut others: Vec<Action>) -> Vec<Action> {
    others.retain(|action| !gains.contains(action));
    [gains, others].concat()
}
