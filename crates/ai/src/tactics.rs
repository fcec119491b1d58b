//! Wins within one turn, which no level may miss.

use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, Line};

use crate::judge::Judge;

/// The most positions examined for one win. Bonus actions could otherwise branch without end.
const PATIENCE: u32 = 400;

/// An action with which the side to act wins before the other acts again.
pub(crate) fn winning_action<J: Judge>(line: &mut Line<J>) -> Option<Action> {
    find_win(line, &mut { PATIENCE })
}

fn find_win<J: Judge>(line: &mut Line<J>, patience: &mut u32) -> Option<Action> {
    let (side, finishers) = (line.side(), J::finishers(line));
    let mut acts_again = Vec::new();
    for action in finishers {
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
        let Some(left) = patience.checked_sub(1) else { return false };
        *patience = left;
        line.push(action);
        let wins = find_win(line, patience).is_some();
        line.pop();
        wins
    })
}

/// Whether the turn can end, after `action`, without leaving the opponent a win in one turn.
pub(crate) fn is_safe<J: Judge>(line: &mut Line<J>, action: Action, stop: &AtomicBool) -> bool {
    ends_safely(line, action, &mut { PATIENCE }, stop)
}

fn ends_safely<J: Judge>(
    line: &mut Line<J>,
    action: Action,
    patience: &mut u32,
    stop: &AtomicBool,
) -> bool {
    if *patience == 0 || stop.load(Ordering::Relaxed) {
        return false;
    }
    *patience -= 1;
    let side = line.side();
    line.push(action);
    let safe = match line.outcome() {
        Some(outcome) => outcome.winner != Some(!side),
        None if line.side() == side => {
            J::candidates(line).into_iter().any(|next| ends_safely(line, next, patience, stop))
        }
        None => winning_action(line).is_none(),
    };
    line.pop();
    safe
}
