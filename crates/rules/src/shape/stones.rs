//! Sets of points as rows of bits, with their groups and mirrors.

use super::FREE_STONES;

use crate::point::COMPASS;
use crate::{Mirror, Point};

/// A row for each rank, and an empty one at either end so that neighbours need no test.
const ROWS: usize = Point::SPAN as usize + 2;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Stones([u32; ROWS]);

fn row_of(point: Point) -> usize {
    usize::from(point.rank()) + 1
}

/// A row's bits with their left and right neighbours.
fn widen(row: u32) -> u32 {
    row | row << 1 | row >> 1
}

#[doc(hidden)]
#[doc(hidden)]
impl Stones {
    pub fn full(size: u8) -> Self {
        let mut stones = Self::default();
        stones.0[1..=size.into()].fill((1 << size) - 1);
        stones
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn rows(&self) -> &[u32] {
        &self.0[1..]
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[row_of(point)] >> point.file() & 1 == 1
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (mut row, mut left) = (0, 0_u32);
        let end = self.0.iter().rposition(|&row| row != 0).unwrap_or(0);
        std::iter::from_fn(move || {
            while left == 0 {
                row = Some(row + 1).filter(|&row| row <= end)?;
                left = self.0[row];
            }
            let file = left.trailing_zeros();
            left &= left - 1;
            Some(Point::new(file as u8, row as u8 - 1))
        })
    }

    /// The neighbours of `point` that are in the set.
    pub fn around(&self, point: Point) -> impl Iterator<Item = Point> {
        let neighbours = COMPASS.into_iter().filter_map(move |step| point.step(step, Point::SPAN));
        neighbours.filter(|&neighbour| self.contains(neighbour))
    }

    #[inline]
    pub fn toggled(mut self, point: Point) -> Self {
        self.0[row_of(point)] ^= 1 << point.file();
        self
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    /// The points with their neighbours, on a board without an edge to the right or above.
    pub fn grown(&self) -> Self {
        let mut grown = Self::default();
        for row in 1..ROWS - 1 {
            grown.0[row] = widen(self.0[row - 1] | self.0[row] | self.0[row + 1]);
        }
        grown
    }

    /// How many neighbours of `point` are in the set.
    #[inline]
    pub fn count_around(&self, point: Point) -> u32 {
        self.block_around(point).count_ones()
    }

    /// Whether the neighbours of `point` hang together without it, and without going further afield.
    pub(super) fn is_joined_around(&self, point: Point) -> bool {
        let block = self.block_around(point);
        let grow = |part: u32| (widen(part) | widen(part) << 4 | widen(part) >> 4) & block;
        (0..4).fold(block & block.wrapping_neg(), |part, _| grow(part)) == block
    }

    /// The neighbours of `point`, as three rows of four bits.
    #[inline]
    fn block_around(&self, point: Point) -> u32 {
        let three = |row: usize| self.0[row] << 1 >> point.file() & 7;
        let row = row_of(point);
        three(row - 1) | (three(row) & 5) << 4 | three(row + 1) << 8
    }

    #[inline]
    pub fn touches(&self, point: Point) -> bool {
        let row = row_of(point);
        widen(self.0[row - 1] | self.0[row] | self.0[row + 1]) >> point.file() & 1 == 1
    }

    /// The stones joined to the one on `seed`.
    pub fn group(&self, seed: Point) -> Self {
        let mut group = Self::default().toggled(seed);
        let (mut low, mut high) = (row_of(seed), row_of(seed));
        let mut growing = true;
        while std::mem::take(&mut growing) {
            for row in (low - 1).max(1)..=(high + 1).min(ROWS - 2) {
                let grown = widen(group.0[row - 1] | group.0[row] | group.0[row + 1]) & self.0[row];
                if grown != group.0[row] {
                    (group.0[row], growing) = (grown, true);
                    (low, high) = (low.min(row), high.max(row));
                }
            }
        }
        group
    }

    pub fn groups(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let group = self.group(self.iter().next()?);
            self = self.without(&group);
            Some(group)
        })
    }

    /// The groups that are large enough to score and symmetric, each with a mirror.
    pub fn scoring_shapes(self) -> impl Iterator<Item = (Self, Mirror)> {
        let large = self.groups().filter(|group| group.len() > FREE_STONES);
        large.filter_map(|group| Some((group, group.mirror()?)))
    }

    /// A mirror that maps the set onto itself. It maps the bounding box onto itself too, which
    /// leaves four to try.
    pub fn mirror(&self) -> Option<Mirror> {
        let files = self.0.iter().fold(0, |all, row| all | row);
        let bottom = self.0.iter().position(|&row| row != 0)? as i8 - 1;
        let top = self.0.iter().rposition(|&row| row != 0)? as i8 - 1;
        let (left, right) = (files.trailing_zeros() as i8, files.ilog2() as i8);
        let mirrors = [
            Mirror::Vertical(left + right),
            Mirror::Horizontal(bottom + top),
            Mirror::Rising(left - bottom),
            Mirror::Falling(left + top),
        ];
        let candidates = if right - left == top - bottom { 4 } else { 2 };
        mirrors.into_iter().take(candidates).find(|mirror| {
            self.iter().all(|at| mirror.reflect(at).is_some_and(|image| self.contains(image)))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    type Cells = Vec<(i8, i8)>;

    /// The least of a shape's eight orientations, moved to the corner.
    fn canonical(cells: &Cells) -> Cells {
        let orient = |turn: u8| {
            let mut cells: Cells = (cells.iter())
                .map(|&(x, y)| if turn & 4 == 0 { (x, y) } else { (y, x) })
                .map(|(x, y)| {
                    (if turn & 1 == 0 { x } else { -x }, if turn & 2 == 0 { y } else { -y })
                })
                .collect();
            let left = cells.iter().map(|cell| cell.0).min().unwrap();
            let bottom = cells.iter().map(|cell| cell.1).min().unwrap();
            cells.iter_mut().for_each(|cell| *cell = (cell.0 - left, cell.1 - bottom));
            cells.sort_unstable();
            cells
        };
        (0..8).map(orient).min().unwrap()
    }

    #[test]
    fn shapes_and_symmetric_shapes_are_as_many_as_published() {
        let mut shapes = BTreeSet::from([vec![(0, 0)]]);
        for expected in [(2, 2), (5, 4), (22, 10), (94, 22), (524, 57), (3031, 131)] {
            let mut larger = BTreeSet::new();
            for shape in &shapes {
                let around = shape.iter().flat_map(|&(x, y)| COMPASS.map(|[i, j]| (x + i, y + j)));
                for cell in around.filter(|cell| !shape.contains(cell)) {
                    larger.insert(canonical(&[shape.clone(), vec![cell]].concat()));
                }
            }
            shapes = larger;
            let symmetric = shapes.iter().filter(|shape| {
                let points = shape.iter().map(|&(x, y)| Point::new(x as u8 + 3, y as u8 + 1));
                let stones = points.fold(Stones::default(), Stones::toggled);
                assert_eq!(stones.groups().count(), 1);
                stones.mirror().is_some()
            });
            assert_eq!((shapes.len(), symmetric.count()), expected);
        }
    }
}
