//! The Clifford torus. It lies unstretched on the sphere in four dimensions, and is seen by
//! stereographic projection, which keeps angles and circles. Turning it in the fourth dimension
//! turns the picture inside out.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU};

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

use crate::board::geometry::surface::{Surface, TWIST};

/// The tube's radius, in squares.
const SCALE: f32 = 1.9;
/// Half way, the surface passes through infinity. Nothing further out than this is drawn.
const BOUND: f32 = 6.4;

/// The position for fractions `shares` along and round the tube, everted by `turned` from 0 to 1.
/// At 0, each square faces the same way as on the ordinary ring.
pub fn place(shares: Vec2, turned: f32) -> Vec3 {
    let [u, v] = [TAU * shares.x, TAU * shares.y + TWIST + FRAC_PI_2]
        .map(|angle| Vec2::from_angle(angle) * FRAC_1_SQRT_2);
    let turn = Vec2::from_angle(FRAC_PI_2 * turned);
    let Vec2 { x: c, y: d } = turn.rotate(vec2(u.x, v.x));
    // The picture is turned as far, so that it ends up lying as it began.
    let Vec2 { x: a, y: b } = turn.rotate(vec2(u.y, v.y));
    vec3(a, b, c) * SCALE / (1.0 - d).max(1e-5)
}

/// Clamps a position to [`BOUND`], which gives the clipped surface a clean edge.
pub fn bounded(place: Vec3) -> Vec3 {
    place.clamp_length_max(BOUND)
}

/// Whether a position is drawn, rather than clipped during the eversion.
pub fn is_within_bounds(surface: &Surface, place: Vec3) -> bool {
    !surface.is_everting() || place.length() < BOUND - 0.01
}

/// Pieces scale with their squares. They vanish as the eversion begins, or they would end up
/// inside.
pub fn piece_scale(square: f32, turned: f32) -> f32 {
    ((0.55 * square).clamp(0.5, 1.35) * (1.0 - 6.0 * turned)).max(0.001)
}

pub fn half_extent(turned: f32) -> Vec2 {
    vec2(6.0, 4.5).lerp(Vec2::splat(1.08 * BOUND), (1.6 * (PI * turned).sin()).min(1.0))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{place as anywhere, seeded};

    /// Early or late in the turn, while all of the surface is near.
    fn turned() -> impl Strategy<Value = f32> {
        prop_oneof![Just(0.0), Just(1.0), 0_f32..0.2, 0.8_f32..1.0]
    }

    /// Places along the whole straight line through a place on the sheet.
    fn line(through: Vec2, way: Vec2, turned: f32) -> Vec<Vec3> {
        (0..240_u8)
            .map(|step| place(through / 8.0 + way * f32::from(step) / 240.0, turned))
            .collect()
    }

    /// The centre and the axis of the circle through three of a line's places.
    fn circle(line: &[Vec3]) -> (Vec3, Vec3) {
        let (a, b) = (line[80] - line[0], line[160] - line[0]);
        let axis = a.cross(b);
        let towards = (b * a.length_squared() - a * b.length_squared()).cross(axis);
        (line[0] + towards / (2.0 * axis.length_squared()), axis.normalize())
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn angles_are_kept(at in anywhere(), turned in turned(), one in 0_f32..TAU, between in 0.1_f32..3.0) {
            let heading = |angle| {
                let step = Vec2::from_angle(angle) * 0.001;
                place(at / 8.0 + step, turned) - place(at / 8.0 - step, turned)
            };
            prop_assert!((heading(one).angle_between(heading(one + between)) - between).abs() < 0.01);
        }

        #[test]
        fn diagonals_are_plane_circles(at in anywhere(), turned in turned(), rises in any::<bool>()) {
            let line = line(at, vec2(1.0, if rises { 1.0 } else { -1.0 }), turned);
            let (centre, axis) = circle(&line);
            for &place in &line {
                prop_assert!((place - centre).dot(axis).abs() < 0.01);
                prop_assert!((place.distance(centre) - line[0].distance(centre)).abs() < 0.01);
            }
        }

        #[test]
        fn parallel_diagonals_are_linked_once(at in anywhere(), apart in 1..8_u8) {
            let [one, other] = [at, at + Vec2::X * f32::from(apart)].map(|at| line(at, Vec2::ONE, 0.0));
            let (centre, axis) = circle(&one);
            let is_above = |place: &Vec3| (*place - centre).dot(axis) > 0.0;
            let through_disc = other.iter().zip(other.iter().cycle().skip(1)).filter(|(from, to)| {
                is_above(from) != is_above(to) && from.distance(centre) < one[0].distance(centre)
            });
            prop_assert_eq!(through_disc.count(), 1);
        }

        #[test]
        fn inside_out_the_ranks_and_the_files_have_changed_places(at in anywhere()) {
            // A circle round the hole has its centre on the upright axis.
            let goes_round = |way, turned| circle(&line(at, way, turned)).0.xz().length() < 0.01;
            prop_assert!(goes_round(Vec2::X, 0.0) && !goes_round(Vec2::Y, 0.0));
            prop_assert!(goes_round(Vec2::Y, 1.0) && !goes_round(Vec2::X, 1.0));
        }
    }
}
