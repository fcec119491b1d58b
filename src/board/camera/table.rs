//! The table under the stage, in the pool of a lamp. Only the pool is drawn: its rings are laid out
//! in the picture, and cast onto the table's plane.

use std::f32::consts::TAU;

use bevy::light::NotShadowCaster;
use bevy::math::vec2;
use bevy::prelude::*;

use super::rig::KEY_LIGHT;
use crate::board::geometry::camera_view::{CameraView, DISTANCE};
use crate::board::geometry::surface::{Surface, smoothstep};
use crate::board::model::stage::Stage;
use crate::board::model::state::BoardState;
use crate::board::render::finish::{Finish, Finishes, Part};
use crate::board::render::material::BoardMaterial;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::scene::body::thickness;
use crate::ui::UiTheme;

const RINGS: u32 = 12;
const SIDES: u32 = 32;
/// The pool's reach, where the picture's edges are at 1.
const REACH: Vec2 = vec2(1.3, 1.42);
/// The fraction of that reach which is fully lit.
const CORE: f32 = 0.45;
/// The furthest that a ray goes. Beyond it, and from underneath, the pool is a plain backdrop.
const FURTHEST: f32 = 2.2 * DISTANCE;
/// The width of the table's texture, in boards.
const TEXTURE_BOARDS: f32 = 3.4;
/// How far the table lies below a ring, in boards. The tallest piece clears it.
const BELOW_RING: f32 = 0.43;
/// The radii between which the painted shadow fades out, in boards.
const SHADOW: [f32; 2] = [0.25, 0.68];

#[derive(Component)]
#[require(NotShadowCaster)]
pub struct Table;

pub fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let pool = meshes.add(pool(&CameraView::default(), 0.0, 1.0));
    commands.spawn((Table, Mesh3d(pool), MeshMaterial3d::<BoardMaterial>::default()));
}

pub fn update(
    stage: Single<(Ref<BoardState>, Ref<Surface>, Ref<CameraView>), With<Stage>>,
    table: Single<(&Mesh3d, &mut MeshMaterial3d<BoardMaterial>, &mut Visibility), With<Table>>,
    (mut meshes, mut finishes, theme): (ResMut<Assets<Mesh>>, Finishes, Res<UiTheme>),
) {
    let ((state, surface, camera), (mesh, mut material, mut visibility)) =
        (stage.into_inner(), table.into_inner());
    if !(state.is_changed() || surface.is_changed() || camera.is_changed()) {
        return;
    }
    let (set, size) = (theme.set_for(state.set), state.size().max_element());
    material.set_if_neq(MeshMaterial3d(finishes.material(Finish(set, Part::Table))));
    // In the first-person view the board itself reaches the horizon.
    visibility.set_if_neq(if surface.spread < 0.5 {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
    let drop = thickness(&state, set).lerp(BELOW_RING * size, smoothstep(4.0 * surface.morph));
    if let Some(mut mesh) = meshes.get_mut(mesh) {
        *mesh = pool(&camera, drop, size);
    }
}

/// The pool on a plane `drop` squares below a board of `size` squares.
fn pool(camera: &CameraView, drop: f32, size: f32) -> Mesh {
    let (view, eye, width) = (camera.transform, camera.eye(), TEXTURE_BOARDS * size);
    let to_light = view.rotation.inverse() * KEY_LIGHT;
    let shadow = -to_light.xz() / to_light.y.max(0.5) * drop;
    let cast = |side: u32, ring: u32| {
        let share = ring as f32 / RINGS as f32;
        let place = Vec2::from_angle(-TAU * side as f32 / SIDES as f32) * REACH * share;
        let way = view.rotation.inverse() * camera.direction(place);
        let furthest = FURTHEST / view.scale.x;
        let is_met = way.y < 0.0 && eye.y > -drop;
        let length = if is_met { ((eye.y + drop) / -way.y).min(furthest) } else { furthest };
        let texture = smoothstep(4.0 * (1.0 - length / furthest));
        // The eye sees a linear fade as a sudden one.
        let light = smoothstep(f32::inverse_lerp(1.0, CORE, share)).powi(2);
        let at = eye + way * length;
        let shade =
            smoothstep(f32::inverse_lerp(SHADOW[0], SHADOW[1], at.xz().distance(shadow) / size));
        (at, [texture, shade, 0.0, light])
    };
    let vertices: Vec<_> = (0..=RINGS).flat_map(|j| (0..=SIDES).map(move |i| cast(i, j))).collect();
    let grid = MeshBuilder::grid(SIDES, RINGS, |i, j| {
        (view * vertices[(j * (SIDES + 1) + i) as usize].0, view.rotation * Vec3::Y)
    });
    let (uvs, colours): (Vec<_>, Vec<_>) =
        vertices.into_iter().map(|(at, colour)| (at.xz() / width + 0.5, colour)).unzip();
    (grid.mesh().with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
