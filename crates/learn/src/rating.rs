//! Ratings of puzzles and of players, and choosing a puzzle.

use crate::Course;

/// An Elo rating within one game: a player solves half of the puzzles that are rated as they are.
///
/// ```
/// use fangyuan_learn::Rating;
///
/// let (player, puzzle) = (Rating(1000), Rating(1000));
/// assert_eq!(player.after(puzzle, true, 50), Rating(1020));
/// assert_eq!(player.after(puzzle, false, 50), Rating(980));
/// assert!(player.after(puzzle, true, 0) > Rating(1020));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

impl Rating {
    /// Where a player begins.
    pub const FIRST: Self = Self(700);
    const EASIEST: u16 = 600;
    const HARDEST: u16 = 2000;
    const FLOOR: f64 = 400.0;

    /// A game's puzzles are spread evenly over the scale, in the order of their difficulty.
    pub(crate) fn of_place(index: usize, count: usize) -> Self {
        let span = usize::from(Self::HARDEST - Self::EASIEST);
        Self(Self::EASIEST + (span * index / (count.max(2) - 1)) as u16)
    }

    /// A player's rating after a try at a puzzle. It moves further while there have been few
    /// `earlier` tries, so that a strong player soon meets hard puzzles.
    #[must_use]
    pub fn after(self, puzzle: Self, is_solved: bool, earlier: usize) -> Self {
        let (own, other) = (f64::from(self.0), f64::from(puzzle.0));
        let expected = 1.0 / (1.0 + 10_f64.powf((other - own) / 400.0));
        let k_factor = (160.0 - 8.0 * earlier as f64).max(40.0);
        let change = k_factor * (f64::from(u8::from(is_solved)) - expected);
        Self((own + change).round().max(Self::FLOOR) as u16)
    }

    /// How far a puzzle is from suiting a player of this rating.
    pub fn distance(self, puzzle: &Course) -> u16 {
        puzzle.rating.map_or(u16::MAX, |other| self.0.abs_diff(other.0))
    }
}

/// The puzzle for a date such as `2026-12-25`, which is the same on every machine.
pub fn puzzle_of_the_day<'a>(puzzles: &'a [Course], date: &str) -> Option<&'a Course> {
    let mut parts = date.split('-').map(|part| part.parse::<u16>().map(f64::from).ok());
    let day = 372.0 * parts.next()?? + 31.0 * parts.next()?? + parts.next()??;
    // Steps of the golden ratio stay as far as can be from all earlier days' puzzles.
    let share = (day * std::f64::consts::GOLDEN_RATIO).fract();
    puzzles.get((share * puzzles.len() as f64) as usize)
}
