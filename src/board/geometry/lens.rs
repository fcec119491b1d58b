//! How a board stands before a camera, and so where its places are in the picture.

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

/// From a camera to the place that it looks at.
pub const DISTANCE: f32 = 20.0;
/// The field of view, from top to bottom, for a board that is seen from outside.
pub const FIELD: f32 = 28_f32.to_radians();
const EYE: Vec3 = vec3(0.0, 0.0, DISTANCE);

/// A board as one camera sees it. The picture runs from -1 to 1 each way, with y up.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// From the board's own space to that round the camera's target.
    pub view: Transform,
    /// The picture's width over its height.
    pub aspect: f32,
    pub field: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { view: Transform::IDENTITY, aspect: 1.0, field: FIELD }
    }
}

impl Lens {
    /// The lens of a camera at `eye` in the board's space, turned by `attitude`.
    pub fn from_eye(eye: Vec3, attitude: Quat, scale: f32, aspect: f32, field: f32) -> Self {
        let (rotation, scale) = (attitude.inverse(), Vec3::splat(scale));
        let view = Transform { translation: EYE - rotation * eye * scale, rotation, scale };
        Self { view, aspect, field }
    }

    /// Where the camera is, in the board's own space.
    pub fn eye(&self) -> Vec3 {
        self.view.rotation.inverse() * (EYE - self.view.translation) / self.view.scale
    }

    /// From the camera to its target, in squares.
    pub fn range(&self) -> f32 {
        DISTANCE / self.view.scale.x
    }

    /// The same board, turned over so that it is seen from the opposite side.
    pub fn opposite(self) -> Self {
        let rotation = Quat::from_rotation_x(std::f32::consts::PI) * self.view.rotation;
        Self { view: self.view.with_rotation(rotation), ..self }
    }

    /// Where a place in the board's space is in the picture, unless it is behind the camera.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let seen = self.view * place - EYE;
        (seen.z < 0.0).then(|| seen.xy() / -seen.z / self.slopes())
    }

    /// Whether any of a ball in the board's space may be in the picture.
    pub fn takes_in(&self, centre: Vec3, radius: f32) -> bool {
        let (seen, slopes) = (self.view * centre - EYE, self.slopes());
        let slack = radius * self.view.scale.x * (1.0 + slopes * slopes).map(f32::sqrt);
        seen.xy().abs().cmple(slopes * -seen.z + slack).all()
    }

    /// The ray through a place in the picture, for a camera that looks at `target`.
    pub fn ray(&self, target: Vec3, place: Vec2) -> Option<Ray3d> {
        Some(Ray3d::new(target + EYE, Dir3::new((place * self.slopes()).extend(-1.0)).ok()?))
    }

    /// Half of the picture's size, at a distance of 1.
    fn slopes(&self) -> Vec2 {
        vec2(self.aspect, 1.0) * (self.field / 2.0).tan()
    }
}

/// A place in a picture that fills `area`, on screen.
pub fn to_screen(area: Rect, place: Vec2) -> Vec2 {
    area.center() + place * vec2(1.0, -1.0) * area.half_size()
}

/// A place on screen, in a picture that fills `area`.
pub fn to_picture(area: Rect, screen: Vec2) -> Vec2 {
    (screen - area.center()) * vec2(1.0, -1.0) / area.half_size()
}
