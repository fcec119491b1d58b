//! What a review says of an action.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Game};

use crate::{Worth, analyse};

const NODES: u64 = 30_000;

/// An action, weighed against the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Remark {
    /// The best action.
    pub best: Action,
    /// What the action that was taken is worth to the side that took it.
    pub worth: Worth,
    /// What was wrong with it.
    pub lapse: Option<Lapse>,
}

/// The ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Lapse {
    /// The best action scores or captures, and this one does not.
    MissedScore,
    /// It gives up an eighth of the game's point.
    Mistake,
    /// It gives up a quarter.
    Blunder,
}

/// Weighs a legal action, in a few hundredths of a second. It says nothing once `stop` is set.
pub fn assess(game: &Game, action: Action, stop: &AtomicBool) -> Option<Remark> {
    // A sacrifice looks like a mistake at first, so a lapse is looked at again.
    let first = weigh(game, action, NODES, stop)?;
    if first.lapse.is_some() { weigh(game, action, 5 * NODES, stop) } else { Some(first) }
}

fn weigh(game: &Game, action: Action, nodes: u64, stop: &AtomicBool) -> Option<Remark> {
    let best_of = |game: &Game| analyse(game, 1, nodes, stop, |_| {}).prospects.into_iter().next();
    let (best, mut after) = (best_of(game)?, game.clone());
    after.play(action).ok()?;
    let worth = match after.outcome().map(|outcome| outcome.winner) {
        Some(None) => Worth::Lead(0),
        Some(Some(winner)) if winner == game.side() => Worth::Win(1),
        Some(Some(_)) => Worth::Loss(1),
        None if after.side() != game.side() && after.claim().is_some() => Worth::Lead(0),
        None if action == best.action => best.worth,
        None if after.side() == game.side() => best_of(&after)?.worth,
        None => -best_of(&after)?.worth,
    };
    let gains = game.gains(game.side());
    let scores = |action| gains.iter().any(|gain| gain.action == action);
    let lapse = match best.worth.chances() - worth.chances() {
        0.04.. if scores(best.action) && !scores(action) => Some(Lapse::MissedScore),
        0.25.. => Some(Lapse::Blunder),
        0.125.. => Some(Lapse::Mistake),
        _ => None,
    };
    (!stop.load(std::sync::atomic::Ordering::Relaxed)).then_some(Remark {
        best: best.action,
        worth,
        lapse,
    })
}
