//! The small Fangqi games, played perfectly.

mod retrograde;

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, AnyLine, Game, Line};
use rand::prelude::*;

use crate::search::WIN;
use crate::{Prospect, Worth};
use retrograde::Solution;

/// A board of this many points has under a million positions.
const MAX_POINTS: usize = 12;
/// The solutions kept, at under 20 MB each.
const KEPT: usize = 3;

static SOLUTIONS: Mutex<Vec<Arc<Solution>>> = Mutex::new(Vec::new());

/// Whether a game is small enough to be solved: Chengfang, Trapezoid, and any variant their size.
pub fn is_solvable(game: &Game) -> bool {
    small_line(game).is_some()
}

/// What the position is worth to the side to act with perfect play, endless play being a draw.
///
/// The first call for a game takes about a second. There is no answer if the game is not
/// [solvable](is_solvable), or once `stop` is set.
pub fn solve(game: &Game, stop: &AtomicBool) -> Option<Worth> {
    let line = small_line(game)?;
    Some(Worth::of(solution(line, stop)?.worth(line)))
}

fn small_line(game: &Game) -> Option<&Line<Fangqi>> {
    let AnyLine::Fangqi(line) = game.line() else { return None };
    (line.rules().neighbours().len() <= MAX_POINTS).then_some(line)
}

fn solution(line: &Line<Fangqi>, stop: &AtomicBool) -> Option<Arc<Solution>> {
    let kept = || SOLUTIONS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = kept().iter().find(|solution| solution.covers(line)) {
        return Some(known.clone());
    }
    // Unlocked meanwhile, so that no other search has to wait past its own stop.
    let solution = Arc::new(Solution::from(line, stop)?);
    let mut kept = kept();
    kept.insert(0, solution.clone());
    kept.truncate(KEPT);
    Some(solution)
}

/// Every action with its exact worth, the best first.
pub(crate) fn prospects(game: &Game, stop: &AtomicBool) -> Option<Vec<Prospect>> {
    let mut line = small_line(game)?.clone();
    let ranked = solution(&line, stop)?.rank(line.legal(), &mut line);
    let prospect =
        |(action, worth)| Prospect { action, play: vec![action], worth: Worth::of(worth) };
    Some(ranked.into_iter().map(prospect).collect())
}

pub(crate) fn perfect_action(game: &Game, rng: &mut impl Rng, stop: &AtomicBool) -> Option<Action> {
    let mut line = small_line(game)?.clone();
    let mut actions = line.legal();
    actions.shuffle(rng);
    solution(&line, stop)?.rank(actions, &mut line).first().map(|&(action, _)| action)
}

impl Solution {
    /// The quickest win or the slowest loss first. Between draws, the one with the most traps.
    fn rank(&self, actions: Vec<Action>, line: &mut Line<Fangqi>) -> Vec<(Action, i32)> {
        let mut ranked: Vec<_> =
            actions.into_iter().map(|action| (action, self.after(action, line))).collect();
        ranked.sort_by_cached_key(|&(action, worth)| Reverse((worth, self.traps(action, line))));
        ranked
    }

    fn after(&self, action: Action, line: &mut Line<Fangqi>) -> i32 {
        let side = line.side();
        line.push(action);
        // The solution knows nothing of this game's past, which may make the action a draw.
        let is_drawn = line.outcome().is_some_and(|outcome| outcome.winner.is_none());
        let worth = if is_drawn { 0 } else { self.worth(line) };
        let sign = if line.side() == side { 1 } else { -1 };
        line.pop();
        sign * (worth - worth.signum())
    }

    /// How many of the opponent's replies lose, at the end of the turn that `action` begins.
    fn traps(&self, action: Action, line: &mut Line<Fangqi>) -> usize {
        let side = line.side();
        line.push(action);
        let mut replies = line.legal();
        let traps = if line.side() == side {
            replies.retain(|&next| self.after(next, line) >= 0);
            replies.into_iter().map(|next| self.traps(next, line)).max().unwrap_or(0)
        } else {
            replies.into_iter().filter(|&reply| self.after(reply, line) < -WIN / 2).count()
        };
        line.pop();
        traps
    }
}
