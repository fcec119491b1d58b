//! Full-strength analysis, for hints, review and draw offers.

use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, Game, Side};

use crate::eval::Evaluator;
use crate::{Limits, Score, Searcher, with_state};

/// A principal variation with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PvLine {
    /// The first action, as the seat that must act would take it: for a master, a delegation.
    pub action: Action,
    /// The expected actions of both sides, without delegations.
    pub actions: Vec<Action>,
    /// The score for the side to act.
    pub score: Score,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best lines, the best first. A finished game has none.
    pub pvs: Vec<PvLine>,
    /// The last depth completed, in plies.
    pub depth: u32,
    /// The nodes searched.
    pub nodes: u64,
}

/// Finds a position's best `lines`, within the cost of `nodes` chess nodes or until `stop` is set.
/// `report` is called after each completed depth.
///
/// ```
/// # use std::sync::atomic::AtomicBool;
/// # use fangyuan_rules::{Game, GameKind, Setup};
/// let game = Game::new(&Setup::new(GameKind::Geometric))?;
/// let analysis = fangyuan_ai::analyse(&game, 3, 20_000, &AtomicBool::new(false), |_| {});
/// assert_eq!(analysis.pvs.len(), 3);
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
pub fn analyse(
    game: &Game,
    lines: usize,
    nodes: u64,
    stop: &AtomicBool,
    report: impl FnMut(&Analysis),
) -> Analysis {
    if game.outcome().is_some() {
        return Analysis::default();
    }
    let nodes = nodes / with_state!(game, state => Evaluator::cost(&state));
    let limits = Limits::default().nodes(nodes).lines(lines);
    let mut analysis = Searcher::for_nodes(nodes).search(game, &limits, stop, report);
    // A search that was stopped before depth 1 has no meaningful score.
    let is_empty = analysis.depth == 0 && stop.load(Ordering::Relaxed);
    analysis.pvs.truncate(if is_empty { 0 } else { lines.max(1) });
    analysis
}

/// Whether the computer, playing `side`, takes a draw: when it stands clearly worse, or no better
/// in a game that has stopped making progress. It takes a few milliseconds.
pub fn accepts_draw(game: &Game, side: Side) -> bool {
    const NODES: u64 = 4_000;
    const STALLED: u32 = 30;
    let Some(seat) = game.to_act() else { return false };
    let nodes = NODES / with_state!(game, state => Evaluator::cost(&state));
    // This searches even a solved game, whose solution may take long to compute.
    let limits = Limits::default().nodes(nodes).ignoring_solutions();
    let analysis = Searcher::for_nodes(NODES).search(game, &limits, &false.into(), |_| {});
    let score = analysis.pvs.first().map_or(Score::Cp(0), |best| best.score);
    let chances = if seat.side == side { score } else { -score }.chances();
    let is_stalled =
        game.occurrences() > 1 || game.quiet().is_some_and(|quiet| quiet.count >= STALLED);
    chances < 0.3 || is_stalled && chances < 0.6
}
