//! Judges a played action against the best, for review.

use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, Game};

use crate::{Score, analyse};

const NODES: u64 = 30_000;

/// An action compared with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Assessment {
    /// The best action.
    pub best: Action,
    /// The played action's score, for the side that played it.
    pub score: Score,
    /// The kind of mistake, if it was one.
    pub mistake: Option<MistakeKind>,
}

/// How bad an action was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum MistakeKind {
    /// The best action scores or captures, and this one does not.
    MissedScore,
    /// It lowers the expected result by an eighth or more.
    Mistake,
    /// It lowers the expected result by a quarter or more.
    Blunder,
}

/// Assesses a legal action, in a few hundredths of a second. Returns `None` once `stop` is set.
pub fn assess(game: &Game, action: Action, stop: &AtomicBool) -> Option<Assessment> {
    // A sacrifice looks like a mistake to a shallow search, so a deeper one must confirm it.
    let first = compare(game, action, NODES, stop)?;
    if first.mistake.is_some() { compare(game, action, 5 * NODES, stop) } else { Some(first) }
}

fn compare(game: &Game, action: Action, nodes: u64, stop: &AtomicBool) -> Option<Assessment> {
    let best_of = |game: &Game| analyse(game, 1, nodes, stop, |_| {}).pvs.into_iter().next();
    let (best, mut after) = (best_of(game)?, game.clone());
    after.play(action).ok()?;
    let score = match after.outcome().map(|outcome| outcome.winner) {
        Some(None) => Score::Cp(0),
        Some(Some(winner)) if winner == game.side() => Score::Win(1),
        Some(Some(_)) => Score::Loss(1),
        None if after.side() != game.side() && after.claim().is_some() => Score::Cp(0),
        None if action == best.action => best.score,
        None if after.side() == game.side() => best_of(&after)?.score,
        None => -best_of(&after)?.score,
    };
    let gains = game.gains(game.side());
    let scores = |action| gains.iter().any(|gain| gain.action == action);
    let mistake = match best.score.chances() - score.chances() {
        0.04.. if scores(best.action) && !scores(action) => Some(MistakeKind::MissedScore),
        0.25.. => Some(MistakeKind::Blunder),
        0.125.. => Some(MistakeKind::Mistake),
        _ => None,
    };
    (!stop.load(Ordering::Relaxed)).then_some(Assessment { best: best.action, score, mistake })
}
