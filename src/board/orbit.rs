//! Turning and scaling a board before its camera.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::math::vec2;
use bevy::prelude::*;

use super::state::BoardState;
use super::surface::Surface;
use super::view::ViewChange;
use super::{Stage, camera};
use crate::base::{Redraw, Settings};

const TABLE_PITCH: f32 = 60_f32.to_radians();
const RING_PITCH: f32 = 40_f32.to_radians();
/// It puts the file seam left of nearest, and the kings in profile.
const RING_YAW: f32 = 112.5_f32.to_radians();
/// Half the room on screen that a rolled board takes with its pieces, as a share of its size.
const TUBE_ROOM: Vec2 = vec2(0.6125, 0.5125);
const RING_ROOM: Vec2 = vec2(0.7875, 0.55);
/// Half way through its bend, a tube swings out this much further.
const BENDING_ROOM: f32 = 0.1125;
const RADIANS_PER_PIXEL: f32 = 0.007;
/// The share of its speed that a released board keeps after a second.
const COASTING: f32 = 0.02;
const SWING_SECONDS: f32 = 0.6;

/// How the player has turned a view from its usual aspect.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Yaw and pitch.
    turn: Vec2,
    /// In doublings.
    zoom: f32,
    /// In radians a second.
    spin: Vec2,
    /// The share of a half turn that is left, after the board was turned round.
    swing: f32,
    pub is_dragged: bool,
}

impl Orbit {
    /// The usual aspect from a little further off, for a picture that must not be cropped.
    pub const DISTANT: Self =
        Self { turn: Vec2::ZERO, zoom: -0.08, spin: Vec2::ZERO, swing: 0.0, is_dragged: false };

    pub fn turn_by(&mut self, yaw: f32) {
        self.turn.x = (self.turn.x + yaw) % (2.0 * PI);
    }
}

/// The shape of the area that a view fills: its width over its height.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Aspect(pub f32);

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&mut Orbit, &Surface), With<Stage>>,
    (time, settings): (Res<Time>, Res<Settings>),
    mut redraw: ResMut<Redraw>,
) {
    let (mut shown, surface) = stage.into_inner();
    let (mut orbit, seconds) = (*shown, time.delta_secs().max(0.001));
    let mut dragged = Vec2::ZERO;
    if orbit.swing > 0.0 {
        orbit.swing = (orbit.swing - seconds / SWING_SECONDS).max(0.0);
        redraw.request();
    }
    for change in changes.read() {
        match change {
            ViewChange::Drag(pixels) => {
                dragged += *pixels * RADIANS_PER_PIXEL;
                orbit.is_dragged = true;
            }
            ViewChange::LetGo => {
                orbit.is_dragged = false;
                orbit.spin *= if settings.reduced_motion { 0.0 } else { 1.0 };
            }
            ViewChange::Flip if surface.morph == 0.0 && !settings.reduced_motion => {
                orbit.swing = 1.0
            }
            ViewChange::Nudge(radians) if settings.reduced_motion => dragged += *radians,
            // A key gives the push that coasts about this far.
            ViewChange::Nudge(radians) => orbit.spin += *radians * -COASTING.ln(),
            ViewChange::Zoom(by) => orbit.zoom = (orbit.zoom + by).clamp(-0.8, 1.1),
            ViewChange::Reset => orbit = Orbit::default(),
            _ => {}
        }
    }
    orbit.turn += dragged;
    if orbit.is_dragged {
        // A frame without movement, or a long pause, leaves little speed to coast with.
        let weight = (seconds * 25.0).min(1.0);
        orbit.spin = orbit.spin.lerp(dragged / seconds, weight).clamp_length_max(6.0);
    } else {
        let kept = COASTING.powf(seconds);
        orbit.turn += orbit.spin * (kept - 1.0) / COASTING.ln();
        orbit.spin *= kept;
    }
    if orbit.spin.length() < 0.03 {
        orbit.spin = Vec2::ZERO;
    } else {
        redraw.request();
    }
    let lowest = if surface.morph > 0.0 { -FRAC_PI_2 } else { 0.3 };
    let usual = usual_aspect(surface).y;
    orbit.turn.y = orbit.turn.y.clamp(lowest - usual, FRAC_PI_2 - usual);
    shown.set_if_neq(orbit);
}

/// The yaw and pitch at which a board is first seen.
fn usual_aspect(surface: &Surface) -> Vec2 {
    let (curl, bend) = surface.stages();
    let ring_yaw = if surface.files_first { FRAC_PI_2 - RING_YAW } else { RING_YAW };
    // A tube is seen a little from its end, so that it shows as one.
    let tube_yaw = if surface.files_first { -0.9 } else { 0.45 };
    vec2((tube_yaw * curl).lerp(ring_yaw, bend), TABLE_PITCH.lerp(RING_PITCH, curl))
}

/// Turns and scales each board so that it fills its view.
pub fn aim(mut views: Query<(&BoardState, &Surface, &Orbit, &Aspect, &mut Transform)>) {
    for (state, surface, orbit, aspect, mut transform) in &mut views {
        let (curl, bend) = surface.stages();
        // Half the room that the board takes on screen, with its pieces.
        let table = (state.bounds().half_size() * vec2(1.2, 0.99)).max(state.extent() * 0.475)
            + if surface.topology.wraps() { vec2(0.1, 0.25) } else { Vec2::ZERO };
        let size = state.size().max_element();
        let room = table.lerp(TUBE_ROOM * size, curl).lerp(RING_ROOM * size, bend)
            + BENDING_ROOM * size * (4.0 * bend * (1.0 - bend));
        let half_height = camera::half_height();
        let fit = (vec2(aspect.0, 1.0) * half_height / room).min_element();
        let Vec2 { x: yaw, y: pitch } = usual_aspect(surface) + orbit.turn;
        let swing = PI * EaseFunction::SmoothStep.sample_clamped(orbit.swing);
        let aimed = Transform {
            rotation: Quat::from_rotation_x(pitch) * Quat::from_rotation_y(yaw + swing),
            scale: Vec3::splat(fit * orbit.zoom.exp2()),
            // Perspective makes a table's near edge hang low.
            translation: transform
                .translation
                .with_y(0.55_f32.lerp(0.3, curl) * fit * room.y / half_height),
        };
        transform.set_if_neq(aimed);
    }
}
