//! Squares as bits, and a table of the geometry of every pair of them.

use std::sync::LazyLock;

use super::SIZE;
use super::figures::is_square_corner;
use super::position::{is_straight, walk};
use crate::Point;

const SQUARES: usize = SIZE as usize * SIZE as usize;
/// The index of a square that is off the board, or of a piece that is missing.
pub(super) const NOWHERE: u8 = SQUARES as u8;

/// The geometry of two squares. It is empty unless they share a rank, file or diagonal.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub between: u128,
    /// The squares that complete a triangle.
    pub corners: u128,
    /// The start and length of this pair's entries in `Tables::thirds`.
    triangles: (u16, u8),
    pub is_straight: bool,
    pub middle: u8,
    /// The three ways to extend the pair to a figure of four: a line, or a square on either side.
    /// Each has the squares of the two numbers before the pair, and of the two after it.
    pub tracks: [[u8; 4]; 3],
}

/// The third corner of a triangle, and the squares on its three sides.
pub(super) struct Third {
    pub corner: u128,
    pub sides: u128,
}

pub(super) struct Tables {
    thirds: Vec<Third>,
    pairs: Box<[[Pair; SQUARES + 1]; SQUARES + 1]>,
    /// For each square, those in line with it.
    pub lines: [u128; SQUARES + 1],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut thirds = Vec::new();
    let row = |a| std::array::from_fn(|b| Pair::new(a, b as u8, &mut thirds));
    let pairs: Vec<[Pair; SQUARES + 1]> = (0..=NOWHERE).map(row).collect();
    let in_line =
        |a: usize| (0..NOWHERE).filter(|&b| pairs[a][usize::from(b)].is_straight).map(bit).sum();
    let lines = std::array::from_fn(in_line);
    Tables { thirds, pairs: pairs.try_into().ok().expect("there is a row for each square"), lines }
});

impl Tables {
    #[inline(always)]
    pub fn thirds(&self, pair: &Pair) -> &[Third] {
        &self.thirds[pair.triangles.0.into()..][..pair.triangles.1.into()]
    }

    #[inline(always)]
    pub fn pair(&self, a: u8, b: u8) -> &Pair {
        &self.pairs[usize::from(a)][usize::from(b)]
    }
}

#[inline(always)]
pub(super) fn index(at: Option<Point>) -> u8 {
    at.map_or(NOWHERE, |at| at.rank() * SIZE + at.file())
}

#[inline(always)]
pub(super) fn point(index: u8) -> Point {
    Point::new(index % SIZE, index / SIZE)
}

/// [`NOWHERE`] has no bit.
#[inline(always)]
pub(super) fn bit(index: u8) -> u128 {
    // Reading a table is quicker than shifting two words.
    static BITS: [u128; 256] = {
        let (mut bits, mut index) = ([0; 256], 0);
        while index < SQUARES {
            bits[index] = 1 << index;
            index += 1;
        }
        bits
    };
    BITS[usize::from(index)]
}

#[inline(always)]
pub(super) fn squares(mut bits: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(index)
    })
}

fn between(from: Point, to: Point) -> u128 {
    let way = walk(from, from.to(to).map(i8::signum)).take_while(|&at| at != to);
    way.map(|at| bit(index(Some(at)))).sum()
}

impl Pair {
    const NOTHING: Self = Self {
        between: 0,
        corners: 0,
        triangles: (0, 0),
        is_straight: false,
        middle: NOWHERE,
        tracks: [[NOWHERE; 4]; 3],
    };

    fn new(a: u8, b: u8, thirds: &mut Vec<Third>) -> Self {
        if a == b || a.max(b) == NOWHERE || !is_straight(point(a).to(point(b))) {
            return Self::NOTHING;
        }
        let (a, b) = (point(a), point(b));
        let ([x, y], first) = (a.to(b), thirds.len());
        let fits = |&c: &Point| {
            is_square_corner(a, b, c) || is_square_corner(b, c, a) || is_square_corner(c, a, b)
        };
        thirds.extend(Point::all(SIZE).filter(fits).map(|c| Third {
            corner: bit(index(Some(c))),
            sides: between(a, b) | between(b, c) | between(c, a),
        }));
        let from = |at: Point, step| index(at.step(step, SIZE));
        let line = [
            from(a, [-2 * x, -2 * y]),
            from(a, [-x, -y]),
            from(b, [x, y]),
            from(b, [2 * x, 2 * y]),
        ];
        let square = |hand| [from(b, hand), from(a, hand), from(b, hand), from(a, hand)];
        Self {
            between: between(a, b),
            corners: thirds[first..].iter().map(|third| third.corner).sum(),
            triangles: (first as u16, (thirds.len() - first) as u8),
            is_straight: true,
            middle: if x % 2 == 0 && y % 2 == 0 { from(a, [x / 2, y / 2]) } else { NOWHERE },
            tracks: [line, square([-y, x]), square([y, -x])],
        }
    }

    /// The square before the first on their line.
    #[inline(always)]
    pub fn before(&self) -> u8 {
        self.tracks[0][1]
    }

    /// The square after the second.
    #[inline(always)]
    pub fn after(&self) -> u8 {
        self.tracks[0][2]
    }
}
