//! Wins within one turn, which a search that leaves actions out could miss.

use fangyuan_rules::{Action, GameState};

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::work::{self, Meter, STEPS_PER_POSITION};

/// The chess nodes for one search for a win. Bonus actions could otherwise branch without end.
const MAX_NODES: u64 = 400;
/// The work limit, in chess nodes, for checking one side's wins in one turn.
pub(crate) const MAX_WORK: u64 = 120_000;

/// An action that wins before the other side acts again. Returns `None` once `work_limit` is spent.
pub(crate) fn winning_action<E: Evaluator>(
    line: &mut GameState<E>,
    allowed: impl Fn(Action) -> bool,
    meter: &Meter,
) -> Option<Action> {
    find_win(line, &allowed, &mut (MAX_NODES / E::cost(line)).max(2), meter)
}

fn find_win<E: Evaluator>(
    line: &mut GameState<E>,
    allowed: &dyn Fn(Action) -> bool,
    nodes_left: &mut u64,
    meter: &Meter,
) -> Option<Action> {
    let (side, mut finishers) = (line.side(), ActionList::filled(|list| E::finishers(line, list)));
    finishers.keep_best(256);
    // Making an action and reading the result costs about a quarter of a search node.
    work::charge((1 + finishers.len() as u64) * E::cost(line) * STEPS_PER_POSITION / 4);
    let mut acts_again = Vec::new();
    for (action, _) in finishers.iter().filter(|&(action, _)| allowed(action)) {
        line.push(action);
        let outcome = line.outcome();
        if outcome.is_none() && line.side() == side {
            acts_again.push(action);
        }
        line.pop();
        if outcome.is_some_and(|outcome| outcome.winner == Some(side)) {
            return Some(action);
        }
    }
    acts_again.into_iter().find(|&action| {
        let Some(left) = nodes_left.checked_sub(1).filter(|_| !meter.is_spent()) else {
            return false;
        };
        *nodes_left = left;
        line.push(action);
        let wins = find_win(line, &|_| true, nodes_left, meter).is_some();
        line.pop();
        wins
    })
}

pub(crate) fn wins_at_once<E: Evaluator>(line: &mut GameState<E>, action: Action) -> bool {
    let side = line.side();
    line.push(action);
    let wins = line.outcome().is_some_and(|outcome| outcome.winner == Some(side));
    line.pop();
    wins
}

/// Whether `action` loses, or passes the turn to an opponent who can then win in it.
pub(crate) fn throws_the_game<E: Evaluator>(
    line: &mut GameState<E>,
    action: Action,
    meter: &Meter,
) -> bool {
    let side = line.side();
    line.push(action);
    let loses = match line.outcome() {
        Some(outcome) => outcome.winner == Some(!side),
        None => line.side() != side && winning_action(line, |_| true, meter).is_some(),
    };
    line.pop();
    loses
}
