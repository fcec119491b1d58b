//! The sheet's material: wood, two-sided wood, or glass.

use bevy::light::NotShadowCaster;
use bevy::mesh::Indices;
use bevy::picking::mesh_picking::ray_cast::RayCastBackfaces;
use bevy::prelude::*;

use super::body::Sheet;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::embedding::Embedding;
use crate::board::geometry::surface::Surface;
use crate::board::model::state::BoardState;
use crate::board::render::finish::{Finish, Finishes};
use crate::board::render::material::BoardMaterial;
use crate::ui::UiTheme;

const GLASS_OPACITY: f32 = 0.36;
/// The Clifford torus is fainter, since its squares would hide how its circles cross.
const FAINT_OPACITY: f32 = 0.07;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum SheetMaterial {
    /// Wood on the front, and the theme's lining colour on the back.
    #[default]
    Lined,
    TwoSided,
    Glass(f32),
}

impl SheetMaterial {
    fn of(surface: &Surface) -> Self {
        let is_glass = surface.style.is_glass && surface.morph > 0.0;
        match surface.embedding() {
            Some(Embedding::Clifford(_)) if is_glass => Self::Glass(FAINT_OPACITY),
            _ if is_glass => Self::Glass(GLASS_OPACITY),
            Some(_) => Self::TwoSided,
            None => Self::Lined,
        }
    }
}

pub fn sync_style(mut views: Query<(&BoardState, &mut Surface), Changed<BoardState>>) {
    for (state, mut surface) in &mut views {
        if surface.style != state.style {
            surface.style = state.style;
        }
    }
}

pub fn update_material(
    mut commands: Commands,
    views: Query<(&BoardState, &Surface), Changed<Surface>>,
    sheets: Query<(Entity, &ChildOf, Option<&SheetMaterial>), With<Sheet>>,
    mut finishes: Finishes,
    theme: Res<UiTheme>,
) {
    for (sheet, view, was) in &sheets {
        let Ok((state, surface)) = views.get(view.parent()) else { continue };
        let (kind, finish) = (SheetMaterial::of(surface), Finish::of(state, &theme));
        if kind == was.copied().unwrap_or_default() {
            continue;
        }
        let material: Handle<BoardMaterial> = match kind {
            SheetMaterial::Lined => finishes.material(finish),
            SheetMaterial::TwoSided => finishes.two_sided(finish, 1.0),
            SheetMaterial::Glass(opacity) => finishes.two_sided(finish, opacity),
        };
        commands
            .entity(sheet)
            .remove::<(RayCastBackfaces, NotShadowCaster)>()
            .insert((kind, MeshMaterial3d(material)))
            .insert_if(RayCastBackfaces, || kind != SheetMaterial::Lined)
            .insert_if(NotShadowCaster, || matches!(kind, SheetMaterial::Glass(_)));
    }
}

/// Glass is blended with what is behind it, so its triangles are drawn from the furthest to the
/// nearest.
pub fn sort_glass(
    views: Query<(&Surface, &CameraView), Or<(Changed<Surface>, Changed<CameraView>)>>,
    sheets: Query<(&Mesh3d, &ChildOf), With<Sheet>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (handle, view) in &sheets {
        if let Ok((surface, camera)) = views.get(view.parent())
            && let SheetMaterial::Glass(_) = SheetMaterial::of(surface)
            && let Some(mut mesh) = meshes.get_mut(handle)
            && let Some(sorted) = back_to_front(&mesh, camera.eye())
        {
            mesh.insert_indices(Indices::U32(sorted));
        }
    }
}

fn back_to_front(mesh: &Mesh, eye: Vec3) -> Option<Vec<u32>> {
    let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()?;
    let distances: Vec<_> = places.iter().map(|&place| eye.distance(place.into())).collect();
    let mut corners: Vec<_> = mesh.indices()?.iter().map(|corner| corner as u32).collect();
    // The bits of positive floats are in the same order as the floats.
    corners.as_chunks_mut::<3>().0.sort_by_cached_key(|triangle| {
        !triangle.iter().map(|&corner| distances[corner as usize]).sum::<f32>().to_bits()
    });
    Some(corners)
}
