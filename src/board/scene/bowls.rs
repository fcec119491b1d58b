//! The meshes of the bowls, their lids, and the stones in them.

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

use crate::board::model::bowls::{Dish, STONE_SIZE};
use crate::board::model::state::BoardState;
use crate::board::render::material::BoardMaterial;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::render::{BoardAssets, piece_meshes};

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

/// The stones in one of a view's dishes, as one mesh.
#[derive(Component)]
pub struct StonePile {
    /// The index into [`BoardState::dishes`].
    pub dish: usize,
    /// The number of stones in the mesh, once that has been built.
    pub stones: Option<u8>,
}

impl Dish {
    fn on_table(self) -> Transform {
        Transform::from_xyz(self.centre.x, -0.6 * self.radius, -self.centre.y)
            .with_scale(Vec3::splat(self.radius))
    }

    fn wood(self) -> Mesh {
        let profile = if self.is_lid { &LID[..] } else { &BOWL[..] };
        let profile: Vec<_> = profile.iter().copied().map(Vec2::from).collect();
        MeshBuilder::lathe(&profile, 36).textured(|at| 0.5 + vec2(at.x + 0.3 * at.y, at.z) * 0.2)
    }

    fn stones(self) -> Mesh {
        let stone = piece_meshes::stone(14);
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
    (art, mut wood): (&BoardAssets, impl FnMut() -> Handle<BoardMaterial>),
) {
    for (index, dish) in state.dishes().enumerate() {
        view.with_child((Mesh3d(meshes.add(dish.wood())), MeshMaterial3d(wood()), dish.on_table()));
        let material = MeshMaterial3d(art.material(state.colours[dish.side]));
        let pile = StonePile { dish: index, stones: None };
        view.with_child((pile, material, dish.on_table(), Visibility::default()));
    }
}

/// Rebuilds a pile's mesh when its number of stones changes.
pub fn fill(
    mut commands: Commands,
    views: Query<&BoardState, Changed<BoardState>>,
    mut heaps: Query<(Entity, &mut StonePile, &ChildOf)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (entity, mut heap, view) in &mut heaps {
        let dish = views.get(view.parent()).ok().and_then(|state| state.dishes().nth(heap.dish));
        match dish.filter(|dish| heap.stones.replace(dish.stones) != Some(dish.stones)) {
            // Bevy rejects an empty mesh, and never again draws an entity whose mesh was removed.
            Some(Dish { stones: 0, .. }) => _ = commands.entity(entity).insert(Visibility::Hidden),
            Some(dish) => {
                let mesh = Mesh3d(meshes.add(dish.stones()));
                commands.entity(entity).insert((mesh, Visibility::Inherited));
            }
            None => {}
        }
    }
}
