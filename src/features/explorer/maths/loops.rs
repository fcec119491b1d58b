//! Closed paths on the torus: drawing one, pulling it tight, and how it winds.

use std::f32::consts::TAU;

use bevy::math::vec2;
use bevy::prelude::*;

use super::PERIOD;
use crate::board::Topology;

/// The distance between the samples of a drawn path, in squares.
const SPACING: f32 = 0.2;
/// The most samples in a drawn path, which is fifty times across the board.
const MOST_PLACES: usize = 2_000;

/// Extends a path to the nearest periodic copy of `place`, so that it continues across a seam.
pub fn extend(path: &mut Vec<Vec2>, place: Vec2) {
    let Some(&last) = path.last() else { return path.push(place) };
    let way = Topology::torus(PERIOD).shortest_way(last, place);
    if way.length() >= SPACING && path.len() < MOST_PLACES {
        join(path, last + way);
    }
}

/// Joins the end of a path to its beginning, by the shortest way.
pub fn close(path: &mut Vec<Vec2>) {
    if let (Some(&first), Some(&last)) = (path.first(), path.last()) {
        join(path, first + Topology::torus(PERIOD).shift_towards(first, last));
    }
}

fn join(path: &mut Vec<Vec2>, to: Vec2) {
    let from = path[path.len() - 1];
    let parts = (from.distance(to) / SPACING).round().max(1.0);
    path.extend((1..=parts as u16).map(|part| from.lerp(to, f32::from(part) / parts)));
}

/// A loop, pulled this far towards the straight line with the same winding, from 0 to 1. One that
/// does not wind has no such line, and shrinks to a point.
pub fn pulled(path: &[Vec2], share: f32) -> Vec<Vec2> {
    let [first, .., last] = path else { return path.into() };
    let along = |index: usize| (last - first) * index as f32 / (path.len() - 1) as f32;
    let strays = path.iter().enumerate().map(|(index, place)| place - along(index));
    let start = strays.sum::<Vec2>() / path.len() as f32;
    path.iter().enumerate().map(|(index, place)| place.lerp(start + along(index), share)).collect()
}

/// How often a loop crosses the file seam, and the rank seam. A crossing back undoes one.
pub fn winding(path: &[Vec2]) -> IVec2 {
    let torus = Topology::torus(PERIOD);
    let on_board: Vec<_> = path.iter().map(|&place| torus.reduce(place)).collect();
    let pairs = on_board.iter().zip(on_board.iter().cycle().skip(1));
    pairs.map(|(&from, &to)| (torus.shift_towards(to, from) / PERIOD).round().as_ivec2()).sum()
}

/// A wandering loop that winds so often each way.
pub fn example(winding: IVec2) -> Vec<Vec2> {
    let place = |step: u8| {
        let turn = TAU * f32::from(step) / 160.0;
        let (straight, ripple) = (winding.as_vec2() * PERIOD * turn / TAU, (5.0 * turn).sin());
        let wander = match winding.as_vec2().try_normalize() {
            Some(way) => way.perp() * (0.8 * (2.0 * turn).sin() + 0.45 * ripple),
            None => Vec2::from_angle(turn) * (1.3 + 0.3 * ripple),
        };
        vec2(1.0, 1.0) + straight + wander
    };
    (0..=160).map(place).collect()
}

/// How often a straight closed path runs over itself: the greatest common factor of its windings.
pub fn laps([p, q]: [u8; 2]) -> u8 {
    if q == 0 { p } else { laps([q, p % q]) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{place, seeded};

    /// A loop drawn in strokes of up to three squares, each wrapped onto the board.
    fn drawn() -> impl Strategy<Value = (Vec<Vec2>, Vec2)> {
        (place(), prop::collection::vec(place(), 2..40)).prop_map(|(start, strokes)| {
            let (mut path, mut hand) = (vec![start], start);
            for stroke in strokes {
                hand += stroke * 0.75;
                extend(&mut path, Topology::torus(PERIOD).reduce(hand));
            }
            let travelled = path[path.len() - 1] - start;
            close(&mut path);
            (path, travelled)
        })
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn winding_numbers_survive_the_pulling((path, travelled) in drawn(), share in 0_f32..=1.0) {
            let expected = (travelled / PERIOD).round().as_ivec2();
            prop_assert_eq!(winding(&path), expected);
            prop_assert_eq!(winding(&pulled(&path, share)), expected);
        }

        #[test]
        fn a_tight_loop_is_a_point_or_as_short_as_its_winding_allows((path, _) in drawn()) {
            let length: f32 = pulled(&path, 1.0).windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            prop_assert!((length - (winding(&path).as_vec2() * PERIOD).length()).abs() < 0.01);
        }
    }

    #[test]
    fn an_example_winds_as_it_was_asked_to() {
        for asked in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::new(2, 1)] {
            assert_eq!(winding(&example(asked)), asked);
        }
        assert_eq!([[2, 3], [4, 6], [0, 3], [5, 0]].map(laps), [1, 2, 3, 5]);
    }
}
