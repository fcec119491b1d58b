//! A view's overlay, as a mesh that lies on its surface.

use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::prelude::*;

use super::mesh::{self, OverlayMesh};
use super::pen::{Geometry, Pen, Shape2d};
use super::two_sided;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::Marks;
use crate::board::model::state::BoardState;
use crate::board::render::glyphs::Glyphs;
use crate::ui::UiTheme;

/// The entity with a view's overlay mesh. The mesh asset is updated in place.
#[derive(Component, Default)]
pub struct Decal {
    /// The tessellated grid lines. They are most of the mesh, and are reused while the camera
    /// orbits.
    lines: OverlayMesh,
    /// The board's fixed shapes from the first text on. They are tessellated on each update, since
    /// text turns to stay upright.
    lettering: Vec<Shape2d>,
}

impl Decal {
    pub fn bundle(meshes: &mut Assets<Mesh>, glyphs: &Glyphs) -> impl Bundle + use<> {
        let blank = meshes.add(mesh::mesh(&[], &Surface::default(), Quat::IDENTITY, glyphs));
        (
            Self::default(),
            Mesh3d(blank),
            MeshMaterial3d(glyphs.material.clone()),
            NotShadowCaster,
            NotShadowReceiver,
        )
    }
}

pub fn update(
    views: Query<
        (Ref<BoardState>, &Marks, Ref<Surface>, &Transform),
        Or<(Changed<BoardState>, Changed<Marks>, Changed<Surface>, Changed<Transform>)>,
    >,
    mut decals: Query<(&mut Decal, &Mesh3d, &ChildOf)>,
    mut meshes: ResMut<Assets<Mesh>>,
    (glyphs, theme): (Res<Glyphs>, Res<UiTheme>),
) {
    for (mut decal, handle, view) in &mut decals {
        let Ok((state, marks, surface, view)) = views.get(view.parent()) else { continue };
        let Some(mut mesh) = meshes.get_mut(handle) else { continue };
        let (set, colours) = (theme.set_for(state.set), theme.colours_for(state.set));
        let new_pen = || {
            let mut pen = Pen::new(&colours, state.unit(), surface.facing());
            pen.surface = *surface;
            pen
        };
        let (mut print, marks) = (new_pen(), markings(new_pen(), &state, marks));
        if surface.embedding().is_some() {
            print.board(&state, set);
            *mesh =
                two_sided::mesh([print.finish(), marks].concat(), &surface, view.rotation, &glyphs);
            continue;
        }
        if state.is_changed() || surface.is_changed() {
            print.board(&state, set);
            let mut lines = print.finish();
            let text =
                lines.iter().position(|shape| matches!(shape.geometry, Geometry::Text { .. }));
            decal.lettering = lines.split_off(text.unwrap_or(lines.len()));
            decal.lines = OverlayMesh::default().with(&lines, &surface, view.rotation, &glyphs);
        }
        let rest = [decal.lettering.clone(), marks].concat();
        *mesh = decal.lines.with(&rest, &surface, view.rotation, &glyphs).mesh();
    }
}

/// The shapes drawn above the grid: the marks, and arrows on any edges that are still to be glued.
fn markings(mut pen: Pen, state: &BoardState, marks: &Marks) -> Vec<Shape2d> {
    let surface = pen.surface;
    if surface.topology.is_torus() && surface.spread == 0.0 && surface.morph < 1.0 {
        // Those edges are the sheet's own, wherever the board has slid.
        pen.edge_arrows(surface.to_board(surface.topology.period / 2.0), surface.topology);
    }
    marks.iter().for_each(|mark| pen.mark(mark, state));
    pen.finish()
}
