//! The geometry of the view from on the board: the torus as an endless plane, with a camera on it.

use std::f32::consts::FRAC_PI_2;

use bevy::math::vec3;
use bevy::prelude::*;

use super::lens::{DISTANCE, Lens};
use super::surface::Surface;

pub const FIELD: f32 = 48_f32.to_radians();
/// A whole board fits from this pitch up, and no man hides the square behind him.
pub const PITCH: f32 = 56_f32.to_radians();
/// The lowest pitch, at which the horizon shows.
pub const LOWEST: f32 = 0.3;
/// The squares from the eye to the man that it stands behind.
const BEHIND: f32 = 4.4;
/// From overhead, the eye is this many boards away.
const OVERHEAD: f32 = 1.35;
/// Nothing shows that is this many squares further off than what the camera looks at.
const SIGHT: f32 = 22.0;

/// How a board stands before a camera that is on it, at this pitch.
pub fn view(rotation: Quat, pitch: f32, size: f32) -> Transform {
    let rise = EaseFunction::SmoothStep.sample_clamped(f32::inverse_lerp(LOWEST, PITCH, pitch));
    let scale = DISTANCE / BEHIND.lerp(OVERHEAD * size, rise);
    // From behind a man the eye looks at his head, and from above at the board.
    let translation = rotation * Vec3::NEG_Y * (1.0 - rise) * scale;
    Transform { translation, rotation, scale: Vec3::splat(scale) }
}

/// The pitch for a tilt from 0, behind a man, to 1, overhead.
pub fn pitch(tilt: f32) -> f32 {
    LOWEST.lerp(FRAC_PI_2, tilt)
}

/// How far the wood runs on beyond the sheet's edges. Fully spread, it ends in the fog.
pub fn overhang(surface: &Surface) -> f32 {
    surface.spread.powi(3) * (4.0 * surface.topology.period.max_element() + SIGHT)
}

/// How far a board that cannot slide over its sheet is moved under the camera, as one walks on it.
pub fn walked(surface: &Surface) -> Vec3 {
    let topology = surface.topology;
    // Two boards on, even a twisted board is as it was.
    let laps = topology.along_glued((surface.slide / topology.period / 2.0).round());
    let way = surface.slide - 2.0 * laps * topology.period;
    if topology.is_torus() { Vec3::ZERO } else { vec3(way.x, 0.0, -way.y) }
}

/// The squares from the eye at which the fog begins, and at which it hides everything.
pub fn haze(lens: &Lens, surface: &Surface) -> [f32; 2] {
    let lifted = (1.0 - surface.spread) * SIGHT;
    [1.25 * lens.range() + 2.0, 1.25 * lens.range() + SIGHT].map(|squares| squares + lifted)
}

/// The copies of a ball on the sheet that show: each one's tile, and how far it is moved in space.
pub fn copies(
    lens: Lens,
    surface: &Surface,
    centre: Vec3,
    radius: f32,
) -> impl Iterator<Item = (IVec2, Vec3)> + use<> {
    let (eye, range) = (lens.eye(), haze(&lens, surface)[1] + radius);
    let (topology, around_eye) =
        (surface.topology, Rect::from_center_half_size(eye.xz(), Vec2::splat(range)));
    let shifts = topology.copies(Rect::from_corners(centre.xz(), centre.xz()), around_eye);
    shifts
        .map(move |shift| {
            ((shift / topology.period).round().as_ivec2(), vec3(shift.x, 0.0, shift.y))
        })
        .filter(move |&(_, by)| {
            eye.distance(centre + by) < range && lens.takes_in(centre + by, radius)
        })
}
