//! Accounts for work that a node count does not show.
//!
//! One Shape Chess position can take a thousand times as long as another with as many stones. Such
//! work is charged here, and each part of a decision has a [`WorkLimit`]. The count is per thread,
//! like the cache whose misses make up most of it.

use std::cell::Cell;

/// The steps, of a nanosecond or two each, that take as long as one chess node.
pub(crate) const STEPS_PER_NODE: u64 = 512;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
    static EPOCH: Cell<u64> = const { Cell::new(0) };
}

#[inline]
pub(crate) fn charge(steps: u64) {
    STEPS.set(STEPS.get() + steps);
}

/// Counts the limits started so far. A cached result is charged once in each epoch, so that what an
/// earlier search cached cannot change where this one stops.
#[inline]
pub(crate) fn epoch() -> u64 {
    EPOCH.get()
}

/// A limit on the work that this thread does from now on.
pub(crate) struct WorkLimit {
    end: u64,
}

impl WorkLimit {
    /// Allows the work of this many chess nodes.
    pub fn start(positions: u64) -> Self {
        EPOCH.set(EPOCH.get() + 1);
        Self { end: STEPS.get().saturating_add(positions.saturating_mul(STEPS_PER_NODE)) }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        STEPS.get() >= self.end
    }
}

#[cfg(test)]
mod tests;
