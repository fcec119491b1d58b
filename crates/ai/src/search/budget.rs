//! When a search has to end. This is the only part of it that reads the clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use super::MAX_DEPTH;

/// The chess positions between two looks at the clock and the stop flag: a tenth of a millisecond.
pub(super) const POLL_INTERVAL: u64 = 128;
/// The chess positions that the first iteration may take, however few are allowed. All but
/// monstrous positions get a score for every action within these.
const FIRST_ITERATION: u64 = 60_000;

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub depth: i32,
    pub nodes: u64,
    first_iteration: u64,
    deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// No limit but `stop`, in a game whose positions each `cost` as much as so many of chess.
    pub fn new(cost: u64, stop: &'a AtomicBool) -> Self {
        let first_iteration = FIRST_ITERATION / cost;
        Self { depth: MAX_DEPTH, nodes: u64::MAX, first_iteration, deadline: None, stop }
    }

    pub fn with_depth(self, depth: i32) -> Self {
        Self { depth, ..self }
    }

    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The time runs from now.
    pub fn with_time(self, time: Option<Duration>) -> Self {
        Self { deadline: time.and_then(|time| Instant::now().checked_add(time)), ..self }
    }

    pub fn with_stop<'b>(self, stop: &'b AtomicBool) -> Budget<'b> {
        let Self { depth, nodes, first_iteration, deadline, .. } = self;
        Budget { depth, nodes, first_iteration, deadline, stop }
    }

    /// One of so many equal parts of the nodes, and of the time that is left.
    pub fn part(self, parts: u32) -> Self {
        let left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        self.with_nodes(self.nodes / u64::from(parts)).with_time(left.map(|left| left / parts))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// The count of nodes at which the iteration to `depth` is given up.
    pub(super) fn node_limit(&self, depth: i32) -> u64 {
        if depth > 1 { self.nodes } else { self.nodes.max(self.first_iteration) }
    }
}
