//! What one thread learns as it searches: killers, the history heuristic, correction history and
//! static evaluations.

use fangyuan_rules::Side;

use super::MAX_PLY;
use super::eval_cache::EvalCache;

const MAX_CREDIT: i32 = 1 << 14;
/// Credits share their slots by a hash, which only upsets an order now and then.
const CREDIT_BITS: u32 = 18;
const CORRECTIONS: usize = 1 << 14;
/// Corrections are kept in these parts of a point.
const GRAIN: i32 = 128;
const MAX_CORRECTION: i32 = 80 * GRAIN;

/// Actions are known by their [`history_key`](crate::eval::Evaluator::history_key).
pub(crate) struct History {
    /// An action has a credit by itself, and a continuation history: one credit as a sequel to each
    /// of the two actions before it.
    credits: Box<[i16; 1 << CREDIT_BITS]>,
    /// How far searches have differed from the static evaluation, by side and structure.
    corrections: Box<[i16; CORRECTIONS]>,
    /// For each ply, the codes of the last two quiet actions that caused a cutoff.
    killers: [[u16; 2]; MAX_PLY + 1],
    /// The actions of the present line, after two blanks.
    line: [u16; MAX_PLY + 3],
    pub(super) evals: EvalCache,
}

/// Where the three rows of credits for one node begin.
#[derive(Clone, Copy)]
pub(super) struct Context([usize; 3]);

impl Context {
    #[inline]
    fn slots(self, key: u16) -> [usize; 3] {
        self.0.map(|row| (row + usize::from(key)) % (1 << CREDIT_BITS))
    }
}

fn zeros<const N: usize>() -> Box<[i16; N]> {
    vec![0; N].try_into().expect("the length is N")
}

impl Default for History {
    fn default() -> Self {
        Self {
            credits: zeros(),
            corrections: zeros(),
            killers: [[0; 2]; MAX_PLY + 1],
            line: [0; MAX_PLY + 3],
            evals: EvalCache::default(),
        }
    }
}

impl History {
    /// Killers belong to their plies, which a new root shifts.
    pub(super) fn new_search(&mut self) {
        self.killers.fill([0; 2]);
    }

    /// Records the action that is taken at `ply`.
    #[inline]
    pub(super) fn enter(&mut self, ply: usize, key: u16) {
        self.line[ply + 2] = key;
    }

    #[inline]
    pub(super) fn context(&self, side: Side, ply: usize) -> Context {
        let rows =
            [0, 1 << 16 | u64::from(self.line[ply + 1]), 2 << 16 | u64::from(self.line[ply])];
        Context(rows.map(|row| {
            let hash = (row << 1 | side as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (hash >> (64 - CREDIT_BITS)) as usize
        }))
    }

    #[inline]
    pub(super) fn credit(&self, context: Context, key: u16) -> i32 {
        context.slots(key).iter().map(|&slot| i32::from(self.credits[slot])).sum()
    }

    pub(super) fn killers(&self, ply: usize) -> [u16; 2] {
        self.killers[ply]
    }

    pub(super) fn add_killer(&mut self, ply: usize, code: u16) {
        if self.killers[ply][0] != code {
            self.killers[ply] = [code, self.killers[ply][0]];
        }
    }

    pub(super) fn clear_killers(&mut self, ply: usize) {
        self.killers[ply] = [0; 2];
    }

    /// Credits the last of the quiet actions `tried`, which caused a cutoff, against the others.
    pub(super) fn reward(&mut self, context: Context, tried: &[u16], depth: i32) {
        let Some((&best, failures)) = tried.split_last() else { return };
        let bonus = (220 * depth - 120).min(1_800);
        for (key, change) in failures.iter().map(|&key| (key, -bonus)).chain([(best, bonus)]) {
            for slot in context.slots(key) {
                let credit = &mut self.credits[slot];
                *credit += (change - i32::from(*credit) * bonus / MAX_CREDIT) as i16;
            }
        }
    }

    #[inline]
    pub(super) fn correction(&self, side: Side, structure: u64) -> i32 {
        i32::from(self.corrections[correction_slot(side, structure)]) / GRAIN
    }

    /// Learns that a search to `depth` came out `error` above the corrected evaluation.
    pub(super) fn correct(&mut self, side: Side, structure: u64, error: i32, depth: i32) {
        let known = &mut self.corrections[correction_slot(side, structure)];
        let step = error.clamp(-200, 200) * GRAIN * (depth + 1).min(12) / 256;
        *known = (i32::from(*known) + step).clamp(-MAX_CORRECTION, MAX_CORRECTION) as i16;
    }
}

#[inline]
fn correction_slot(side: Side, structure: u64) -> usize {
    ((structure >> 40) as usize * 2 + side as usize) % CORRECTIONS
}
