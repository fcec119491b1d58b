//! The scoring moves, found from where the neighbouring numbers stand.

use std::sync::LazyLock;

use super::figures::{self, is_square_corner};
use super::position::is_straight;
use super::{Numbered, Position, SIZE};
use crate::{Action, Gain, Point, Side};

const SQUARES: usize = SIZE as usize * SIZE as usize;

/// For two corners, the squares that complete a triangle.
static THIRD_CORNERS: LazyLock<Vec<[u128; SQUARES]>> = LazyLock::new(|| {
    let thirds = |a: Point, b: Point| {
        let fits = |&c: &Point| {
            is_square_corner(a, b, c) || is_square_corner(b, c, a) || is_square_corner(c, a, b)
        };
        Point::all(SIZE).filter(fits).fold(0, |all, c| all | 1 << index(c))
    };
    Point::all(SIZE).map(|a| std::array::from_fn(|b| thirds(a, point(b)))).collect()
});

fn index(at: Point) -> usize {
    usize::from(at.rank() * SIZE + at.file())
}

fn point(index: usize) -> Point {
    Point::new(index as u8 % SIZE, index as u8 / SIZE)
}

pub(super) fn find(position: &Position, side: Side) -> Vec<Gain> {
    let mut gains = Vec::new();
    for (from, to) in prospects(position, side) {
        if is_straight(from.to(to)) && position.first_between(from, to).is_none() {
            let (mut after, mut size) = (position.clone(), 0);
            after.carry(from, to);
            figures::score(&after, to, |_, _, points| size += points);
            gains.extend((size > 0).then_some(Gain { action: Action::Move(from, to), size }));
        }
    }
    gains
}

/// Each piece of a side, with each empty square on which it might score.
pub(super) fn prospects(position: &Position, side: Side) -> impl Iterator<Item = (Point, Point)> {
    let pieces = (1..).zip(position.places[side]).filter_map(|(number, at)| Some((number, at?)));
    pieces.flat_map(move |(number, from)| {
        let mut spots = spots(position, Numbered { side, number });
        let squares = std::iter::from_fn(move || {
            let at = (spots != 0).then(|| point(spots.trailing_zeros() as usize))?;
            spots &= spots - 1;
            Some(at)
        });
        squares.filter(|&to| position.at(to).is_none()).map(move |to| (from, to))
    })
}

/// Every square on which a piece would be part of a figure, and some on which it would be void.
fn spots(position: &Position, piece: Numbered) -> u128 {
    let corners = &*THIRD_CORNERS;
    // The own piece, and then the enemy's.
    let both = |offset: i8| {
        let index = usize::from((piece.number - 1).wrapping_add_signed(offset));
        [piece.side, !piece.side].map(|side| position.places[side].get(index).copied().flatten())
    };
    let bit = |at: Option<Point>| at.map_or(0, |at| 1 << index(at));
    let mut spots = 0;
    for [near, far] in [[-1, -2], [-1, 1], [1, 2]] {
        let (nears, fars) = (both(near), both(far));
        for (one, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (Some(a), Some(b)) = (nears[one], fars[other]) else { continue };
            let step = b.to(a);
            if !is_straight(step) {
                continue;
            }
            if one != other {
                spots |= corners[index(a)][index(b)];
            }
            // Any colours may do in a line, because it can go on beyond these three.
            if near != -far {
                spots |= bit(a.step(step, SIZE));
            } else if step[0] % 2 == 0 && step[1] % 2 == 0 {
                spots |= bit(b.step(step.map(|distance| distance / 2), SIZE));
            }
        }
    }
    // The other numbers of a square, in order round it.
    for offsets in [[1, 2, 3], [1, 2, -1], [1, -2, -1], [-3, -2, -1]] {
        let [befores, opposites, afters] = offsets.map(both);
        for opposite in opposites.into_iter().flatten() {
            for before in befores.into_iter().flatten().filter(|at| is_straight(at.to(opposite))) {
                for after in afters.into_iter().flatten() {
                    if is_square_corner(before, opposite, after) {
                        spots |= bit(before.step(opposite.to(after), SIZE));
                    }
                }
            }
        }
    }
    spots
}

/// Whether the piece that has just moved could be part of a figure.
pub(super) fn might_score(position: &Position, moved: Point) -> bool {
    position.at(moved).is_some_and(|piece| spots(position, piece) >> index(moved) & 1 == 1)
}
