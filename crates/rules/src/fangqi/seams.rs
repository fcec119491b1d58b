//! What a flat board's lines and patterns become on the torus.

use crate::Point;

/// The copies of a line or a pattern that cross a seam of a torus of so many files and ranks.
///
/// There are none unless `is_present` finds it everywhere that it fits on the flat board.
pub(super) fn copies(
    points: &[Point],
    period @ [files, ranks]: [u8; 2],
    is_present: impl Fn(&[Point]) -> bool,
) -> Vec<Vec<Point>> {
    let mut crossing = Vec::new();
    for shift in (0..files as i8).flat_map(|file| (0..ranks as i8).map(move |rank| [file, rank])) {
        let copy: Vec<_> = points.iter().map(|at| at.step_round(shift, period)).collect();
        let is_whole =
            points.iter().zip(&copy).all(|(at, &image)| at.to(image) == points[0].to(copy[0]));
        if !is_whole {
            crossing.push(copy);
        } else if !is_present(&copy) {
            return Vec::new();
        }
    }
    crossing
}
