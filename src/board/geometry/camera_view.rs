//! A camera's view of a board, and the projection between the board and the picture.

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

/// The distance from every camera to its target.
pub const DISTANCE: f32 = 20.0;
/// The vertical field of view of the orbiting camera.
pub const FOV: f32 = 28_f32.to_radians();
const EYE: Vec3 = vec3(0.0, 0.0, DISTANCE);

/// A board's transform relative to a fixed camera, and that camera's projection. Picture
/// coordinates run from -1 to 1 on both axes, with y up.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CameraView {
    /// From the board's local space to a space centred on the camera's target.
    pub transform: Transform,
    /// The picture's width over its height.
    pub aspect: f32,
    pub fov: f32,
}

impl Default for CameraView {
    fn default() -> Self {
        Self { transform: Transform::IDENTITY, aspect: 1.0, fov: FOV }
    }
}

impl CameraView {
    /// The view from a camera with this position and orientation in the board's space.
    pub fn from_eye(eye: Vec3, orientation: Quat, scale: f32, aspect: f32, fov: f32) -> Self {
        let (rotation, scale) = (orientation.inverse(), Vec3::splat(scale));
        let transform = Transform { translation: EYE - rotation * eye * scale, rotation, scale };
        Self { transform, aspect, fov }
    }

    /// Where the camera is, in the board's own space.
    pub fn eye(&self) -> Vec3 {
        self.transform.rotation.inverse() * (EYE - self.transform.translation)
            / self.transform.scale
    }

    /// The distance from the camera to its target, in squares.
    pub fn range(&self) -> f32 {
        DISTANCE / self.transform.scale.x
    }

    /// The same board, turned over so that it is seen from the opposite side.
    pub fn opposite(self) -> Self {
        let rotation = Quat::from_rotation_x(std::f32::consts::PI) * self.transform.rotation;
        Self { transform: self.transform.with_rotation(rotation), ..self }
    }

    /// Where a place in the board's space is in the picture, unless it is behind the camera.
    pub fn project(&self, place: Vec3) -> Option<Vec2> {
        let seen = self.transform * place - EYE;
        (seen.z < 0.0).then(|| seen.xy() / -seen.z / self.slopes())
    }

    /// Whether a sphere in the board's space may intersect the view frustum.
    pub fn in_frustum(&self, centre: Vec3, radius: f32) -> bool {
        let (seen, slopes) = (self.transform * centre - EYE, self.slopes());
        let slack = radius * self.transform.scale.x * (1.0 + slopes * slopes).map(f32::sqrt);
        seen.xy().abs().cmple(slopes * -seen.z + slack).all()
    }

    /// The ray through a place in the picture, for a camera that looks at `target`.
    pub fn ray(&self, target: Vec3, place: Vec2) -> Option<Ray3d> {
        Some(Ray3d::new(target + EYE, Dir3::new(self.direction(place)).ok()?))
    }

    /// The way from the camera through a place in the picture, as far as a depth of 1.
    pub fn direction(&self, place: Vec2) -> Vec3 {
        (place * self.slopes()).extend(-1.0)
    }

    /// Half of the picture's size, at a distance of 1.
    fn slopes(&self) -> Vec2 {
        vec2(self.aspect, 1.0) * (self.fov / 2.0).tan()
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
