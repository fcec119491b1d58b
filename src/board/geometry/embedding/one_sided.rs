//! The Möbius band and the Klein bottle. Each glues the two ends of x with a twist.
//!
//! A place is on a sheet of some `size`, whose middle is the origin. The sheet first curls, and
//! then bends until its ends meet.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

use crate::board::geometry::surface::{arc, smoothstep};

/// The radius of the band's middle line, and its width.
const BAND_RADIUS: f32 = 3.2;
const BAND_WIDTH: f32 = 4.0;
/// Squares to a unit of the bottle's formula, and the middle of what that formula gives.
const BOTTLE_SCALE: f32 = 0.31;
const BOTTLE_MIDDLE: Vec2 = vec2(-0.5, 1.5);
/// The share of the bottle that is nearly straight. The tube becomes that, and then grows the rest.
const BELLY: f32 = 0.35;

/// As with paper: the strip is given half a turn, and then its ends are brought round.
pub fn mobius(place: Vec2, size: Vec2, curl: f32, bend: f32) -> Vec3 {
    let length = size.x.lerp(TAU * BAND_RADIUS, bend);
    let (along, back, heading) = arc(place.x / size.x * length, TAU * bend / length);
    let inward = vec3(-heading.y, 0.0, -heading.x);
    let lean = Vec2::from_angle(FRAC_PI_2.lerp(PI * place.x / size.x, curl));
    let aside = place.y * 1_f32.lerp(BAND_WIDTH / size.y, curl);
    vec3(along, 0.0, BAND_RADIUS * bend - back) + aside * (lean.x * Vec3::Y + lean.y * inward)
}

/// The sheet closes into a tube. One end bends back through the wall, and meets the other from
/// inside.
pub fn klein(place: Vec2, size: Vec2, curl: f32, bend: f32) -> Vec3 {
    let (radius, angles) = (size.y / TAU, TAU * place / size);
    let (depth, drop, _) = arc(place.y, curl / radius);
    let tube = vec3(place.x, curl * radius - drop, -depth);
    tube.lerp(bottle(PI + angles.x * BELLY.lerp(1.0, bend), angles.y), smoothstep(2.5 * bend))
}

/// The classic bottle, lying on its side. `u` runs from 0 to a whole turn along it, and `v` round
/// it.
fn bottle(u: f32, v: f32) -> Vec3 {
    let radius = 4.0 - 2.0 * u.cos();
    let core = vec2(6.0 * u.cos() * (1.0 + u.sin()), 16.0 * u.sin());
    let level = core - radius * v.sin() * Vec2::from_angle(u.min(PI)) - BOTTLE_MIDDLE;
    vec3(-level.y, radius * v.cos(), -level.x) * BOTTLE_SCALE
}
