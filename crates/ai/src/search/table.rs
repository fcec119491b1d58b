//! What is known of positions already searched, in a bounded table that threads share.

use std::sync::atomic::{AtomicU64, Ordering};

use super::DECISIVE;

/// 32 MB.
const MAX_ENTRIES: u64 = 1 << 22;

/// An entry is one word, so that no thread can read half of another's.
pub(crate) struct Table(Vec<AtomicU64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The [`code`](crate::candidates::code) of the best action.
    pub best: u16,
    pub worth: i32,
    pub depth: i32,
    pub is_at_least: bool,
    pub is_at_most: bool,
}

impl Entry {
    /// A guess at the worth, corrected as far as this entry knows better.
    pub fn bound(self, guess: i32) -> i32 {
        let is_better = if self.worth > guess { self.is_at_least } else { self.is_at_most };
        if is_better && self.worth.abs() < DECISIVE { self.worth } else { guess }
    }

    pub fn settles(self, alpha: i32, beta: i32) -> bool {
        self.is_at_least && self.worth >= beta || self.is_at_most && self.worth <= alpha
    }
}

/// A win is stored by its distance from the position, and used by its distance from the root.
fn shifted(worth: i32, plies: i32) -> i32 {
    if worth.abs() > DECISIVE { worth + worth.signum() * plies } else { worth }
}

impl Table {
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = nodes.clamp(1 << 10, MAX_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Ordering::Relaxed);
        (word >> 40 == key >> 40 && word & 3 != 0).then(|| Entry {
            best: (word >> 24) as u16,
            worth: shifted(((word >> 8) as i16).into(), -(ply as i32)),
            depth: (word >> 2 & 63) as i32,
            is_at_least: word & 2 != 0,
            is_at_most: word & 1 != 0,
        })
    }

    pub(super) fn put(&self, key: u64, ply: usize, entry: Entry) {
        let word = key >> 40 << 40
            | u64::from(entry.best) << 24
            | u64::from(shifted(entry.worth, ply as i32) as u16) << 8
            | (entry.depth.min(63) as u64) << 2
            | u64::from(entry.is_at_least) << 1
            | u64::from(entry.is_at_most);
        self.slot(key).store(word, Ordering::Relaxed);
    }
}
