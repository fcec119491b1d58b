//! Measuring how hard a puzzle is.

use std::ops::RangeInclusive;

use fangyuan_ai::Computer;
use fangyuan_rules::{Action, Game};

use crate::solution::Solution;

/// The computers that try each puzzle, and each one's tries.
const LEVELS: RangeInclusive<u8> = 1..=4;
const TRIES: u64 = 6;

/// The points for each doubling of the proof's size, each further action, and each missed try.
const PER_DOUBLING: f64 = 10.0;
const PER_ACTION: usize = 30;
const PER_MISS: usize = 4;
/// Where the second and the third grade begin.
const GRADES: [u16; 2] = [120, 200];

pub(crate) fn measure(game: &Game, proof_size: u64, solution: &Solution) -> u16 {
    // The largest gain is proved without a search, but a player still has every action to weigh.
    let positions = proof_size.max(game.moves().len() as u64);
    // A removal follows from the pattern that earned it.
    let further = solution.own().skip(1).filter(|ply| !matches!(ply.action, Action::Remove(_)));
    let tries =
        LEVELS.flat_map(|level| (0..TRIES).map(move |seed| Computer::new(level).seed(seed)));
    let misses = tries
        .filter_map(|computer| computer.choose(game, &false.into()))
        .filter(|choice| !solution.keys.contains(&choice.action));
    (PER_DOUBLING * (positions as f64).log2()).round() as u16
        + (PER_ACTION * further.count() + PER_MISS * misses.count()) as u16
}

pub(crate) fn grade(difficulty: u16) -> u8 {
    1 + GRADES.iter().filter(|&&least| difficulty >= least).count() as u8
}
