//! The geometry of the first-person view, in which a glued board tiles an endless plane.

use std::f32::consts::FRAC_PI_2;

use bevy::math::vec3;
use bevy::prelude::*;

use super::camera_view::{CameraView, DISTANCE};
use super::surface::{Surface, smoothstep};

pub const FOV: f32 = 60_f32.to_radians();
/// The default pitch. The board fills the lower half of the picture, and the horizon is at its top.
pub const PITCH: f32 = 34_f32.to_radians();
/// The lowest pitch, just behind a piece.
pub const LOWEST: f32 = 0.3;
/// The distance from the eye to the piece that it stands behind, in squares.
const BEHIND: f32 = 3.8;
/// The eye's distance in boards, at the default pitch and from overhead.
const RANGES: [f32; 2] = [1.5, 1.1];
/// How far beyond the middle of the board the eye looks at the default pitch, in boards.
const AHEAD: f32 = 0.16;
/// The draw distance beyond the camera's target, in squares.
const DRAW_DISTANCE: f32 = 17.0;

/// The board's transform for the first-person camera at this pitch.
pub fn view(rotation: Quat, pitch: f32, size: f32) -> Transform {
    let rise = smoothstep(f32::inverse_lerp(LOWEST, PITCH, pitch));
    let climb = smoothstep(f32::inverse_lerp(PITCH, FRAC_PI_2, pitch));
    let scale = DISTANCE / BEHIND.lerp(RANGES[0].lerp(RANGES[1], climb) * size, rise);
    // At a low pitch the camera looks at the top of a piece, and at a high one at the board.
    let target = vec3(0.0, 1.0 - rise, -AHEAD * size * rise * (1.0 - climb));
    let translation = Quat::from_rotation_x(pitch) * -target * scale;
    Transform { translation, rotation, scale: Vec3::splat(scale) }
}

/// The pitch for a tilt from 0 (behind a piece) to 1 (overhead).
pub fn pitch(tilt: f32) -> f32 {
    LOWEST.lerp(FRAC_PI_2, tilt)
}

/// How far the wood runs on beyond the sheet's edges. Fully spread, it ends in the fog.
pub fn overhang(surface: &Surface) -> f32 {
    surface.spread.powi(3) * (4.0 * surface.topology.period.max_element() + DRAW_DISTANCE)
}

/// The translation that stands in for [`Surface::slide`] on boards other than the torus.
pub fn walked(surface: &Surface) -> Vec3 {
    let topology = surface.topology;
    // Even a twisted board repeats after two periods.
    let laps = topology.along_glued((surface.slide / topology.period / 2.0).round());
    let way = surface.slide - 2.0 * laps * topology.period;
    if topology.is_torus() { Vec3::ZERO } else { vec3(way.x, 0.0, -way.y) }
}

/// The distances from the eye, in squares, at which the fog begins and becomes opaque.
pub fn fog_range(camera: &CameraView, surface: &Surface) -> [f32; 2] {
    let lifted = (1.0 - surface.spread) * DRAW_DISTANCE;
    [1.25 * camera.range() + 2.0, 1.25 * camera.range() + DRAW_DISTANCE]
        .map(|squares| squares + lifted)
}

/// The tile and the translation of each visible copy of a bounding sphere on the sheet.
pub fn copies(
    camera: CameraView,
    surface: &Surface,
    centre: Vec3,
    radius: f32,
) -> impl Iterator<Item = (IVec2, Vec3)> + use<> {
    let (eye, range) = (camera.eye(), fog_range(&camera, surface)[1] + radius);
    let (topology, around_eye) =
        (surface.topology, Rect::from_center_half_size(eye.xz(), Vec2::splat(range)));
    let shifts = topology.copies(Rect::from_corners(centre.xz(), centre.xz()), around_eye);
    shifts
        .map(move |shift| {
            ((shift / topology.period).round().as_ivec2(), vec3(shift.x, 0.0, shift.y))
        })
        .filter(move |&(_, by)| {
            eye.distance(centre + by) < range && camera.in_frustum(centre + by, radius)
        })
}
