//! Alpha-beta search, correct when one side acts several times running.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, Line};
use rand::prelude::*;

use crate::judge::Judge;

/// More than any judge's opinion. A win is worth this, less the actions that it takes.
const WIN: i32 = 1_000_000;

/// How hard a level tries.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The most actions to look ahead, before captures and scores are played out.
    depth: u8,
    /// The positions to visit, counted in chess positions.
    nodes: u32,
    /// How far each action's worth may be misjudged.
    blur: i32,
}

impl Effort {
    pub fn at(level: u8) -> Self {
        let (depth, nodes, blur) = match level {
            ..=1 => (1, 2_000, 160),
            2 => (1, 5_000, 60),
            3 => (2, 15_000, 40),
            4 => (3, 40_000, 25),
            5 => (4, 100_000, 12),
            6 => (6, 250_000, 8),
            7 => (10, 600_000, 4),
            8.. => (24, 1_500_000, 2),
        };
        Self { depth, nodes, blur }
    }
}

/// The actions worth a look, the best first.
pub(crate) fn rank<J: Judge>(
    line: &mut Line<J>,
    effort: Effort,
    rng: &mut impl Rng,
    stop: &AtomicBool,
) -> Vec<Action> {
    let mut actions = J::candidates(line);
    actions.shuffle(rng);
    let mut ranked: Vec<_> = (actions.into_iter())
        .map(|action| Choice { action, whim: rng.random_range(0..=effort.blur), worth: 0 })
        .collect();
    // The first pass is never cut short, so that every action has a worth.
    let mut search = Search { line, nodes_left: u32::MAX, stop, killers: Vec::new() };
    for depth in 1..=effort.depth {
        let complete = ranked.len() > 1 && search.deepen(&mut ranked, depth).is_some();
        if !complete || ranked[0].worth.abs() > WIN / 2 {
            break;
        }
        search.nodes_left = search.nodes_left.min(effort.nodes / J::COST);
    }
    ranked.into_iter().map(|choice| choice.action).collect()
}

struct Choice {
    action: Action,
    /// Added to the action's worth at every depth, so that games vary.
    whim: i32,
    worth: i32,
}

struct Search<'a, J: Judge> {
    line: &'a mut Line<J>,
    nodes_left: u32,
    stop: &'a AtomicBool,
    /// For each distance from the root, the last action that refuted a line there.
    killers: Vec<Option<Action>>,
}

/// Every method gives `None` once the search is out of nodes or stopped.
impl<J: Judge> Search<'_, J> {
    /// Searches each choice, and moves one to the front as soon as it proves the best so far.
    fn deepen(&mut self, ranked: &mut [Choice], depth: u8) -> Option<()> {
        let mut best = -2 * WIN;
        for index in 0..ranked.len() {
            let Choice { action, whim, .. } = ranked[index];
            let worth = self.after(action, i32::from(depth), 0, best - whim, 2 * WIN)?;
            // A whim must not put off a win.
            ranked[index].worth = if worth.abs() > WIN / 2 { worth } else { worth + whim };
            if ranked[index].worth > best {
                best = ranked[index].worth;
                ranked[..=index].rotate_right(1);
            }
        }
        ranked.sort_by_key(|choice| Reverse(choice.worth));
        Some(())
    }

    /// What `action` is worth to the side that takes it.
    fn after(
        &mut self,
        action: Action,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let side = self.line.side();
        // A delegation moves nothing, so it costs no depth.
        let depth = depth - i32::from(!matches!(action, Action::Delegate(_)));
        self.line.push(action);
        let worth = if self.line.side() == side {
            self.worth(depth, ply + 1, alpha, beta)
        } else {
            self.worth(depth, ply + 1, -beta, -alpha).map(|worth| -worth)
        };
        self.line.pop();
        worth
    }

    /// What the position is worth to the side to act. Below depth 1, only gains are tried.
    fn worth(&mut self, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left =
            self.nodes_left.checked_sub(1).filter(|_| !self.stop.load(Ordering::Relaxed))?;
        if let Some(outcome) = self.line.outcome() {
            let sign = |winner| if winner == self.line.side() { 1 } else { -1 };
            return Some(outcome.winner.map_or(0, |winner| sign(winner) * (WIN - ply as i32)));
        }
        let mut best = if depth > 0 { -2 * WIN } else { J::evaluate(self.line) };
        if best >= beta || depth <= -J::GAIN_DEPTH {
            return Some(best);
        }
        let mut actions = if depth > 0 { J::candidates(self.line) } else { J::forcing(self.line) };
        self.killers.resize(self.killers.len().max(ply + 1), None);
        if let Some(index) = actions.iter().position(|&action| Some(action) == self.killers[ply]) {
            actions[..=index].rotate_right(1);
        }
        for action in actions {
            alpha = alpha.max(best);
            best = best.max(self.after(action, depth, ply, alpha, beta)?);
            if best >= beta {
                self.killers[ply] = Some(action);
                break;
            }
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::{AnyLine, Game, Setup};
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// The same tree, with nothing pruned.
    fn negamax<J: Judge>(line: &mut Line<J>, depth: i32, ply: i32) -> i32 {
        let side = line.side();
        if let Some(outcome) = line.outcome() {
            return outcome
                .winner
                .map_or(0, |winner| if winner == side { WIN - ply } else { ply - WIN });
        }
        let (standing, actions) = match depth {
            1.. => (None, J::candidates(line)),
            _ if depth > -J::GAIN_DEPTH => (Some(J::evaluate(line)), J::forcing(line)),
            _ => return J::evaluate(line),
        };
        let worths = actions.into_iter().map(|action| {
            line.push(action);
            let worth =
                negamax(line, depth - 1, ply + 1) * if line.side() == side { 1 } else { -1 };
            line.pop();
            worth
        });
        worths.chain(standing).max().unwrap()
    }

    #[test]
    fn pruning_changes_no_value_where_sides_act_twice_running() {
        let game = Game::new(&Setup::new("taofang".parse().unwrap())).unwrap();
        let AnyLine::Fangqi(mut line) = game.line().clone() else { unreachable!() };
        let (mut rng, stop) = (Xoshiro256PlusPlus::seed_from_u64(3), AtomicBool::new(false));
        while let Some(&action) = line.legal().choose(&mut rng) {
            let plain = negamax(&mut line, 3, 0);
            let mut search =
                Search { line: &mut line, nodes_left: u32::MAX, stop: &stop, killers: Vec::new() };
            assert_eq!(search.worth(3, 0, -2 * WIN, 2 * WIN), Some(plain));
            line.push(action);
        }
    }
}
