//! The engine's opinions, one module a game. They stay out of the rules.

mod chess;
mod exchange;
mod fangqi;
mod geometric;
mod shape;

use fangyuan_rules::{Action, Line, Rules};

use crate::candidates::{Candidates, GAIN};
use crate::weights::{Tally, Weights};

/// What the search needs to know about a game.
///
/// Every game's worths are on one scale: see [`Worth::chances`](crate::Worth::chances).
pub(crate) trait Judge: Rules {
    /// How many chess positions one of this game's takes as long as.
    const COST: u32;
    /// How many gains in a row are played out beyond the search's depth.
    const GAIN_DEPTH: u32;
    /// About the most that a quiet action changes a position's worth.
    const MARGIN: i32;
    /// In a game of very many actions, how many of them are searched beyond a first look.
    const BEAM: Option<usize> = None;
    /// Whether it is the custom to give up a hopeless game.
    const IS_RESIGNED: bool = false;

    /// This game's tuned weights.
    fn weights(&self) -> &'static Weights;

    /// Counts the position's features, for the side to act and against the other. It leaves out
    /// what that side can gain at once, which the search plays out. Returns how late in the game
    /// it is, from 0 to [`LATE`](crate::weights::LATE).
    fn describe(line: &Line<Self>, tally: &mut impl Tally) -> i32;

    /// What is left of a lead that may not be enough to win with.
    fn doubt(_line: &Line<Self>, worth: i32) -> i32 {
        worth
    }

    /// Adds every action that scores or captures, each promising [`GAIN`] and its size.
    fn gainful(line: &Line<Self>, list: &mut Candidates) {
        for gain in line.rules().gains(line.position(), line.side()) {
            list.add(gain.action, GAIN + gain.size as i32);
        }
    }

    /// Adds the few actions to play out before a position is judged.
    fn forcing(line: &Line<Self>, list: &mut Candidates) {
        Self::gainful(line, list);
        list.keep_best(2);
    }

    /// The most that one of those actions could add to the position's worth.
    fn most_gained(_line: &Line<Self>, _action: Action) -> i32 {
        crate::search::WIN
    }

    /// Whether an action plainly gives something away.
    fn is_rash(_line: &Line<Self>, _action: Action) -> bool {
        false
    }

    /// Adds the legal actions worth searching: one at least, if there is any.
    fn candidates(line: &Line<Self>, list: &mut Candidates, is_root: bool);

    /// Adds the actions that could win, or lead to a win in the same turn.
    fn finishers(line: &Line<Self>, list: &mut Candidates) {
        Self::gainful(line, list);
    }

    /// Whether the side to act has business to finish before the position can be judged.
    fn is_unsettled(_line: &Line<Self>) -> bool {
        false
    }

    /// Whether the action that led here should cost no depth.
    fn extends(line: &Line<Self>) -> bool {
        Self::is_unsettled(line)
    }

    /// Whether having to act is surely no burden.
    fn likes_to_act(_line: &Line<Self>) -> bool {
        true
    }
}

/// What a position is worth to the side to act.
pub(crate) fn evaluate<J: Judge>(line: &Line<J>, weights: &Weights) -> i32 {
    let mut total = weights.total();
    let lateness = J::describe(line, &mut total);
    // A lead that makes no progress fades, so that the leader gets on with it.
    let stalled = line.quiet().map_or(0, |quiet| quiet.count.min(100) as i32);
    J::doubt(line, total.at(lateness)) * (200 - stalled) / 200
}
