//! Ratings of puzzles and of players, on the scale of the opponents.

use crate::Course;

/// An Elo rating within one game: a player solves half of the puzzles that are rated as they are.
///
/// ```
/// use fangyuan_learn::Rating;
///
/// let (player, puzzle) = (Rating(1000), Rating(1000));
/// assert_eq!(player.after(puzzle, 1.0, 50), Rating(1020));
/// assert_eq!(player.after(puzzle, 0.0, 50), Rating(980));
/// assert!(player.after(puzzle, 1.0, 0) > Rating(1020));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(transparent)]
pub struct Rating(pub u16);

impl Rating {
    /// Where a player begins, in puzzles.
    pub const FIRST: Self = Self(700);
    pub(crate) const FLOOR: u16 = 200;

    /// The score to expect against another, from 0 to 1.
    pub(crate) fn expected(self, other: Self) -> f64 {
        1.0 / (1.0 + 10_f64.powf((f64::from(other.0) - f64::from(self.0)) / 400.0))
    }

    /// A player's rating after a puzzle or a game in which they scored from 0 to 1. It moves further
    /// while there have been few `earlier` ones, so that a strong player soon meets their match.
    #[must_use]
    pub fn after(self, other: Self, score: f64, earlier: usize) -> Self {
        let k_factor = (160.0 - 8.0 * earlier as f64).max(40.0);
        let change = k_factor * (score - self.expected(other));
        Self(((f64::from(self.0) + change).round() as u16).max(Self::FLOOR))
    }

    /// How far a puzzle is from suiting a player of this rating.
    pub fn distance(self, puzzle: &Course) -> u16 {
        puzzle.rating.map_or(u16::MAX, |other| self.0.abs_diff(other.0))
    }
}
