//! Retrograde analysis: every position that can be reached, valued backwards from the endings.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Line, Side};
use rustc_hash::FxHashMap;

use crate::search::WIN;

pub(super) struct Solution {
    rules: Fangqi,
    /// Each position's number, by its key.
    numbers: FxHashMap<u64, u32>,
    worths: Vec<i16>,
}

/// Positions by their numbers, and the actions between them.
#[derive(Default)]
struct Graph {
    sides: Vec<Side>,
    /// How many of a position's actions are not yet known to lose.
    hopes: Vec<u16>,
    /// For each position, the last of the links that lead to it.
    last_link: Vec<Option<u32>>,
    /// The position that an action starts from, and the previous link to the same end.
    links: Vec<(u32, u32)>,
}

impl Solution {
    pub fn from(start: &Line<Fangqi>, stop: &AtomicBool) -> Option<Self> {
        let mut solution = Self {
            rules: start.rules().clone(),
            numbers: FxHashMap::default(),
            worths: Vec::new(),
        };
        let graph = solution.explore(start.clone(), stop)?;
        solution.work_back(graph, stop)?;
        Some(solution)
    }

    pub fn covers(&self, line: &Line<Fangqi>) -> bool {
        self.rules.is_same_game(line.rules()) && self.numbers.contains_key(&line.key())
    }

    /// For the side to act in a position that the solution covers, on the search's scale.
    pub fn worth(&self, line: &Line<Fangqi>) -> i32 {
        self.worths[self.numbers[&line.key()] as usize].into()
    }

    fn explore(&mut self, mut line: Line<Fangqi>, stop: &AtomicBool) -> Option<Graph> {
        let (mut graph, mut actions) =
            (Graph { last_link: vec![None], ..Graph::default() }, Vec::new());
        let mut unexplored = VecDeque::from([*line.position()]);
        self.numbers.insert(line.key(), 0);
        while let Some(position) = unexplored.pop_front() {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            line.restart(position);
            let winner = line.outcome().and_then(|outcome| outcome.winner);
            actions.clear();
            if winner.is_none() {
                line.list_legal(&mut actions);
            }
            for &action in &actions {
                line.push(action);
                let to = *self.numbers.entry(line.key()).or_insert_with(|| {
                    unexplored.push_back(*line.position());
                    graph.last_link.push(None);
                    graph.last_link.len() as u32 - 1
                });
                line.pop();
                let previous = graph.last_link[to as usize].replace(graph.links.len() as u32);
                graph.links.push((graph.sides.len() as u32, previous.unwrap_or(u32::MAX)));
            }
            graph.sides.push(line.side());
            graph.hopes.push(actions.len() as u16);
            self.worths
                .push(winner.map_or(0, |side| if side == line.side() { WIN } else { -WIN }) as i16);
        }
        Some(graph)
    }

    /// Positions are settled nearest to an ending first, so a win is found by its shortest way
    /// and a loss by its longest. What is never settled is a draw.
    fn work_back(&mut self, mut graph: Graph, stop: &AtomicBool) -> Option<()> {
        let mut settled: VecDeque<_> =
            (0..self.worths.len()).filter(|&at| self.worths[at] != 0).collect();
        while let Some(to) = settled.pop_front() {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            let link = |index: u32| graph.links.get(index as usize);
            let links =
                std::iter::successors(graph.last_link[to].and_then(link), |&&(_, previous)| {
                    link(previous)
                });
            for from in links.map(|&(from, _)| from as usize) {
                if self.worths[from] != 0 {
                    continue;
                }
                let worth =
                    self.worths[to] * if graph.sides[from] == graph.sides[to] { 1 } else { -1 };
                graph.hopes[from] -= 1;
                if worth > 0 || graph.hopes[from] == 0 {
                    self.worths[from] = worth - worth.signum();
                    settled.push_back(from);
                }
            }
        }
        Some(())
    }
}
