//! N-tuples for the 7×7 boards: a weight for each way to fill the 3×3 window round a point.
//!
//! A window holds the four squares through its middle and the stones that can step there, which is
//! what decides these games. Windows that are turns or mirror images of each other share a weight.

use std::sync::LazyLock;

use fangyuan_rules::Point;
use fangyuan_rules::fangqi::Fangqi;

const SIZE: usize = 7;
/// The distinct windows: interior, edge and corner.
pub(super) const CLASSES: usize = 2_862 + 405 + 54;
/// A cell takes two bits: empty, own, enemy, or off the board.
const OFF_BOARD: u32 = 3;

/// The class of each window, by its nine cells.
static CLASS: LazyLock<Box<[u16; 1 << 18]>> = LazyLock::new(|| {
    // The low bits of the cells that are off the board.
    let rims = [0, 0x15, 0x15 << 12].map(|rank| [rank, rank | 0x1041, rank | 0x1041 << 4]);
    let is_possible = |&code: &usize| rims.as_flattened().contains(&(code & code >> 1 & 0x15555));
    let (mut classes, mut count) = (vec![u16::MAX; 1 << 18], 0);
    for code in (0..1 << 18).filter(is_possible) {
        if classes[code] == u16::MAX {
            (0..8).for_each(|symmetry| classes[image(code, symmetry)] = count);
            count += 1;
        }
    }
    assert_eq!(usize::from(count), CLASSES);
    classes.try_into().expect("the length is right")
});

fn image(code: usize, symmetry: usize) -> usize {
    (0..9).fold(0, |image, cell| {
        let (x, y) = if symmetry & 4 == 0 { (cell % 3, cell / 3) } else { (cell / 3, cell % 3) };
        let flip = |place, bit| if symmetry & bit == 0 { place } else { 2 - place };
        image | (code >> (2 * cell) & 3) << (2 * (3 * flip(y, 2) + flip(x, 1)))
    })
}

/// Interleaves one rank's bits with zeros.
#[inline(always)]
fn spread(stones: u64, rank: usize) -> u32 {
    let bits = (stones >> (SIZE * rank)) as u32 & 0x7f;
    let bits = (bits | bits << 4) & 0x0f0f;
    let bits = (bits | bits << 2) & 0x3333;
    (bits | bits << 1) & 0x5555
}

/// Visits the class of each point's window, if the board is a 7×7 grid.
#[inline(always)]
pub(super) fn for_each(rules: &Fangqi, own: u64, enemy: u64, mut visit: impl FnMut(usize)) {
    let points = rules.points();
    if points.len() != SIZE * SIZE || points[SIZE - 1] != Point::new(6, 6) {
        return;
    }
    let wraps = rules.neighbours()[0] >> (SIZE - 1) & 1 == 1;
    let mut rows = [u32::MAX; SIZE + 2];
    for rank in 0..SIZE {
        let cells = spread(own, rank) | spread(enemy, rank) << 1;
        let (left, right) = if wraps { (cells >> 12, cells & 3) } else { (OFF_BOARD, OFF_BOARD) };
        rows[rank + 1] = left | cells << 2 | right << 16;
    }
    if wraps {
        (rows[0], rows[SIZE + 1]) = (rows[SIZE], rows[1]);
    }
    let classes = &**CLASS;
    for three in rows.windows(3) {
        for file in 0..SIZE {
            let cells = |row: usize| (three[row] >> (2 * file) & 63) as usize;
            visit(classes[cells(0) | cells(1) << 6 | cells(2) << 12].into());
        }
    }
}
