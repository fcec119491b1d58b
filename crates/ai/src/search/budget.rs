//! When a search has to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// The positions between two looks at the clock and the flag: under a millisecond in any game.
const GLANCE: u64 = 32;

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub depth: i32,
    /// The first pass is not held to these, so that every action gets a worth.
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn nodes(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { depth: 60, nodes, deadline: None, stop }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub(super) fn allows(&self, spent: u64) -> bool {
        spent <= self.nodes && !(spent.is_multiple_of(GLANCE) && self.is_out_of_time())
    }
}
