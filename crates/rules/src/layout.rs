//! The board without its pieces.

use crate::Point;

/// What a board looks like. A point is drawn at its own file and rank.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        Self { files: size, ranks: size, points: Point::all(size).collect(), grid, glued: false }
    }
}
