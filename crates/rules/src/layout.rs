//! The board without its pieces.

use crate::{Point, Route};

/// What a board looks like. A point is drawn at its own file and rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The files from `a` to the last one used.
    pub files: u8,
    /// The ranks from 1 to the last one used.
    pub ranks: u8,
    /// Every point.
    pub points: Vec<Point>,
    /// How the points are marked.
    pub grid: Grid,
    /// Whether opposite edges adjoin, as on the torus.
    pub glued: bool,
    /// The lines that cross a seam of a glued board. [`Grid::Lines`] has all the others.
    pub seam_lines: Vec<Route>,
}

/// How a board's points are marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Pieces stand on chequered squares.
    Squares,
    /// Stones stand where these lines meet.
    Lines(Vec<(Point, Point)>),
}

impl Layout {
    pub(crate) fn square(size: u8, grid: Grid) -> Self {
        let points = Point::all(size).collect();
        Self { files: size, ranks: size, points, grid, glued: false, seam_lines: Vec::new() }
    }

    /// The shortest way between two points, which on a glued board may cross a seam. A
    /// [figure's](crate::Figure) outline takes it from each corner to the next.
    pub fn route(&self, from: Point, to: Point) -> Route {
        Route::shortest(from, to, self.glued.then_some([self.files, self.ranks]))
    }
}
