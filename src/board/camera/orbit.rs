//! The orbit camera. The camera itself is fixed, and the board is rotated and scaled instead.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::Grid;

use super::close_up::CloseUp;
use super::ride::Ride;
use super::rig;
use crate::base::{Redraw, Settings};
use crate::board::geometry::camera_view::{CameraView, FOV};
use crate::board::geometry::embedding::Embedding;
use crate::board::geometry::plane;
use crate::board::geometry::surface::Surface;
use crate::board::model::stage::Stage;
use crate::board::model::state::BoardState;
use crate::board::model::view::{Arrangement, ViewChange};

const TABLE_PITCH: f32 = 60_f32.to_radians();
const RING_PITCH: f32 = 40_f32.to_radians();
/// The default yaw, which puts the file seam just left of the front and shows the kings in profile.
const RING_YAW: f32 = 112.5_f32.to_radians();
/// The yaw in play, which puts the middle of a chessboard's king's file in front.
const FIGHT_YAW: f32 = -22.5_f32.to_radians();
/// The half extent on screen of a rolled board with its pieces, as a fraction of the board's size.
const TUBE_ROOM: Vec2 = vec2(0.6125, 0.5125);
const RING_ROOM: Vec2 = vec2(0.76, 0.52);
/// Stones lie low, so their ring can be larger.
const STONE_RING_ROOM: Vec2 = vec2(0.58, 0.46);
/// The extra half extent that a tube needs halfway through bending into a ring.
const BENDING_ROOM: f32 = 0.1125;
const RADIANS_PER_PIXEL: f32 = 0.007;
/// The fraction of its angular speed that a released board keeps after a second.
const COASTING: f32 = 0.02;
const SWING_SECONDS: f32 = 0.6;

/// A view's rotation and zoom, relative to the defaults.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Yaw and pitch.
    pub turn: Vec2,
    /// The base-2 logarithm of the zoom factor.
    zoom: f32,
    /// The angular velocity, in radians a second.
    spin: Vec2,
    /// The fraction of the half turn still to animate after the board was flipped.
    swing: f32,
    pub is_dragged: bool,
}

impl Orbit {
    /// The default angles, zoomed out a little so that nothing is cropped.
    pub const DISTANT: Self =
        Self { turn: Vec2::ZERO, zoom: -0.08, spin: Vec2::ZERO, swing: 0.0, is_dragged: false };

    pub fn turn_by(&mut self, yaw: f32) {
        self.turn.x = (self.turn.x + yaw) % (2.0 * PI);
    }

    /// Converts a screen direction to the sheet. They differ only in the first-person view.
    pub fn heading(&self, surface: &Surface, way: Vec2) -> Vec2 {
        if surface.spread > 0.0 { Vec2::from_angle(-self.turn.x).rotate(way) } else { way }
    }

    /// The file or the rank that an arrow points along most nearly, on the sheet.
    pub fn step(&self, surface: &Surface, arrow: Vec2) -> Vec2 {
        let quarters = (self.turn.x / FRAC_PI_2).round();
        Self { turn: Vec2::X * quarters * FRAC_PI_2, ..*self }.heading(surface, arrow).round()
    }

    /// The first-person camera's tilt, from 0 (behind a piece) to 1 (overhead).
    pub fn tilt(&self) -> f32 {
        f32::inverse_lerp(plane::LOWEST, FRAC_PI_2, plane::PITCH + self.turn.y).clamp(0.0, 1.0)
    }

    /// Turns and scales a board so that it fills a picture of this aspect.
    pub fn camera_view(&self, state: &BoardState, surface: &Surface, aspect: f32) -> CameraView {
        let (curl, bend) = surface.stages();
        // The flat board's half extent on screen, with its pieces.
        let table = (state.bounds().half_size() * vec2(1.2, 0.99))
            .max(state.extent() * vec2(0.55, 0.475))
            + if surface.topology.wraps() { vec2(0.1, 0.25) } else { Vec2::ZERO };
        let size = state.size().max_element();
        let ring = if state.layout.grid == Grid::Squares { RING_ROOM } else { STONE_RING_ROOM };
        // Seen from higher up, a ring is taller.
        let ring = ring * vec2(1.0, 1.0 + 0.35 * self.turn.y.clamp(0.0, 0.7));
        let rolled = surface.embedding().map_or(ring * size, Embedding::half_extent);
        let room = table.lerp(TUBE_ROOM * size, curl).lerp(rolled, bend)
            + BENDING_ROOM * size * (4.0 * bend * (1.0 - bend));
        let half_height = rig::half_height();
        let fit = (vec2(aspect, 1.0) * half_height / room).min_element();
        let Vec2 { x: yaw, y: pitch } = default_angles(surface) + self.turn;
        let swing = PI * EaseFunction::SmoothStep.sample_clamped(self.swing);
        let rotation = Quat::from_rotation_x(pitch) * Quat::from_rotation_y(yaw + swing);
        // Perspective enlarges the near edge, so the board is raised to look centred.
        let raised = Vec3::Y
            * 0.55_f32.lerp(if surface.style.faces_fight { 0.75 } else { 0.3 }, curl)
            * fit
            * room.y
            / half_height;

        let mut standing = plane::view(rotation, pitch, size);
        standing.translation = standing * plane::walked(surface);
        let (share, zoom) =
            (EaseFunction::SmoothStep.sample_clamped(surface.spread), self.zoom.exp2());
        let view = Transform {
            rotation,
            scale: Vec3::splat(fit).lerp(standing.scale, share) * zoom,
            translation: raised.lerp(standing.translation * zoom, share),
        };
        CameraView { transform: view, aspect, fov: FOV.lerp(plane::FOV, share) }
    }
}

/// The shape of the area that a view fills: its width over its height.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Aspect(pub f32);

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    stage: Single<(&mut Orbit, &Surface), With<Stage>>,
    (time, settings, arrangement): (Res<Time>, Res<Settings>, Res<Arrangement>),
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
            // Adds the angular velocity that coasts to a stop after about this angle.
            ViewChange::Nudge(radians) => orbit.spin += *radians * -COASTING.ln(),
            ViewChange::Zoom(by) if *arrangement != Arrangement::Tiles => {
                orbit.zoom = (orbit.zoom + by).clamp(-0.8, 1.1)
            }
            ViewChange::Tilt(tilt) => orbit.turn.y = plane::pitch(*tilt) - plane::PITCH,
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
    let lowest = if surface.morph > 0.0 { -FRAC_PI_2 } else { plane::LOWEST };
    let usual = default_angles(surface).y;
    orbit.turn.y = orbit.turn.y.clamp(lowest - usual, FRAC_PI_2 - usual);
    shown.set_if_neq(orbit);
}

fn default_angles(surface: &Surface) -> Vec2 {
    let (curl, bend) = surface.stages();
    let rolled = surface.embedding().and_then(Embedding::default_angles);
    let Vec2 { x: yaw, y: pitch } = rolled
        .unwrap_or(vec2(if surface.style.faces_fight { FIGHT_YAW } else { RING_YAW }, RING_PITCH));
    let ring_yaw = if surface.files_first { FRAC_PI_2 - yaw } else { yaw };
    // A tube is seen a little from its end, so that it shows as one.
    let tube_yaw = if surface.files_first { -0.9 } else { 0.45 };
    vec2(
        (tube_yaw * curl).lerp(ring_yaw, bend),
        TABLE_PITCH.lerp(plane::PITCH, surface.spread).lerp(RING_PITCH.lerp(pitch, bend), curl),
    )
}

/// Updates each view's [`CameraView`] and transform.
pub fn update_views(
    mut views: Query<(
        (&BoardState, &Surface, &Orbit, &Aspect, Has<Stage>),
        &mut CameraView,
        &mut Transform,
    )>,
    (ride, close_up): (Res<Ride>, Res<CloseUp>),
) {
    for ((state, surface, orbit, aspect, is_stage), mut camera, mut transform) in &mut views {
        let usual = orbit.camera_view(state, surface, aspect.0);
        camera.set_if_neq(if is_stage {
            ride.camera_view(close_up.camera_view(usual, surface), surface)
        } else {
            usual
        });
        // Other views keep their x offset, which puts each in front of its own camera.
        let aside = if is_stage { 0.0 } else { transform.translation.x };
        let translation = camera.transform.translation + Vec3::X * aside;
        transform.set_if_neq(camera.transform.with_translation(translation));
    }
}
