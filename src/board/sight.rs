//! Which parts of the surface the camera can see.

use bevy::math::vec2;
use bevy::prelude::*;

use super::body::BoardPoint;
use super::state::spot;
use super::surface::Surface;
use super::{Stage, camera};

/// The cells each way in the coarse copy of the surface that rays are tested against.
const CELLS: u32 = 16;
/// The coarse copy strays from the surface, so nothing this close to a place can hide it.
const CLEARANCE: f32 = 0.7;
/// A square seen at a flatter angle than this sine, 15°, is as good as hidden.
const GRAZING: f32 = 0.26;

/// The stage as its camera sees it.
#[derive(Resource, Default)]
pub struct Sight {
    surface: Surface,
    eye: Vec3,
    cells: Vec<Cell>,
}

/// A point that cannot be seen well enough to be clicked.
#[derive(Component)]
pub struct Hidden;

/// A cell of the coarse copy, in a ball that most rays can be seen to miss.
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

    fn hides(&self, origin: Vec3, direction: Vec3) -> bool {
        let [a, b, c, d] = self.corners;
        let is_met =
            |triangle| distance_to(triangle, origin, direction).is_some_and(|d| d > CLEARANCE);
        (self.middle - origin).cross(direction).length_squared() <= self.radius_squared
            && [[a, b, c], [a, c, d]].iter().any(is_met)
    }
}

impl Sight {
    fn new(surface: Surface, eye: Vec3) -> Self {
        let frames = surface.grid(CELLS, surface.topology.period);
        let cell = |i, j| {
            Cell::new(
                [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)]
                    .map(|(i, j)| frames(i, j).position),
            )
        };
        let places = (0..CELLS).flat_map(|i| (0..CELLS).map(move |j| (i, j)));
        let cells = places.filter(|_| surface.morph > 0.0).map(|(i, j)| cell(i, j));
        Self { surface, eye, cells: cells.collect() }
    }

    /// The sine of the angle at which a place on the sheet is seen, or 0 if it is hidden.
    fn clarity(&self, sheet: Vec2) -> f32 {
        let frame = self.surface.at(self.surface.wrap(sheet));
        let towards = (self.eye - frame.position).normalize();
        let sine = frame.normal.dot(towards);
        let hides = |cell: &Cell| cell.hides(frame.position, towards);
        if sine <= 0.0 || self.cells.iter().any(hides) { 0.0 } else { sine }
    }

    /// Whether a place on the board shows at all.
    pub fn shows(&self, board: Vec2) -> bool {
        self.clarity(self.surface.unwrapped(board)) > 0.0
    }

    /// The nearest slide from `slide`, by whole squares, that shows these places on the board best.
    /// Each matters `decay` times as much as the one before.
    pub(super) fn slide_to_show(&self, slide: Vec2, places: &[Vec2], decay: f32) -> Vec2 {
        let unslid: Vec<_> = places
            .iter()
            .map(|&place| self.surface.unwrapped(place) - self.surface.slide)
            .collect();
        if unslid.iter().all(|&place| self.clarity(place + slide) >= GRAZING) {
            return slide;
        }
        // Turning the ring disturbs less than rolling the tube, which changes the army on top.
        let tube = if self.surface.files_first { Vec2::X } else { Vec2::Y };
        let effort = 0.03 + 0.06 * tube;
        let merit = |by: Vec2| {
            let clarities = unslid.iter().map(|&place| self.clarity(place + slide.round() + by));
            let seen = clarities
                .map(|clarity| if clarity < GRAZING { 0.0 } else { 1.0 + 0.4 * clarity.min(0.6) });
            let rolled = self.surface.wrap(slide.round() + by).dot(tube).abs();
            let weights = std::iter::successors(Some(2.0), |weight| Some(weight * decay));
            seen.zip(weights).map(|(seen, weight)| seen * weight).sum::<f32>()
                - by.abs().dot(effort)
                - 0.2 * rolled
        };
        let [files, ranks] = self
            .surface
            .topology
            .period
            .to_array()
            .map(|period| (1 - period as i8) / 2..=period as i8 / 2);
        let shifts = files.flat_map(|x| ranks.clone().map(move |y| vec2(x.into(), y.into())));
        let best = shifts.map(|by| (by, merit(by))).max_by(|a, b| a.1.total_cmp(&b.1));
        slide.round() + best.map_or(Vec2::ZERO, |(by, _)| by)
    }
}

/// How far along a ray it meets a triangle, from either side (Möller and Trumbore).
fn distance_to(&[a, b, c]: &[Vec3; 3], origin: Vec3, direction: Vec3) -> Option<f32> {
    let (one, other, from) = (b - a, c - a, origin - a);
    let p = direction.cross(other);
    let scale = one.dot(p).recip();
    // Most triangles are missed already here.
    let u = Some(from.dot(p) * scale).filter(|u| (0.0..=1.0).contains(u))?;
    let q = from.cross(one);
    let v = direction.dot(q) * scale;
    (v >= 0.0 && u + v <= 1.0).then(|| other.dot(q) * scale)
}

pub fn update(
    mut commands: Commands,
    stage: Single<
        (&Surface, &Transform, &Children),
        (With<Stage>, Or<(Changed<Surface>, Changed<Transform>)>),
    >,
    points: Query<(Entity, &BoardPoint, Has<Hidden>)>,
    mut sight: ResMut<Sight>,
) {
    let (surface, view, children) = *stage;
    *sight = Sight::new(*surface, camera::eye(view));
    for (entity, point, was_hidden) in points.iter_many(children) {
        match (
            was_hidden,
            surface.morph > 0.0 && sight.clarity(surface.unwrapped(spot(point.0))) < GRAZING,
        ) {
            (false, true) => drop(commands.entity(entity).insert(Hidden)),
            (true, false) => drop(commands.entity(entity).remove::<Hidden>()),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::surface::tests::{ring, seeded, torus};

    fn eye() -> Vec3 {
        Quat::from_rotation_y(-112.5_f32.to_radians())
            * Quat::from_rotation_x(-40_f32.to_radians())
            * Vec3::Z
            * 20.0
    }

    #[test]
    fn half_of_the_ring_shows_from_the_usual_place() {
        let sight = Sight::new(ring(), eye());
        let squares = (0..64_u8).map(|square| vec2((square % 8).into(), (square / 8).into()));
        assert_eq!(squares.filter(|&square| sight.shows(square)).count(), 32);
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn any_square_can_be_slid_into_sight(surface in torus(), file in 0..8_u8, rank in 0..8_u8) {
            let (sight, square) = (Sight::new(surface, eye()), vec2(file.into(), rank.into()));
            let slid = Surface { slide: sight.slide_to_show(surface.slide, &[square], 1.0), ..surface };
            prop_assert!(sight.clarity(slid.unwrapped(square)) >= GRAZING);
        }
    }
}
