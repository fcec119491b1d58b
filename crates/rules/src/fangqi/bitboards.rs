//! A Fangqi game as sets of points, for the search. See [`engine`](crate::engine).

use super::families::Family;
use super::{Fangqi, Phase, Position, Variant};
use crate::{BySide, Figure, Point, Side};

impl Fangqi {
    /// The game's definition.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether two games have the same definition and options.
    pub fn is_same_game(&self, other: &Self) -> bool {
        (&self.variant, self.patterns.len(), self.captures_while_placing)
            == (&other.variant, other.patterns.len(), other.captures_while_placing)
    }

    /// Each side's stones, with a bit for each of the [points](Self::points).
    #[inline]
    pub fn stones(&self, position: &Position) -> BySide<u64> {
        position.stones
    }

    /// The removals that the side to act has still to make.
    #[inline]
    pub fn owed(&self, position: &Position) -> u8 {
        position.owed
    }

    /// Whether stones are still being placed.
    #[inline]
    pub fn is_placing(&self, position: &Position) -> bool {
        position.phase == Phase::Place
    }

    /// Whether a side has yet to make its opening removals, in which its patterns will count.
    #[inline]
    pub fn awaits_opening(&self, position: &Position, side: Side) -> bool {
        let all = u32::from(position.total(side)) + u32::from(position.total(!side));
        match position.phase {
            Phase::Place => all as usize == self.neighbours().len(),
            Phase::Open => position.side == position.opener && side != position.side,
            Phase::Move => false,
        }
    }

    /// Each pattern's points, and what it captures.
    #[inline]
    pub fn patterns(&self) -> impl Iterator<Item = (u64, u8)> {
        self.patterns.iter().map(|pattern| (pattern.mask, pattern.captures))
    }

    /// The patterns as players know them.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.patterns.iter().map(|pattern| &pattern.figure)
    }

    /// For each point, those that a line joins it to.
    #[inline]
    pub fn neighbours(&self) -> &[u64] {
        &self.variant.board().neighbours
    }

    /// The point of each bit.
    #[inline]
    pub fn points(&self) -> &[Point] {
        &self.variant.board().points
    }

    /// The patterns, grouped so that one shift tests many of them.
    #[inline]
    pub fn families(&self) -> &[Family] {
        &self.families
    }

    /// Whether a pattern captures at once during the placing phase.
    #[inline]
    pub fn captures_while_placing(&self) -> bool {
        self.captures_while_placing
    }

    /// The points that a line joins to any of these.
    #[inline(always)]
    pub fn adjacent(&self, points: u64) -> u64 {
        let steps =
            self.rotations.iter().map(|&(turn, origins)| (points & origins).rotate_left(turn));
        steps.fold(0, |all, step| all | step)
    }

    /// How many lines lead from these points.
    #[inline(always)]
    pub fn lines_from(&self, points: u64) -> u32 {
        self.rotations.iter().map(|&(_, origins)| (points & origins).count_ones()).sum()
    }

    /// A point's bit, or 0 if the board lacks it.
    #[inline]
    pub fn bit(&self, point: Point) -> u64 {
        self.variant.board().bit(point)
    }
}
