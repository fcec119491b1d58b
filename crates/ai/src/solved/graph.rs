//! Retrograde analysis of a house variant, whatever its rules: every position that can be reached
//! is listed, and then valued backwards from the endings.

use std::collections::VecDeque;

use fangyuan_rules::fangqi::{Fangqi, Position};
use fangyuan_rules::{Action, GameState, Side};
use rustc_hash::FxHashMap;

use super::ShouldStop;
use crate::search::WIN;

/// The positions processed between polls of the stop condition.
const BATCH: usize = 64;

/// The scores of all positions that follow from one.
pub(super) struct Graph {
    rules: Fangqi,
    /// Each position's number, by its key.
    numbers: FxHashMap<u64, u32>,
    scores: Vec<i16>,
}

impl Graph {
    /// For the side to act, on the search's scale, if the position is in the graph.
    pub fn score(&self, state: &GameState<Fangqi>) -> Option<i32> {
        let number = *self.numbers.get(&state.key())?;
        self.rules.is_same_game(state.rules()).then(|| self.scores[number as usize].into())
    }
}

/// Builds a [`Graph`]. It can be interrupted and resumed, so that no search overruns its time.
pub(super) struct Solver {
    graph: Graph,
    state: GameState<Fangqi>,
    unexplored: VecDeque<Position>,
    /// The positions whose scores are known, but not yet propagated to their predecessors.
    settled: VecDeque<u32>,
    sides: Vec<Side>,
    /// How many of a position's actions are not yet known to lose.
    open_moves: Vec<u16>,
    /// For each position, the head of its linked list of predecessors.
    last_link: Vec<Option<u32>>,
    /// The list nodes: a predecessor, and the index of the next node.
    links: Vec<(u32, u32)>,
    actions: Vec<Action>,
}

impl Solver {
    pub fn new(start: &GameState<Fangqi>) -> Self {
        let numbers = FxHashMap::from_iter([(start.key(), 0)]);
        Self {
            graph: Graph { rules: start.rules().clone(), numbers, scores: Vec::new() },
            state: start.clone(),
            unexplored: VecDeque::from([*start.position()]),
            settled: VecDeque::new(),
            sides: Vec::new(),
            open_moves: Vec::new(),
            last_link: vec![None],
            links: Vec::new(),
            actions: Vec::new(),
        }
    }

    pub fn is_for(&self, rules: &Fangqi) -> bool {
        self.graph.rules.is_same_game(rules)
    }

    /// Returns the finished graph, or the solver itself if it was interrupted.
    pub fn run(mut self: Box<Self>, should_stop: ShouldStop) -> Result<Graph, Box<Self>> {
        while !should_stop() {
            for _ in 0..BATCH {
                if let Some(position) = self.unexplored.pop_front() {
                    self.state.restart(position);
                    self.explore();
                } else if let Some(number) = self.settled.pop_front() {
                    self.propagate(number as usize);
                } else {
                    return Ok(self.graph);
                }
            }
        }
        Err(self)
    }

    /// Numbers the current position's successors, and links them back to it.
    fn explore(&mut self) {
        let (state, number) = (&mut self.state, self.sides.len() as u32);
        let winner = state.winner();
        self.actions.clear();
        if winner.is_none() {
            state.list_legal(&mut self.actions);
        } else {
            self.settled.push_back(number);
        }
        for &action in &self.actions {
            state.push(action);
            let to = *self.graph.numbers.entry(state.key()).or_insert_with(|| {
                self.unexplored.push_back(*state.position());
                self.last_link.push(None);
                self.last_link.len() as u32 - 1
            });
            state.pop();
            let previous = self.last_link[to as usize].replace(self.links.len() as u32);
            self.links.push((number, previous.unwrap_or(u32::MAX)));
        }
        self.sides.push(state.side());
        self.open_moves.push(self.actions.len() as u16);
        let score = winner.map_or(0, |side| if side == state.side() { WIN } else { -WIN });
        self.graph.scores.push(score as i16);
    }

    /// Positions are settled nearest to an ending first, so a win is found by its shortest way
    /// and a loss by its longest. What is never settled is a draw.
    fn propagate(&mut self, to: usize) {
        let (scores, link) = (&mut self.graph.scores, |index: u32| self.links.get(index as usize));
        let last = self.last_link[to].and_then(link);
        for &(number, _) in std::iter::successors(last, |&&(_, previous)| link(previous)) {
            let from = number as usize;
            if scores[from] != 0 {
                continue;
            }
            let score = scores[to] * if self.sides[from] == self.sides[to] { 1 } else { -1 };
            self.open_moves[from] -= 1;
            if score > 0 || self.open_moves[from] == 0 {
                scores[from] = score - score.signum();
                self.settled.push_back(number);
            }
        }
    }
}
