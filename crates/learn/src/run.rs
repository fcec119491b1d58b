//! Puzzles one after another, harder and harder.

use fangyuan_rules::GameKind;
use rand::prelude::*;

use crate::Course;

/// A game's puzzles are cut into this many bands by rating, and each gives this many, but for the
/// hardest, which gives all of its own.
const BANDS: usize = 5;
const PER_BAND: usize = 4;

/// The puzzles of a run.
#[derive(Clone, Debug)]
pub struct PuzzleRun {
    /// Those to come, the next one last.
    ahead: Vec<Course>,
}

impl PuzzleRun {
    /// Each band is shuffled, so that watching another run does not give the answers away.
    pub fn new(kind: &GameKind, rng: &mut impl Rng) -> Self {
        let (mut puzzles, mut ahead) = (crate::puzzles(kind), Vec::new());
        let size = puzzles.len().div_ceil(BANDS).max(1);
        for (index, band) in puzzles.chunks_mut(size).enumerate() {
            band.shuffle(rng);
            ahead
                .extend(band.iter().take(if index + 1 < BANDS { PER_BAND } else { size }).cloned());
        }
        ahead.reverse();
        Self { ahead }
    }
}

impl Iterator for PuzzleRun {
    type Item = Course;

    fn next(&mut self) -> Option<Course> {
        self.ahead.pop()
    }
}
