//! Scores a move from lookup tables. [`figures`](super::figures) finds the same figures square by
//! square for display, and a test compares the two.

use arrayvec::ArrayVec;

use super::pairs::{NOWHERE, Pair, TABLES, Tables, bit};
use super::{Position, SIZE};

/// The index of number 1. Three unused slots at either end make range checks unnecessary.
pub(super) const FIRST: usize = 3;
pub(super) const NUMBERS: usize = SIZE as usize + 2 * FIRST;

/// The squares of both sides' pieces, by their numbers.
#[derive(Clone, Copy)]
pub(super) struct Pieces {
    pub tables: &'static Tables,
    pub places: [[u8; 2]; NUMBERS],
    pub occupied: u128,
}

/// The piece that has just moved.
#[derive(Clone, Copy)]
pub(super) struct Mover {
    pub side: usize,
    pub number: usize,
    pub at: u8,
}

impl Pieces {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        Self { tables: &TABLES, places: position.places, occupied: position.occupied }
    }

    /// Whether either side's `number` is on a square.
    #[inline(always)]
    pub fn stands(&self, number: usize, at: u8) -> bool {
        (at != NOWHERE) & ((self.places[number][0] == at) | (self.places[number][1] == at))
    }

    #[inline(always)]
    fn is_clear(&self, pair: &Pair) -> bool {
        pair.is_straight & (pair.between & self.occupied == 0)
    }

    /// What a piece would score by moving to `mover`'s square.
    #[inline]
    pub fn points_after(mut self, mover: Mover) -> u32 {
        let from = std::mem::replace(&mut self.places[mover.number][mover.side], mover.at);
        self.occupied = self.occupied & !bit(from) | bit(mover.at);
        self.points(mover)
    }

    pub fn points(&self, mover: Mover) -> u32 {
        // Every figure joins the mover to a neighbouring number, along a clear line.
        let links = |number: usize| {
            self.places[number].map(|at| self.is_clear(self.tables.pair(mover.at, at)))
        };
        let (lower, higher) = (links(mover.number - 1), links(mover.number + 1));
        if lower == [false; 2] && higher == [false; 2] {
            return 0;
        }
        let (mut squares, mut points, mut unjoined) = (ArrayVec::new(), 0, lower);
        for side in (0..2).filter(|&side| higher[side]) {
            let (ends, below) = ([mover.at, self.places[mover.number + 1][side]], mover.number - 1);
            points += self.line(mover, mover.number, ends);
            self.add_squares(mover, mover.number, ends, &mut squares);
            let before = self.tables.pair(ends[0], ends[1]).before();
            unjoined = [0, 1].map(|side| unjoined[side] && self.places[below][side] != before);
        }
        for side in (0..2).filter(|&side| lower[side]) {
            let ends = [self.places[mover.number - 1][side], mover.at];
            points += if unjoined[side] { self.line(mover, mover.number - 1, ends) } else { 0 };
            self.add_squares(mover, mover.number - 1, ends, &mut squares);
        }
        points + 2 * squares.len() as u32 + self.triangles(mover, &squares)
    }

    /// What the run through `ends`, the squares of `low` and the next number, scores.
    #[inline]
    fn line(&self, mover: Mover, low: usize, ends: [u8; 2]) -> u32 {
        let is_theirs =
            |number: usize, at| u32::from(self.places[number][mover.side] != at) << number;
        let mut theirs = is_theirs(low, ends[0]) | is_theirs(low + 1, ends[1]);
        let mut follow = |[mut last, mut at]: [u8; 2], mut number: usize, rise: isize| loop {
            let (next, following) =
                (self.tables.pair(last, at).after(), number.wrapping_add_signed(rise));
            if !self.stands(following, next) || !self.is_clear(self.tables.pair(at, next)) {
                return number;
            }
            (last, at, number) = (at, next, following);
            theirs |= is_theirs(number, at);
        };
        let (lowest, highest) = (follow([ends[1], ends[0]], low, -1), follow(ends, low + 1, 1));
        let mut points = 0;
        for first in lowest..=mover.number {
            for len in (first + 2).max(mover.number) + 1 - first..=highest + 1 - first {
                let enemies = (theirs >> first & ((1 << len) - 1)).count_ones() as usize;
                if enemies > 0 && 2 * enemies <= len {
                    points = points.max(if len > 3 { 2 } else { 1 });
                }
            }
        }
        points
    }

    /// Adds the corners of each new square that scores and has `ends` for a side.
    #[inline]
    fn add_squares(
        &self,
        mover: Mover,
        low: usize,
        [a, b]: [u8; 2],
        squares: &mut ArrayVec<u128, 8>,
    ) {
        for &[_, _, c, d] in &self.tables.pair(a, b).tracks[1..] {
            for [third, fourth] in [[low + 2, low + 3], [low + 2, low - 1], [low - 2, low - 1]] {
                if !(self.stands(third, c) & self.stands(fourth, d)) {
                    continue;
                }
                let pieces = [(low, a), (low + 1, b), (third, c), (fourth, d)];
                let theirs =
                    pieces.iter().filter(|&&(number, at)| self.places[number][mover.side] != at);
                let corners = bit(a) | bit(b) | bit(c) | bit(d);
                let sides = [[b, c], [c, d], [d, a]]
                    .map(|[from, to]| self.is_clear(self.tables.pair(from, to)));
                if matches!(theirs.count(), 1 | 2)
                    && sides == [true; 3]
                    && !squares.contains(&corners)
                {
                    squares.push(corners);
                }
            }
        }
    }

    /// The triangles that score, those within `squares` aside.
    #[inline]
    fn triangles(&self, Mover { number, at, .. }: Mover, squares: &[u128]) -> u32 {
        let mut count = 0;
        for [low, high] in
            [[number - 2, number - 1], [number - 1, number + 1], [number + 1, number + 2]]
        {
            for side in 0..2 {
                let (a, b) = (self.places[low][side], self.places[high][1 - side]);
                let is_valid = self.tables.pair(a, b).corners & bit(at) != 0
                    && [[a, b], [a, at], [b, at]]
                        .iter()
                        .all(|&[from, to]| self.is_clear(self.tables.pair(from, to)))
                    && squares.iter().all(|square| (bit(a) | bit(b)) & !square != 0);
                count += u32::from(is_valid);
            }
        }
        count
    }
}
