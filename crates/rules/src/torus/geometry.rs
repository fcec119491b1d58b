//! Steps on a board whose edges are glued.

use crate::Point;

pub(super) const LEAPS: [[i8; 2]; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Moves every square of a set by `step`: a rotation of each rank, and then of the ranks.
#[inline(always)]
pub(super) fn shift(squares: u64, step: [i8; 2]) -> u64 {
    let [files, ranks] = step.map(|distance| (distance & 7) as u32);
    let wrapped = FILE_A * ((1 << files) - 1);
    let turned = (squares << files) & !wrapped | (squares >> (8 - files)) & wrapped;
    turned.rotate_left(8 * ranks)
}

#[inline(always)]
pub(super) fn reverse(step: [i8; 2]) -> [i8; 2] {
    step.map(|distance| -distance)
}

/// The squares that a slider passes, and the first occupied one. Its own square is occupied, so
/// a ray that meets nothing else ends there.
#[inline(always)]
pub(super) fn ray(from: u64, step: [i8; 2], empty: u64) -> u64 {
    let mut head = shift(from, step);
    let mut ray = head;
    while head & empty != 0 {
        head = shift(head, step);
        ray |= head;
    }
    ray
}

/// The square one `step` from `point`.
pub(super) fn next(point: Point, step: [i8; 2]) -> Point {
    let wrap = |place: u8, distance| place.wrapping_add_signed(distance) % 8;
    Point::new(wrap(point.file(), step[0]), wrap(point.rank(), step[1]))
}
