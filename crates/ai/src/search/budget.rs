//! When a search has to end. This is the only part of it that reads the clock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use super::MAX_DEPTH;
use crate::work::WorkLimit;

/// The chess nodes between polls of the clock and the stop flag: about 0.1 ms.
pub(super) const POLL_INTERVAL: u64 = 128;
/// The chess nodes that depth 1 may use, whatever the node limit. That is enough to score every
/// root move in all but extreme positions.
const FIRST_ITERATION: u64 = 60_000;
/// The work limit as a multiple of the node limit, for nodes that cost more than estimated.
const OVERRUN: u64 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub depth: i32,
    pub nodes: u64,
    /// The estimated time of one node, in chess nodes.
    cost: u64,
    deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// A budget with no limit but `stop`.
    pub fn new(cost: u64, stop: &'a AtomicBool) -> Self {
        Self { depth: MAX_DEPTH, nodes: u64::MAX, cost, deadline: None, stop }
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

    pub fn with_stop(self, stop: &'a AtomicBool) -> Self {
        Self { stop, ..self }
    }

    /// A `1 / parts` share of the nodes and of the remaining time.
    pub fn part(self, parts: u32) -> Self {
        let left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        self.with_nodes(self.nodes / u64::from(parts)).with_time(left.map(|left| left / parts))
    }

    /// Starts to count the work of a search on this thread.
    pub fn work_limit(&self) -> WorkLimit {
        let positions = self.nodes.saturating_mul(self.cost).max(FIRST_ITERATION);
        WorkLimit::start(positions.saturating_mul(OVERRUN))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// The count of nodes at which the iteration to `depth` is given up.
    pub(super) fn node_limit(&self, depth: i32) -> u64 {
        if depth > 1 { self.nodes } else { self.nodes.max(FIRST_ITERATION / self.cost) }
    }
}
