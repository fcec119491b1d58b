//! Sets of points as rows of bits, with their groups.

use super::FREE_STONES;
use crate::point::COMPASS;
use crate::{Mirror, Point};

/// A row for each rank, and an empty one at either end so that neighbours need no test.
const ROWS: usize = Point::SPAN as usize + 2;

/// A set of points. It knows whether its board is a torus, so neighbour queries work on both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stones {
    rows: [u32; ROWS],
    /// The torus's size, or 0 on a flat board. A combination is on the torus if either set is.
    period: u8,
}

#[inline]
fn row_of(point: Point) -> usize {
    usize::from(point.rank()) + 1
}

/// A row's bits with their left and right neighbours.
#[inline]
fn widen(row: u32) -> u32 {
    row | row << 1 | row >> 1
}

impl Stones {
    pub(super) fn empty(torus: Option<u8>) -> Self {
        Self { period: torus.unwrap_or(0), ..Self::default() }
    }

    /// The board's size, if it is a torus.
    #[inline]
    pub(super) fn torus(&self) -> Option<u8> {
        (self.period != 0).then_some(self.period)
    }

    #[inline]
    pub(super) fn full(size: u8) -> Self {
        let mut stones = Self::default();
        stones.rows[1..=size.into()].fill((1 << size) - 1);
        stones
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// Whether it has no point.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows == [0; ROWS]
    }

    #[inline]
    pub(super) fn rows(&self) -> &[u32] {
        &self.rows[1..]
    }

    /// Whether it has this point.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.rows[row_of(point)] >> point.file() & 1 == 1
    }

    /// Its points, rank by rank from `a1`.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (mut row, mut left) = (0, 0_u32);
        let end = self.rows.iter().rposition(|&row| row != 0).unwrap_or(0);
        std::iter::from_fn(move || {
            while left == 0 {
                row = Some(row + 1).filter(|&row| row <= end)?;
                left = self.rows[row];
            }
            let file = left.trailing_zeros();
            left &= left - 1;
            Some(Point::new(file as u8, row as u8 - 1))
        })
    }

    /// The neighbours of `point` that are in the set.
    #[inline]
    pub fn around(&self, point: Point) -> impl Iterator<Item = Point> {
        let neighbours = COMPASS.into_iter().filter_map(move |step| match self.torus() {
            Some(size) => Some(point.step_round(step, [size; 2])),
            None => point.step(step, Point::SPAN),
        });
        neighbours.filter(|&neighbour| self.contains(neighbour))
    }

    /// The set with `point` added or removed.
    #[inline]
    pub fn toggled(mut self, point: Point) -> Self {
        self.rows[row_of(point)] ^= 1 << point.file();
        self
    }

    /// Adds `point`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.rows[row_of(point)] |= 1 << point.file();
        is_new
    }

    /// The set difference.
    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] & !other.rows[row]);
        Self { rows, period: self.period | other.period }
    }

    /// The intersection.
    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] & other.rows[row]);
        Self { rows, period: self.period | other.period }
    }

    /// The points with their neighbours. On a flat board it may spill past the top and right.
    #[inline]
    pub fn grown(&self) -> Self {
        let mut grown = Self::empty(self.torus());
        if let Some(size) = self.torus() {
            (1..=size.into()).for_each(|row| grown.rows[row] = self.reach_on_torus(row));
            return grown;
        }
        for row in 1..ROWS - 1 {
            grown.rows[row] = widen(self.rows[row - 1] | self.rows[row] | self.rows[row + 1]);
        }
        grown
    }

    /// How many neighbours of `point` are in the set.
    #[inline]
    pub fn count_around(&self, point: Point) -> u32 {
        self.block_around(point).count_ones()
    }

    /// How many points of the set are exactly two steps from `point`.
    #[inline]
    pub fn count_two_away(&self, point: Point) -> u32 {
        let masks = [0b11111, 0b10001, 0b10001, 0b10001, 0b11111];
        let rings = (-2..=2).zip(masks).map(|(step, mask)| {
            // The row is shifted left by two bits, and on the torus is padded with its other ends.
            let rank = i32::from(point.rank()) + step;
            let row = |rank: i32| self.rows().get(rank as usize).map_or(0, |&row| u64::from(row));
            let bits = match self.torus() {
                Some(size) => {
                    let bits = row(rank.rem_euclid(size.into()));
                    bits << 2 | bits >> (size - 2) | bits << (size + 2)
                }
                None => row(rank) << 2,
            };
            bits >> point.file() & mask
        });
        rings.fold(0, |all, bits| all << 5 | bits).count_ones()
    }

    /// Whether the neighbours of `point` are connected, so that its removal splits no group.
    pub(super) fn is_joined_around(&self, point: Point) -> bool {
        let block = self.block_around(point);
        let grow = |part: u32| (widen(part) | widen(part) << 4 | widen(part) >> 4) & block;
        (0..4).fold(block & block.wrapping_neg(), |part, _| grow(part)) == block
    }

    /// The neighbours of `point`, as three rows of four bits.
    #[inline]
    fn block_around(&self, point: Point) -> u32 {
        let row = row_of(point);
        // Each row is shifted left by one bit, and on the torus is padded with its opposite ends.
        let rows = match self.torus() {
            Some(size) => self
                .rows_on_torus(row)
                .map(|bits| bits << 1 | bits >> (size - 1) | bits << (size + 1)),
            None => [row - 1, row, row + 1].map(|row| self.rows[row] << 1),
        };
        let [below, level, above] = rows.map(|bits| bits >> point.file() & 7);
        below | (level & 5) << 4 | above << 8
    }

    /// A row with the rows below and above it on the torus.
    #[inline]
    fn rows_on_torus(&self, row: usize) -> [u32; 3] {
        let last = usize::from(self.period);
        let (below, above) =
            (if row == 1 { last } else { row - 1 }, if row == last { 1 } else { row + 1 });
        [below, row, above].map(|row| self.rows[row])
    }

    /// The points of a row on the torus that are in the set or beside it.
    #[inline]
    fn reach_on_torus(&self, row: usize) -> u32 {
        let ([below, level, above], last) = (self.rows_on_torus(row), self.period - 1);
        let bits = below | level | above;
        (widen(bits) | bits >> last | bits << last) & ((2 << last) - 1)
    }

    /// Whether `point` is in the set or beside it.
    #[inline]
    pub fn touches(&self, point: Point) -> bool {
        let row = row_of(point);
        let reach = match self.torus() {
            Some(_) => self.reach_on_torus(row),
            None => widen(self.rows[row - 1] | self.rows[row] | self.rows[row + 1]),
        };
        reach >> point.file() & 1 == 1
    }

    /// The stones joined to the one on `seed`.
    pub(super) fn group(&self, seed: Point) -> Self {
        if let Some(size) = self.torus() {
            return self.group_on_torus(seed, size.into());
        }
        let mut group = Self::default().toggled(seed);
        let (mut low, mut high) = (row_of(seed), row_of(seed));
        let mut growing = true;
        while std::mem::take(&mut growing) {
            for row in (low - 1).max(1)..=(high + 1).min(ROWS - 2) {
                let grown = widen(group.rows[row - 1] | group.rows[row] | group.rows[row + 1])
                    & self.rows[row];
                if grown != group.rows[row] {
                    (group.rows[row], growing) = (grown, true);
                    (low, high) = (low.min(row), high.max(row));
                }
            }
        }
        group
    }

    fn group_on_torus(&self, seed: Point, size: usize) -> Self {
        let mut group = Self::empty(self.torus()).toggled(seed);
        let with_neighbours = |row: usize| {
            let near = widen(1 << row);
            (near | near >> size | near << size) & ((2 << size) - 2)
        };
        // A bit for each row that may still grow.
        let mut pending = with_neighbours(row_of(seed));
        while pending != 0 {
            let row = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let grown = group.reach_on_torus(row) & self.rows[row];
            if grown != group.rows[row] {
                group.rows[row] = grown;
                pending |= with_neighbours(row);
            }
        }
        group
    }

    /// The connected components, with diagonal neighbours counted as joined.
    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let group = self.group(self.iter().next()?);
            self = self.without(&group);
            Some(group)
        })
    }

    /// The groups that are large enough to score and symmetric, each with a mirror.
    pub(super) fn scoring_shapes(self) -> impl Iterator<Item = (Self, Mirror)> {
        let large = self.groups().filter(|group| group.len() > FREE_STONES);
        large.filter_map(|group| Some((group, group.mirror()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_points_two_away_are_those_that_a_second_step_reaches() {
        for (size, torus) in [(10, None), (25, None), (10, Some(10)), (25, Some(25))] {
            let board = Stones::full(size);
            let stones = board.iter().step_by(3).fold(Stones::empty(torus), Stones::toggled);
            for at in board.iter() {
                let near = Stones::empty(torus).toggled(at).grown();
                let expected = near.grown().without(&near).and(&stones).len();
                assert_eq!(stones.count_two_away(at), expected, "{at} of {size}, {torus:?}");
            }
        }
    }
}
