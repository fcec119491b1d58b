//! Which parts of the surface the camera can see.

use bevy::prelude::*;

use super::camera_view::CameraView;
use super::surface::Surface;

/// The cells per axis of the coarse occluder mesh that rays are tested against.
const CELLS: u32 = 16;
/// Hits closer than this many squares are ignored, since the occluder only approximates the
/// surface.
const CLEARANCE: f32 = 0.7;
/// The sine of 15°. A square seen at a flatter angle counts as hidden.
pub const GRAZING: f32 = 0.26;

/// Tests whether places on a surface are visible from one camera.
#[derive(Default)]
pub struct Occlusion {
    pub surface: Surface,
    pub camera: CameraView,
    cells: Vec<Cell>,
}

/// A quad of the occluder, with a bounding sphere that rejects most rays early.
struct Cell {
    middle: Vec3,
    radius_squared: f32,
    corners: [Vec3; 4],
}

impl Cell {
    fn new(corners: [Vec3; 4]) -> Self {
        let middle = corners.iter().sum::<Vec3>() / 4.0;
        let distances = corners.iter().map(|corner| corner.distance_squared(middle));
        Self { middle, radius_squared: 1.01 * distances.fold(0.0, f32::max), corners }
    }

    fn hides(&self, origin: Vec3, direction: Vec3, clearance: f32) -> bool {
        let [a, b, c, d] = self.corners;
        let is_met =
            |triangle| distance_to(triangle, origin, direction).is_some_and(|d| d > clearance);
        (self.middle - origin).cross(direction).length_squared() <= self.radius_squared
            && [[a, b, c], [a, c, d]].iter().any(is_met)
    }
}

impl Occlusion {
    pub fn new(surface: Surface, camera: CameraView) -> Self {
        let frames = surface.grid(CELLS, surface.topology.period);
        let cell = |i, j| {
            Cell::new(
                [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
                    .map(|(i, j)| frames(i, j).position),
            )
        };
        let places = (0..CELLS).flat_map(|i| (0..CELLS).map(move |j| (i, j)));
        let cells = places.filter(|_| surface.morph > 0.0).map(|(i, j)| cell(i, j));
        Self { surface, camera, cells: cells.collect() }
    }

    /// The sine of the angle at which a place on the board is seen, or 0 if it is hidden or out of
    /// the picture.
    pub fn visibility(&self, board: Vec2) -> f32 {
        let frame = self.surface.under(board);
        let towards = (self.camera.eye() - frame.position).normalize();
        let (sine, clearance) =
            (frame.normal.dot(towards), CLEARANCE * self.surface.topology.coarseness());
        let sine = if self.surface.embedding().is_some() { sine.abs() } else { sine };
        let hides = |cell: &Cell| cell.hides(frame.position, towards, clearance);
        let is_seen = sine > 0.0
            && self.camera.in_frustum(frame.position, 0.0)
            && !self.cells.iter().any(hides);
        if is_seen { sine } else { 0.0 }
    }

    pub fn is_visible(&self, board: Vec2) -> bool {
        self.visibility(board) > 0.0
    }

    pub fn is_clickable(&self, board: Vec2) -> bool {
        self.visibility(board) >= GRAZING
    }
}

/// The distance along a ray to a two-sided triangle (Möller–Trumbore).
fn distance_to(&[a, b, c]: &[Vec3; 3], origin: Vec3, direction: Vec3) -> Option<f32> {
    let (one, other, from) = (b - a, c - a, origin - a);
    let p = direction.cross(other);
    let scale = one.dot(p).recip();
    let u = Some(from.dot(p) * scale).filter(|u| (0.0..=1.0).contains(u))?;
    let q = from.cross(one);
    let v = direction.dot(q) * scale;
    (v >= 0.0 && u + v <= 1.0).then(|| other.dot(q) * scale)
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;

    use super::*;
    use crate::board::geometry::surface::tests::ring;

    fn squares() -> impl Iterator<Item = Vec2> {
        (0..64_u8).map(|square| vec2((square % 8).into(), (square / 8).into()))
    }

    #[test]
    fn half_of_the_ring_shows_from_the_usual_place() {
        let turn = Quat::from_rotation_x(40_f32.to_radians())
            * Quat::from_rotation_y(112.5_f32.to_radians());
        let camera = CameraView { transform: Transform::from_rotation(turn), ..default() };
        let occlusion = Occlusion::new(ring(), camera);
        assert_eq!(squares().filter(|&square| occlusion.is_visible(square)).count(), 32);
    }
}
