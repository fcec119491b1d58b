//! The mirror of a shape.

use super::Stones;
use crate::{Mirror, Point};

/// The first and the last of the files, or of the ranks, that a shape stands on. Across a seam, the
/// last is counted on past the board's edge.
type Extent = (i8, i8);

impl Stones {
    /// A mirror that maps the set onto itself. It maps the bounding box onto itself too, which
    /// leaves four to try, unless the set reaches round the torus.
    pub(super) fn mirror(&self) -> Option<Mirror> {
        let [Some((left, right)), Some((bottom, top))] = self.extents() else {
            let size = self.torus().filter(|_| !self.is_empty())? as i8;
            let forms = [Mirror::Vertical, Mirror::Horizontal, Mirror::Rising, Mirror::Falling];
            let mut all = forms.into_iter().flat_map(|form| (0..size).map(form));
            return all.find(|&mirror| self.is_symmetric(mirror));
        };
        let mirrors = [
            Mirror::Vertical(left + right),
            Mirror::Horizontal(bottom + top),
            Mirror::Rising(left - bottom),
            Mirror::Falling(left + top),
        ];
        let candidates = if right - left == top - bottom { 4 } else { 2 };
        mirrors.into_iter().take(candidates).find(|&mirror| self.is_symmetric(mirror))
    }

    /// The lower left and upper right corners of a shape's bounding box, which may cross a seam.
    pub(super) fn corners(&self) -> (Point, Point) {
        let size = self.torus().unwrap_or(Point::SPAN) as i8;
        let [(left, right), (bottom, top)] =
            self.extents().map(|extent| extent.unwrap_or((0, size - 1)));
        let point = |file: i8, rank: i8| Point::new((file % size) as u8, (rank % size) as u8);
        (point(left, bottom), point(right, top))
    }

    fn is_symmetric(&self, mirror: Mirror) -> bool {
        match self.torus() {
            Some(size) => self.iter().all(|at| self.contains(mirror.reflect_on_torus(at, size))),
            None => {
                self.iter().all(|at| mirror.reflect(at).is_some_and(|image| self.contains(image)))
            }
        }
    }

    /// The extent in files and in ranks. On the torus there is none unless they make one open arc.
    #[inline]
    fn extents(&self) -> [Option<Extent>; 2] {
        let files = self.rows().iter().fold(0, |all, row| all | row);
        let ranks = self.rows().iter().rev().fold(0, |all, &row| all << 1 | u32::from(row != 0));
        [files, ranks].map(|bits| match self.torus() {
            Some(size) => {
                let starts = bits & !(bits << 1 | bits >> (size - 1));
                let first = starts.trailing_zeros() as i8;
                starts.is_power_of_two().then(|| (first, first + bits.count_ones() as i8 - 1))
            }
            None => Some((bits.trailing_zeros() as i8, bits.checked_ilog2()? as i8)),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::point::COMPASS;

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
