//! Turns a solution's scores of positions into a ranking of actions.

use std::cmp::Reverse;
use std::sync::Arc;

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, GameState};
use rustc_hash::FxHashMap;

use super::ShouldStop;
use super::graph::Graph;
use super::tables::{Probe, Tables};
use crate::search::WIN;

/// The most positions to search that no table holds. Uneven hands in Taofang may need more.
const MAX_SEARCHED: usize = 1 << 19;

#[derive(Clone)]
pub(super) enum Solution {
    Tables(Arc<Tables>),
    Graph(Arc<Graph>),
}

/// Probes a solution. Scores are on the search's scale, for the side to act, and are `None` if a
/// table is missing or the search for a tabled position is stopped.
pub(super) struct Oracle<'a> {
    solution: Solution,
    state: GameState<Fangqi>,
    should_stop: ShouldStop<'a>,
    /// The searched scores of positions that no table holds, by key.
    searched: FxHashMap<u64, i32>,
}

impl<'a> Oracle<'a> {
    pub fn new(solution: Solution, state: &GameState<Fangqi>, should_stop: ShouldStop<'a>) -> Self {
        Self { solution, state: state.clone(), should_stop, searched: FxHashMap::default() }
    }

    pub fn score(&mut self) -> Option<i32> {
        // The solution knows nothing of this game's past, which may have drawn it.
        if let Some(outcome) = self.state.outcome() {
            return Some(
                outcome.winner.map_or(0, |side| if side == self.state.side() { WIN } else { -WIN }),
            );
        }
        let probe = match &self.solution {
            Solution::Tables(tables) => tables.probe(&self.state),
            Solution::Graph(graph) => return graph.score(&self.state),
        };
        match probe {
            Probe::Score(score) => Some(score),
            Probe::Untabled => self.search(),
            Probe::Missing => None,
        }
    }

    /// The quickest win or the slowest loss first. Between draws, the one with the most traps, as
    /// far as there is time to count them.
    pub fn rank(&mut self, actions: Vec<Action>) -> Option<Vec<(Action, i32)>> {
        let scored = actions.into_iter().map(|action| Some((action, self.after(action)?)));
        let mut ranked: Vec<_> = scored.collect::<Option<_>>()?;
        let is_drawn = ranked.iter().all(|&(_, score)| score <= 0);
        ranked.sort_by_cached_key(|&(action, score)| {
            Reverse((score, (is_drawn && score == 0).then(|| self.traps(action))))
        });
        Some(ranked)
    }

    fn search(&mut self) -> Option<i32> {
        if let Some(&known) = self.searched.get(&self.state.key()) {
            return Some(known);
        }
        // Pending removals are quick to search, so they are finished even after a stop.
        let is_placing = self.state.rules().is_placing(self.state.position());
        if is_placing && (self.searched.len() > MAX_SEARCHED || (self.should_stop)()) {
            return None;
        }
        let mut actions = self.state.legal().into_iter();
        let best = actions.try_fold(-WIN, |best, action| Some(best.max(self.after(action)?)))?;
        self.searched.insert(self.state.key(), best);
        Some(best)
    }

    fn after(&mut self, action: Action) -> Option<i32> {
        let side = self.state.side();
        self.state.push(action);
        let (score, sign) = (self.score(), if self.state.side() == side { 1 } else { -1 });
        self.state.pop();
        score.map(|score| sign * (score - score.signum()))
    }

    /// How many of the opponent's replies lose, at the end of the turn that `action` begins.
    fn traps(&mut self, action: Action) -> usize {
        if (self.should_stop)() {
            return 0;
        }
        let side = self.state.side();
        self.state.push(action);
        let is_same_turn = self.state.side() == side;
        let mut next = self.state.legal();
        next.retain(|&next| self.after(next).is_some_and(|score| (score >= 0) == is_same_turn));
        let traps = if is_same_turn {
            next.into_iter().map(|next| self.traps(next)).max().unwrap_or(0)
        } else {
            next.len()
        };
        self.state.pop();
        traps
    }
}
