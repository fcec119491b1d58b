//! The search: iterative deepening over a principal variation search, for any game.
//!
//! A score is negated only when the side to act changes, so a side may act several times in a row.
//! Every method that searches returns `None` once the budget is spent.

mod budget;
mod eval_cache;
mod history;
mod node;
mod picker;
mod pvs;
mod quiescence;
mod root;
#[cfg(test)]
mod tests;
mod transposition;
mod tuning;

use fangyuan_rules::{Action, GameState, Side};

pub(crate) use budget::Budget;
pub(crate) use history::History;
pub(crate) use root::RootMove;
pub(crate) use transposition::TranspositionTable;
pub(crate) use tuning::Tuning;

use crate::action_list::ActionList;
use crate::eval::{Evaluator, evaluate, faded};
use crate::opponent::Sight;
use crate::weights::Weights;
use crate::work::WorkLimit;
use node::Window;
use transposition::Entry;

/// A win scores this, less its distance in plies.
pub(crate) const WIN: i32 = 30_000;
/// No less than any static evaluation, and less than any win.
pub(crate) const DECISIVE: i32 = 20_000;
/// The same for a win that beam search has found, and so has not proved.
const PROBABLE_WIN: i32 = 5_000;
pub(crate) const MAX_DEPTH: i32 = 60;
const INFINITY: i32 = 32_000;
const MAX_PLY: usize = 100;

/// An array that is too large to be made on the stack.
fn zeros<T: Clone + Default + std::fmt::Debug, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().expect("the length is N")
}

/// One thread's search.
pub(crate) struct Search<'a, E: Evaluator> {
    state: GameState<E>,
    budget: Budget<'a>,
    work_limit: WorkLimit,
    table: &'a TranspositionTable,
    history: &'a mut History,
    pub weights: &'a Weights,
    /// The root side's penalty for a draw.
    pub contempt: i32,
    /// Whether there is a quiescence search. A beginner does not see replies coming.
    pub sees_replies: bool,
    /// What an opponent overlooks. Without it, every action is seen.
    pub sight: Option<Sight>,
    pub nodes: u64,
    /// The node count at which the budget is next polled.
    next_poll: u64,
    poll_interval: u64,
    /// Whether to use the pruning and reductions that can change a score. Only a test does without.
    is_selective: bool,
    root_side: Side,
    /// The depth of the current iteration.
    root_depth: i32,
    /// Spare lists, so that no node allocates.
    lists: Vec<ActionList>,
    /// A stack of the quiet actions tried so far at each ply.
    tried: Vec<Action>,
    /// For each ply from the root, the side to act and the static evaluation.
    evals: [Option<(Side, i32)>; MAX_PLY],
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(
        state: GameState<E>,
        budget: Budget<'a>,
        table: &'a TranspositionTable,
        history: &'a mut History,
    ) -> Self {
        // Killers are indexed by ply, so a new root invalidates them.
        history.killers.fill([0; 2]);
        Self {
            weights: state.rules().weights(),
            root_side: state.side(),
            poll_interval: (budget::POLL_INTERVAL / E::cost(&state)).max(1),
            state,
            budget,
            work_limit: budget.work_limit(),
            table,
            history,
            contempt: 0,
            sees_replies: true,
            sight: None,
            nodes: 0,
            next_poll: 0,
            is_selective: true,
            root_depth: 0,
            lists: Vec::new(),
            tried: Vec::new(),
            evals: [None; MAX_PLY],
        }
    }

    /// Makes `action`, runs `search` on the result, and unmakes it. If the side to act has changed,
    /// which `search` is told, the window and the score are negated.
    #[inline]
    fn after(
        &mut self,
        action: Action,
        window: Window,
        search: impl FnOnce(&mut Self, Window, bool) -> Option<i32>,
    ) -> Option<i32> {
        let side = self.state.side();
        self.state.push(action);
        let has_passed = self.state.side() != side;
        let score = search(self, if has_passed { -window } else { window }, has_passed);
        self.state.pop();
        score.map(|score| if has_passed { -score } else { score })
    }

    fn static_eval(&mut self) -> i32 {
        self.static_eval_of(self.state.key())
    }

    /// The same, for a caller that has the position's key already.
    fn static_eval_of(&mut self, key: u64) -> i32 {
        let Self { state, weights, history, sight, .. } = self;
        let score = history.evals.get(key, || evaluate(state, weights));
        let score = sight.as_ref().map_or(score, |sight| sight.judge(score, E::material(state)));
        faded(state, score).clamp(-DECISIVE, DECISIVE)
    }

    /// Whether an action is left out because an opponent has not noticed it.
    #[inline]
    fn overlooks(&self, action: Action, is_quiet: bool) -> bool {
        self.sight.as_ref().is_some_and(|sight| {
            !E::is_unsettled(&self.state) && !sight.sees(self.state.side(), action, is_quiet)
        })
    }

    /// The score of a game that is over. A position that has come back once can be brought back
    /// again, so it counts as a draw. So does one in which a draw can be claimed, since the side
    /// that stands worse will claim it.
    #[inline]
    fn terminal_score(&self, ply: usize) -> Option<i32> {
        let is_drawn = || self.state.occurrences() > 1 || self.state.has_reached_draw();
        (self.state.is_decided_or_drawn() || ply > 0 && is_drawn()).then(|| self.result(ply))
    }

    /// Probes the table. Keys omit the halfmove clock, so a stored win may now come after the
    /// quiet-move draw. Then only the entry's action is used.
    #[inline]
    fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.table.probe(key, ply)?;
        let actions_to_win = WIN - entry.score.abs() - ply as i32;
        let is_too_late = entry.score.abs() > DECISIVE
            && self.state.quiet_actions_left().is_some_and(|left| actions_to_win > left as i32);
        Some(if is_too_late { entry.without_bounds() } else { entry })
    }

    fn result(&self, ply: usize) -> i32 {
        let (side, score) = match self.state.winner() {
            Some(winner) => (winner, WIN - ply as i32),
            None => (self.root_side, -self.contempt),
        };
        if side == self.state.side() { score } else { -score }
    }

    #[inline]
    fn count_node(&mut self) -> Option<()> {
        if self.nodes >= self.next_poll {
            let limit = self.budget.node_limit(self.root_depth);
            if self.nodes >= limit || self.should_stop() {
                return None;
            }
            self.next_poll = limit.min(self.nodes + self.poll_interval);
        }
        self.nodes += 1;
        Some(())
    }

    /// Whether the work or the time is spent, or the search has been stopped.
    fn should_stop(&self) -> bool {
        self.work_limit.is_spent() || self.budget.is_out_of_time()
    }

    fn take_list(&mut self) -> ActionList {
        let mut list = self.lists.pop().unwrap_or_default();
        list.clear();
        list
    }
}
