//! The transposition table: what is known of positions already searched. Threads share it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::DECISIVE;
use super::node::Window;

const WAYS: usize = 4;
const GENERATIONS: u64 = 16;

/// An entry is one word, so that no thread can read half of another's. From the top, its bits are:
/// 20 of the key, 4 of the generation, 16 of the action, 16 of the score, 6 of the depth, 2 bounds.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts the searches, so that the entries of earlier ones are replaced first.
    generation: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The [`code`](crate::action_list::code) of the best action, or 0.
    pub best: u16,
    pub score: i32,
    pub depth: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
}

impl Entry {
    /// The result of a search in `window`. Where nothing was good enough, no action is the best.
    pub fn new(best: u16, score: i32, depth: i32, window: Window) -> Self {
        let (is_lower_bound, is_upper_bound) = (score > window.alpha, score < window.beta);
        let best = if is_lower_bound { best } else { 0 };
        Self { best, score, depth, is_lower_bound, is_upper_bound }
    }

    /// Keeps the action, and drops the score.
    pub fn without_bounds(self) -> Self {
        Self { score: 0, is_lower_bound: false, is_upper_bound: false, ..self }
    }

    /// This entry's score if its bound makes that a better estimate than `eval`, or else `eval`.
    pub fn refine(self, eval: i32) -> i32 {
        let is_better = if self.score > eval { self.is_lower_bound } else { self.is_upper_bound };
        if is_better && self.score.abs() < DECISIVE { self.score } else { eval }
    }

    pub fn cuts_off(self, window: Window) -> bool {
        self.is_lower_bound && self.score >= window.beta
            || self.is_upper_bound && self.score <= window.alpha
    }
}

/// A win is stored by its distance from the position, and used by its distance from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}

fn is_for(word: u64, key: u64) -> bool {
    (word ^ key) >> 44 == 0 && word & 3 != 0
}

fn depth_of(word: u64) -> i32 {
    (word >> 2 & 63) as i32
}

impl TranspositionTable {
    /// The most that a table takes when its size follows from a search's budget.
    const MAX_AUTOMATIC_BYTES: u64 = 32 << 20;

    pub fn with_bytes(bytes: usize) -> Self {
        let buckets = (0..(bytes / size_of::<Bucket>()).max(256)).map(|_| Bucket::default());
        Self { buckets: buckets.collect(), generation: 0 }
    }

    /// A table with room for a search of so many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::with_bytes(nodes.saturating_mul(8).min(Self::MAX_AUTOMATIC_BYTES) as usize)
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    pub fn new_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Ordering::Relaxed));
        words.find(|&word| is_for(word, key)).map(|word| Entry {
            best: (word >> 24) as u16,
            score: shifted(((word >> 8) as i16).into(), -(ply as i32)),
            depth: depth_of(word),
            is_lower_bound: word & 2 != 0,
            is_upper_bound: word & 1 != 0,
        })
    }

    /// Replaces the position's own entry, or else the shallowest and oldest of its bucket.
    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let age = |word: u64| (self.generation.wrapping_sub(word >> 40) % GENERATIONS) as i32;
        let value =
            |word| if is_for(word, key) { i32::MIN } else { depth_of(word) - 3 * age(word) };
        let slots = self.bucket(key).iter().map(|slot| (slot, slot.load(Ordering::Relaxed)));
        let (slot, old) = slots.min_by_key(|&(_, word)| value(word)).expect("a bucket has slots");
        if is_for(old, key) {
            let is_exact = entry.is_lower_bound && entry.is_upper_bound;
            if !is_exact && age(old) == 0 && depth_of(old) > entry.depth + 3 {
                return;
            }
            if entry.best == 0 {
                entry.best = (old >> 24) as u16;
            }
        }
        let word = key >> 44 << 44
            | self.generation << 40
            | u64::from(entry.best) << 24
            | u64::from(shifted(entry.score, ply as i32) as u16) << 8
            | (entry.depth.min(63) as u64) << 2
            | u64::from(entry.is_lower_bound) << 1
            | u64::from(entry.is_upper_bound);
        slot.store(word, Ordering::Relaxed);
    }
}
