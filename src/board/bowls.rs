//! The bowls beside a board with lines, which hold the stones in hand, and their lids, which hold
//! those captured.

use std::f32::consts::TAU;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_rules::{Grid, Side};

use super::art::material::BoardMaterial;
use super::art::mesh_builder::MeshBuilder;
use super::art::{Art, men};
use super::state::BoardState;

/// What a bowl shows in a game whose stones never run out.
const PLENTY: u8 = 14;
/// A stone's size in a dish whose radius is 1.
pub const STONE_SIZE: f32 = 0.6;
/// The profiles of a bowl and of its upturned lid, for a radius of 1.
const BOWL: [(f32, f32); 11] = [
    (0.55, 0.0),
    (0.82, 0.12),
    (0.97, 0.34),
    (1.0, 0.55),
    (0.97, 0.7),
    (0.93, 0.73),
    (0.89, 0.7),
    (0.88, 0.46),
    (0.8, 0.32),
    (0.6, 0.28),
    (0.0, 0.28),
];
const LID: [(f32, f32); 8] = [
    (0.6, 0.1),
    (0.9, 0.22),
    (1.0, 0.42),
    (0.96, 0.45),
    (0.91, 0.42),
    (0.84, 0.31),
    (0.6, 0.28),
    (0.0, 0.28),
];

/// A side's stones that are off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Supply {
    pub in_hand: u8,
    /// The enemy's stones that it has taken.
    pub captured: u8,
}

/// A bowl or a lid. Its place is on the sheet, so that it stays put when the board is turned round.
#[derive(Clone, Copy)]
pub struct Dish {
    pub centre: Vec2,
    pub radius: f32,
    /// Whose stones are in it, and how many.
    pub side: Side,
    pub stones: u8,
    is_lid: bool,
}

/// The stones in one of a view's dishes, as one mesh.
#[derive(Component)]
pub struct Heap {
    /// Its place among [`BoardState::dishes`].
    pub dish: usize,
    /// How many its mesh has, once it has one.
    pub stones: Option<u8>,
}

impl BoardState {
    pub fn bowl(&self, side: Side) -> Option<Dish> {
        let half = self.bounds().half_size();
        let radius = 0.17 * half.max_element();
        let centre = vec2(
            (half.x + 1.25 * radius) * if side == Side::First { 1.0 } else { -1.0 },
            0.55 * half.y,
        );
        let stones = self.supplies.map_or(PLENTY, |supplies| supplies[side].in_hand);
        let has_bowls = !self.topology.wraps() && self.layout.grid != Grid::Squares;
        has_bowls.then_some(Dish { centre, radius, side, stones, is_lid: false })
    }

    /// Where `side` keeps the stones that it has captured, in a game that has captures.
    pub fn lid(&self, side: Side) -> Option<Dish> {
        let (bowl, stones) = (self.bowl(side)?, self.supplies?[side].captured);
        let centre = bowl.centre - vec2(0.0, 2.4 * bowl.radius);
        Some(Dish { centre, side: !side, stones, is_lid: true, ..bowl })
    }

    pub fn dishes(&self) -> impl Iterator<Item = Dish> {
        Side::BOTH.into_iter().flat_map(|side| [self.bowl(side), self.lid(side)]).flatten()
    }

    /// The size of the board with its bowls.
    pub fn extent(&self) -> Vec2 {
        let size = self.bounds().size();
        self.bowl(Side::First).map_or(size, |bowl| size.with_x(2.0 * (bowl.centre.x + bowl.radius)))
    }
}

impl Dish {
    /// Each stone's place, for a radius of 1 and with y up. They lie in layers of seven, so that
    /// a few can be counted and many make a heap.
    pub fn heap(self) -> impl Iterator<Item = Vec3> {
        (0..self.stones).map(|index| {
            let (layer, place) = (f32::from(index / 7), index % 7);
            let reach = if place == 0 { 0.04 * layer } else { (0.55 - 0.06 * layer).max(0.3) };
            let at = Vec2::from_angle(TAU * (f32::from(place) + 0.5 * layer) / 6.0 + 0.3) * reach;
            vec3(at.x, 0.28 + 0.15 * layer, at.y)
        })
    }

    fn on_table(self) -> Transform {
        Transform::from_xyz(self.centre.x, -0.6 * self.radius, -self.centre.y)
            .with_scale(Vec3::splat(self.radius))
    }

    fn wood(self) -> Mesh {
        let profile = if self.is_lid { &LID[..] } else { &BOWL[..] };
        let profile: Vec<_> = profile.iter().copied().map(Vec2::from).collect();
        MeshBuilder::turned(&profile, 36).textured(|at| 0.5 + vec2(at.x + 0.3 * at.y, at.z) * 0.2)
    }

    fn stones(self) -> Mesh {
        let stone = men::stone(14);
        let placed = self.heap().map(|at| {
            let leaning =
                Quat::from_rotation_arc(Vec3::Y, vec3(-0.3 * at.x, 1.0, -0.3 * at.z).normalize());
            stone.clone().moved(Transform {
                translation: at,
                rotation: leaning,
                scale: Vec3::splat(STONE_SIZE),
            })
        });
        MeshBuilder::default().with(placed).mesh()
    }
}

/// Gives a view its dishes, still empty.
pub fn spawn(
    view: &mut EntityCommands,
    state: &BoardState,
    meshes: &mut Assets<Mesh>,
    (art, mut wood): (&Art, impl FnMut() -> Handle<BoardMaterial>),
) {
    for (index, dish) in state.dishes().enumerate() {
        view.with_child((Mesh3d(meshes.add(dish.wood())), MeshMaterial3d(wood()), dish.on_table()));
        let coat = MeshMaterial3d(art.body(state.colours[dish.side]));
        view.with_child((
            Heap { dish: index, stones: None },
            coat,
            dish.on_table(),
            Visibility::default(),
        ));
    }
}

/// Makes each heap anew when its count has changed.
pub fn fill(
    mut commands: Commands,
    views: Query<&BoardState, Changed<BoardState>>,
    mut heaps: Query<(Entity, &mut Heap, &ChildOf)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, mut heap, view) in &mut heaps {
        let dish = views.get(view.parent()).ok().and_then(|state| state.dishes().nth(heap.dish));
        match dish.filter(|dish| heap.stones.replace(dish.stones) != Some(dish.stones)) {
            // The renderer takes no empty mesh, and draws nothing more of an entity that has lost one.
            Some(Dish { stones: 0, .. }) => _ = commands.entity(entity).insert(Visibility::Hidden),
            Some(dish) => {
                let mesh = Mesh3d(meshes.add(dish.stones()));
                commands.entity(entity).insert((mesh, Visibility::Inherited));
            }
            None => {}
        }
    }
}
