//! Patterns and lines grouped by their shape in bits, so that one shift tests many of them.

use super::Pattern;
use crate::bits::ones;

/// Patterns that are bit shifts of each other, and capture the same number of stones.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// The points of the pattern whose anchor, its lowest bit, would be bit 0.
    pub shape: u64,
    pub captures: u8,
    anchors: u64,
}

impl Family {
    /// Element `n` has the anchors of the patterns with exactly `n` points not in `stones`.
    #[inline(always)]
    pub fn lacking<const N: usize>(&self, stones: u64) -> [u64; N] {
        let mut lacking = [0; N];
        lacking[0] = self.anchors;
        for offset in ones(self.shape) {
            let has = stones >> offset;
            for count in (1..N).rev() {
                lacking[count] = lacking[count] & has | lacking[count - 1] & !has;
            }
            lacking[0] &= has;
        }
        lacking
    }

    /// The anchors of the patterns that have none of `stones`.
    #[inline(always)]
    pub fn free_of(&self, stones: u64) -> u64 {
        self.lacking::<1>(!stones)[0]
    }
}

pub(super) fn of_patterns(patterns: &[Pattern]) -> Vec<Family> {
    let mut families = Vec::<Family>::new();
    for &Pattern { mask, captures, .. } in patterns {
        let (shape, anchor) = (mask >> mask.trailing_zeros(), 1 << mask.trailing_zeros());
        match families.iter_mut().find(|known| (known.shape, known.captures) == (shape, captures)) {
            Some(family) => family.anchors |= anchor,
            None => families.push(Family { shape, captures, anchors: anchor }),
        }
    }
    families
}

/// Each bit rotation that moves points to their neighbours, with the points that it applies to.
pub(super) fn of_lines(neighbours: &[u64]) -> Vec<(u32, u64)> {
    let origins = |turn: u32| {
        let steps = |&from: &usize| neighbours[from].rotate_right(turn) >> from & 1 == 1;
        (0..neighbours.len()).filter(steps).fold(0, |all, from| all | 1 << from)
    };
    (1..64).map(|turn| (turn, origins(turn))).filter(|&(_, origins)| origins != 0).collect()
}
