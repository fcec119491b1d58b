//! Wins within one turn, which a search that leaves actions out could miss.

use fangyuan_rules::{Action, GameState};

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::work::{self, STEPS_PER_NODE, WorkLimit};

/// The chess nodes for one search for a win. Bonus actions could otherwise branch without end.
const MAX_NODES: u64 = 400;
/// The work limit, in chess nodes, for checking one side's wins in one turn.
pub(crate) const MAX_WORK: u64 = 120_000;

/// An action that wins before the other side acts again. Returns `None` once `work_limit` is spent.
pub(crate) fn winning_action<E: Evaluator>(
    state: &mut GameState<E>,
    allowed: impl Fn(Action) -> bool,
    work_limit: &WorkLimit,
) -> Option<Action> {
    find_win(state, &allowed, &mut (MAX_NODES / E::cost(state)).max(2), work_limit)
}

fn find_win<E: Evaluator>(
    state: &mut GameState<E>,
    allowed: &dyn Fn(Action) -> bool,
    nodes_left: &mut u64,
    work_limit: &WorkLimit,
) -> Option<Action> {
    let (side, mut win_candidates) =
        (state.side(), ActionList::filled(|list| E::win_candidates(state, list)));
    win_candidates.keep_best(256);
    // Making an action and reading the result costs about a quarter of a search node.
    work::charge((1 + win_candidates.len() as u64) * E::cost(state) * STEPS_PER_NODE / 4);
    let mut acts_again = Vec::new();
    for (action, _) in win_candidates.iter().filter(|&(action, _)| allowed(action)) {
        state.push(action);
        let outcome = state.outcome();
        if outcome.is_none() && state.side() == side {
            acts_again.push(action);
        }
        state.pop();
        if outcome.is_some_and(|outcome| outcome.winner == Some(side)) {
            return Some(action);
        }
    }
    acts_again.into_iter().find(|&action| {
        let Some(left) = nodes_left.checked_sub(1).filter(|_| !work_limit.is_spent()) else {
            return false;
        };
        *nodes_left = left;
        state.push(action);
        let wins = find_win(state, &|_| true, nodes_left, work_limit).is_some();
        state.pop();
        wins
    })
}

pub(crate) fn wins_at_once<E: Evaluator>(state: &mut GameState<E>, action: Action) -> bool {
    let side = state.side();
    state.push(action);
    let wins = state.winner() == Some(side);
    state.pop();
    wins
}

/// Whether `action` loses, or passes the turn to an opponent who can then win in it.
pub(crate) fn loses_at_once<E: Evaluator>(
    state: &mut GameState<E>,
    action: Action,
    work_limit: &WorkLimit,
) -> bool {
    let side = state.side();
    state.push(action);
    let loses = match state.outcome() {
        Some(outcome) => outcome.winner == Some(!side),
        None => state.side() != side && winning_action(state, |_| true, work_limit).is_some(),
    };
    state.pop();
    loses
}
