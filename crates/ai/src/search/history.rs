//! One thread's tables: killers, the history heuristic, correction history and the eval cache.

use fangyuan_rules::Side;

use super::eval_cache::EvalCache;
use super::{MAX_PLY, zeros};

const MAX_HISTORY: i32 = 1 << 14;
/// History slots are hashed. A collision only affects move ordering.
const HISTORY_BITS: u32 = 18;
const CORRECTIONS: usize = 1 << 16;
/// Corrections are fixed-point numbers, with this many units to a centipawn.
const GRAIN: i32 = 128;
const MAX_CORRECTION: i32 = 80 * GRAIN;
/// More plies than any path has, quiescence search included.
const MAX_PATH: usize = 128;

/// An action's [`history_key`](crate::eval::Evaluator::history_key), and its
/// [`threat_keys`](crate::eval::Evaluator::threat_keys).
pub(super) type Keys = (u16, Option<u16>);

pub(crate) struct History {
    /// An action has up to four scores: main history, continuation history for each of the last two
    /// actions, and threat history.
    scores: Box<[i16; 1 << HISTORY_BITS]>,
    /// How far searches have differed from the static evaluation, by side and structure.
    corrections: Box<[i16; CORRECTIONS]>,
    /// For each ply, the codes of the last two quiet actions that caused a cutoff.
    pub(super) killers: [[u16; 2]; MAX_PLY + 1],
    /// The history keys of the actions from the root, after two blanks.
    path: [u16; MAX_PATH],
    pub(super) evals: EvalCache,
}

/// The offsets of one node's four history tables.
#[derive(Clone, Copy)]
pub(super) struct Context([usize; 4]);

impl Context {
    #[inline]
    fn for_each_slot(self, (key, threat_key): Keys, mut visit: impl FnMut(usize)) {
        for (row, key) in self.0.into_iter().zip([Some(key), Some(key), Some(key), threat_key]) {
            if let Some(key) = key {
                visit((row + usize::from(key)) % (1 << HISTORY_BITS));
            }
        }
    }
}

impl Default for History {
    fn default() -> Self {
        Self {
            scores: zeros(),
            corrections: zeros(),
            killers: [[0; 2]; MAX_PLY + 1],
            path: [0; MAX_PATH],
            evals: EvalCache::default(),
        }
    }
}

impl History {
    /// Records the action that is taken at `ply`.
    #[inline]
    pub(super) fn enter(&mut self, ply: usize, key: u16) {
        self.path[ply + 2] = key;
    }

    #[inline]
    pub(super) fn context(&self, side: Side, ply: usize) -> Context {
        let [before, last] = [ply, ply + 1].map(|ply| u64::from(self.path[ply]));
        Context(
            [0, 1 << 16 | last, 2 << 16 | before, 3 << 16]
                .map(|row| (hash(row << 1 | side as u64) >> (64 - HISTORY_BITS)) as usize),
        )
    }

    #[inline]
    pub(super) fn score(&self, context: Context, keys: Keys) -> i32 {
        let mut sum = 0;
        context.for_each_slot(keys, |slot| sum += i32::from(self.scores[slot]));
        sum
    }

    pub(super) fn add_killer(&mut self, ply: usize, code: u16) {
        if self.killers[ply][0] != code {
            self.killers[ply] = [code, self.killers[ply][0]];
        }
    }

    /// Updates an action's scores. History gravity damps the change as they near the limit.
    pub(super) fn update(&mut self, context: Context, keys: Keys, change: i32) {
        context.for_each_slot(keys, |slot| {
            let score = &mut self.scores[slot];
            *score += (change - i32::from(*score) * change.abs() / MAX_HISTORY) as i16;
        });
    }

    /// A node's correction slots: one for each structure key, and one for the last two actions.
    #[inline]
    pub(super) fn correction_slots(
        &self,
        side: Side,
        ply: usize,
        [a, b, c, d]: [u64; 4],
    ) -> [usize; 5] {
        let last_two = u64::from(self.path[ply + 1]) << 16 | u64::from(self.path[ply]);
        [a, b, c, d, last_two]
            .map(|key| ((hash(key ^ key >> 32) >> 48) as usize ^ side as usize) % CORRECTIONS)
    }

    #[inline]
    pub(super) fn correction(&self, slots: [usize; 5]) -> i32 {
        slots.iter().map(|&slot| i32::from(self.corrections[slot])).sum::<i32>() / GRAIN
    }

    /// Learns that a search to `depth` came out `error` above the corrected evaluation.
    pub(super) fn correct(&mut self, slots: [usize; 5], error: i32, depth: i32) {
        let step = error.clamp(-200, 200) * GRAIN * (depth + 1).min(12) / 256;
        for slot in slots {
            let known = &mut self.corrections[slot];
            *known = (i32::from(*known) + step).clamp(-MAX_CORRECTION, MAX_CORRECTION) as i16;
        }
    }
}

/// Fibonacci hashing: the high bits of the result depend on all the lower bits of `key`.
#[inline]
fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
