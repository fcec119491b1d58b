//! The path of a thread that is pulled taut, and kept on the surface: a geodesic.

use bevy::prelude::*;

use crate::board::Surface;

/// The path begins as one segment, and is subdivided this many times.
const HALVINGS: u8 = 5;
/// The relaxation sweeps over all joints after each subdivision.
const SWEEPS: u8 = 50;
/// The factor of successive over-relaxation, which speeds up convergence.
const OVER_RELAXATION: f32 = 1.6;
/// The step of the finite differences.
const DIFFERENCE: f32 = 0.01;

/// A step in board coordinates, scaled by the surface's local stretch.
fn stretched(surface: &Surface, from: Vec2, to: Vec2) -> Vec2 {
    (to - from) * surface.under(from.midpoint(to)).stretch
}

/// A path's length in space.
pub fn length(surface: &Surface, path: &[Vec2]) -> f32 {
    path.windows(2).map(|pair| stretched(surface, pair[0], pair[1]).length()).sum()
}

/// The straight line in board coordinates, with as many segments as [`taut`] returns.
pub fn straight(from: Vec2, to: Vec2) -> Vec<Vec2> {
    let segments = 1_u8 << HALVINGS;
    (0..=segments).map(|joint| from.lerp(to, f32::from(joint) / f32::from(segments))).collect()
}

/// The geodesic between two places. Each segment is a spring, and the joints are relaxed to
/// minimise their energy, from coarse to fine because fine segments converge slowly.
pub fn taut(surface: &Surface, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let mut path = vec![from, to];
    for halving in 0..HALVINGS {
        let halves = path.windows(2).flat_map(|pair| [pair[0], pair[0].midpoint(pair[1])]);
        path = halves.chain([to]).collect();
        // Two or four segments are too long for their midpoints' stretch to represent them.
        for _ in 0..if halving < 2 { 0 } else { SWEEPS } {
            for joint in 1..path.len() - 1 {
                path[joint] = relaxed(surface, [path[joint - 1], path[joint], path[joint + 1]]);
            }
        }
    }
    path
}

/// One of Newton's steps for the middle one of three joints.
fn relaxed(surface: &Surface, [before, joint, after]: [Vec2; 3]) -> Vec2 {
    let energy = |at: Vec2| {
        stretched(surface, before, at).length_squared()
            + stretched(surface, at, after).length_squared()
    };
    let slope = Vec2::AXES.map(|axis| {
        (energy(joint + axis * DIFFERENCE) - energy(joint - axis * DIFFERENCE)) / (2.0 * DIFFERENCE)
    });
    let stiffness = 4.0 * surface.under(joint).stretch.powf(2.0);
    joint - (OVER_RELAXATION * Vec2::from(slope) / stiffness).clamp_length_max(0.2)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{place, ring, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        /// On any surface of revolution, a geodesic keeps its radius times the cosine of its slope.
        #[test]
        fn the_thread_keeps_clairauts_relation_and_is_the_shorter(from in place(), squares in 1_f32..4.0) {
            let (ring, to) = (ring(), from + squares);
            let thread = taut(&ring, from, to);
            prop_assert!(length(&ring, &thread) < length(&ring, &straight(from, to)));
            let kept = |pair: &[Vec2]| {
                let radius = ring.under(pair[0].midpoint(pair[1])).stretch.x;
                radius * stretched(&ring, pair[0], pair[1]).normalize().x
            };
            let first = kept(&thread[..2]);
            prop_assert!(thread.windows(2).all(|pair| (kept(pair) / first - 1.0).abs() < 0.05));
        }

        #[test]
        fn on_the_tube_the_thread_is_the_straight_line(from in place(), squares in 1_f32..4.0) {
            let (tube, to) = (Surface { morph: 0.5, ..ring() }, from + squares);
            let pairs = taut(&tube, from, to).into_iter().zip(straight(from, to));
            prop_assert!(pairs.into_iter().all(|(thread, line)| thread.distance(line) < 0.01));
        }
    }
}
