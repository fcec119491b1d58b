//! The meshes of the bowls, and the stones in them.

use bevy::light::NotShadowCaster;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_content::BoardSet;

use super::body::thickness;
use crate::base::Quality;
use crate::board::model::bowls::{Dish, FLOOR, STONE_SIZE};
use crate::board::model::state::BoardState;
use crate::board::render::material::{BoardMaterial, Lighting};
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::render::quality::ActiveQuality;
use crate::board::render::{BoardAssets, piece_meshes};

/// The stones in one of a view's dishes, as one mesh.
#[derive(Component)]
pub struct StonePile {
    /// The index into [`BoardState::dishes`].
    pub dish: usize,
    /// The number of stones in the mesh, once that has been built.
    pub stones: Option<u8>,
    set: BoardSet,
}

/// A dish's body, or its stones.
#[derive(Component)]
pub struct OnTable;

impl Dish {
    fn body(self) -> Mesh {
        let top = self.height();
        let outside = [(0.8, 0.0), (0.93, 0.2 * top), (1.0, 0.6 * top), (0.99, top - 0.03)];
        let inside =
            [(0.96, top), (0.92, top - 0.03), (0.9, 0.55 * top), (0.78, FLOOR), (0.0, FLOOR)];
        let profile: Vec<_> = outside.into_iter().chain(inside).map(Vec2::from).collect();
        MeshBuilder::lathe(&profile, 36).textured(|at| 0.5 + vec2(at.x + 0.3 * at.y, at.z) * 0.2)
    }

    fn stones(self, set: BoardSet) -> Mesh {
        let placed = self.heap().enumerate().map(|(serial, at)| {
            let stone = match set {
                BoardSet::Village => piece_meshes::pebble(serial, 14),
                _ => piece_meshes::stone(14),
            };
            let up = vec3(-0.3 * at.x, 1.0, -0.3 * at.z).normalize();
            let rotation = Quat::from_rotation_arc(Vec3::Y, up);
            stone.moved(Transform { translation: at, rotation, scale: Vec3::splat(STONE_SIZE) })
        });
        MeshBuilder::default().with(placed).mesh()
    }
}

/// Gives a view its dishes, still empty.
pub fn spawn(
    view: &mut EntityCommands,
    state: &BoardState,
    set: BoardSet,
    meshes: &mut Assets<Mesh>,
    (art, mut finish): (&BoardAssets, impl FnMut() -> Handle<BoardMaterial>),
) {
    for (index, dish) in state.dishes().enumerate() {
        let on_table = Transform::from_xyz(dish.centre.x, -thickness(state, set), -dish.centre.y)
            .with_scale(Vec3::splat(dish.radius));
        view.with_child((
            OnTable,
            Mesh3d(meshes.add(dish.body())),
            MeshMaterial3d(finish()),
            on_table,
        ));
        let material =
            MeshMaterial3d(art.material((set, state.colours[dish.side], Lighting::Usual)).clone());
        let pile = StonePile { dish: index, stones: None, set };
        view.with_child((OnTable, pile, material, on_table, Visibility::default()));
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
                let mesh = Mesh3d(meshes.add(dish.stones(heap.set)));
                commands.entity(entity).insert((mesh, Visibility::Inherited));
            }
            None => {}
        }
    }
}

/// At low quality the table takes no cast shadow, so a dish's would show only as a patch on the board.
pub fn limit_shadows(
    mut commands: Commands,
    things: Query<(Entity, Ref<OnTable>)>,
    quality: Res<ActiveQuality>,
) {
    for (entity, _) in things.iter().filter(|(_, it)| it.is_added() || quality.is_changed()) {
        match quality.0 {
            Quality::Low => commands.entity(entity).insert(NotShadowCaster),
            _ => commands.entity(entity).remove::<NotShadowCaster>(),
        };
    }
}
