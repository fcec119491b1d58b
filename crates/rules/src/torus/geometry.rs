//! Steps and rings on a board whose edges are glued, with their tables.

use crate::Point;
use crate::point::COMPASS;

pub(super) const LEAPS: [[i8; 2]; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// An array with a value for each index, made at compile time.
macro_rules! table {
    ($index:ident in $len:expr, $zero:expr => $value:expr) => {{
        let (mut table, mut $index) = ([$zero; $len], 0);
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// What surrounds one square.
#[derive(Clone, Copy)]
pub(super) struct SquareMasks {
    /// Its rank and its file, itself left out.
    pub straight: u64,
    /// Its two diagonals, itself left out.
    pub diagonals: [u64; 2],
    pub king: u64,
    pub knight: u64,
    /// For each of a knight's leaps, the square beyond. Leaps share these in pairs, so there are
    /// four, each with the two landings that need it empty.
    pub beyond_leaps: [(u64, u64); 4],
}

pub(super) static AROUND: [SquareMasks; 64] = table!(at in 64, around(0) => around(at));

/// For a target and a slider's square, the squares that must be empty for a capture: those
/// between, and the one beyond. A slider has two ways round, and four from the opposite corner.
static LANES: [[[u64; 4]; 64]; 64] =
    table!(target in 64, [[0; 4]; 64] => table!(from in 64, [0; 4] => lanes_between(from, target)));

/// A slider's targets on a ring of eight squares, by its place and the ring's occupancy.
static SLIDES: [[u8; 256]; 8] =
    table!(place in 8, [0; 256] => table!(taken in 256, 0 => slides(place, taken as u8)));

/// Maps a byte with a bit for each rank to those squares of the a-file.
static FILES: [u64; 256] = table!(ranks in 256, 0 => spread(ranks));

/// Moves every square of a set by `step`: a rotation of each rank, and then of the ranks.
#[inline(always)]
pub(super) const fn shift(squares: u64, step: [i8; 2]) -> u64 {
    let (files, ranks) = ((step[0] & 7) as u32, (step[1] & 7) as u32);
    let wrapped = FILE_A * ((1 << files) - 1);
    let turned = (squares << files) & !wrapped | (squares >> (8 - files)) & wrapped;
    turned.rotate_left(8 * ranks)
}

/// The square one `step` from `point`.
pub(super) fn next(point: Point, step: [i8; 2]) -> Point {
    point.step_round(step, [8; 2])
}

/// The square that a step or a leap from `from` to `to` needs empty.
#[inline]
pub(super) fn beyond(from: usize, to: usize) -> u64 {
    let mirrored = |from: usize, to: usize| (2 * to + 8 - from % 8) % 8;
    1 << (8 * mirrored(from / 8, to / 8) + mirrored(from, to))
}

/// For each way that a slider could come, the squares that it needs empty.
#[inline]
pub(super) fn lanes(from: usize, target: usize) -> impl Iterator<Item = u64> {
    LANES[target][from].into_iter().take_while(|&lane| lane != 0)
}

#[inline]
pub(super) fn rook_landings(from: usize, occupied: u64) -> u64 {
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (file, rank) = (from % 8, from / 8 % 8);
    let on_rank = SLIDES[file][usize::from((occupied >> (8 * rank)) as u8)];
    let on_file = SLIDES[rank][((occupied >> file & FILE_A).wrapping_mul(GATHER) >> 56) as usize];
    u64::from(on_rank) << (8 * rank) | FILES[usize::from(on_file)] << file
}

/// A diagonal has one square on each file, so a multiplication gathers it into one byte.
#[inline]
pub(super) fn bishop_landings(from: usize, occupied: u64) -> u64 {
    let along = |ring: u64| {
        let taken = (occupied & ring).wrapping_mul(FILE_A) >> 56;
        u64::from(SLIDES[from % 8][taken as usize]).wrapping_mul(FILE_A) & ring
    };
    let [rising, falling] = AROUND[from].diagonals;
    along(rising) | along(falling)
}

const fn ring(at: usize, step: [i8; 2]) -> u64 {
    let (mut ring, mut head) = (0, shift(1 << at, step));
    while head != 1 << at {
        ring |= head;
        head = shift(head, step);
    }
    ring
}

const fn around(at: usize) -> SquareMasks {
    let (mut king, mut knight, mut index) = (0, 0, 0);
    while index < 8 {
        king |= shift(1 << at, COMPASS[index]);
        knight |= shift(1 << at, LEAPS[index]);
        index += 1;
    }
    let pairs = [[[1, 2], [1, -2]], [[-1, 2], [-1, -2]], [[2, 1], [-2, 1]], [[2, -1], [-2, -1]]];
    SquareMasks {
        straight: ring(at, [1, 0]) | ring(at, [0, 1]),
        diagonals: [ring(at, [1, 1]), ring(at, [1, -1])],
        king,
        knight,
        beyond_leaps: table!(pair in 4, (0, 0) => {
            let [one, other] = pairs[pair];
            (shift(shift(1 << at, one), one), shift(1 << at, one) | shift(1 << at, other))
        }),
    }
}

const fn lanes_between(from: usize, target: usize) -> [u64; 4] {
    let (files, ranks) = ((target + 8 - from % 8) % 8, (target / 8 + 8 - from / 8) % 8);
    let (mut lanes, mut found, mut index) = ([0; 4], 0, 0);
    // The alignment test skips most pairs, which keeps constant evaluation quick.
    while (files == 0 || ranks == 0 || files == ranks || files + ranks == 8) && index < 8 {
        let step = COMPASS[index];
        let (mut lane, mut head) = (0, shift(1 << from, step));
        while head != 1 << target && head != 1 << from {
            lane |= head;
            head = shift(head, step);
        }
        if head != 1 << from {
            lanes[found] = lane | shift(head, step);
            found += 1;
        }
        index += 1;
    }
    lanes
}

/// The slider's own place counts as taken.
const fn slides(place: usize, taken: u8) -> u8 {
    let taken = taken | 1 << place;
    let (mut landings, mut turn) = (0, 1);
    while turn < 8 {
        let mut head = (1_u8 << place).rotate_left(turn);
        loop {
            if taken & head.rotate_left(turn) == 0 {
                landings |= head;
            }
            if taken & head != 0 {
                break;
            }
            head = head.rotate_left(turn);
        }
        // Rotating by 1 steps forwards, and by 7 backwards.
        turn += 6;
    }
    landings & !(1 << place)
}

const fn spread(ranks: usize) -> u64 {
    let (mut squares, mut rank) = (0, 0);
    while rank < 8 {
        squares |= (ranks as u64 >> rank & 1) << (8 * rank);
        rank += 1;
    }
    squares
}
