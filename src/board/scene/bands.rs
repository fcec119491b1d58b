//! The sheet's mesh while the torus turns inside out.

use std::f32::consts::PI;

use bevy::math::vec2;
use bevy::prelude::*;

use crate::board::geometry::embedding::is_within_bounds;
use crate::board::geometry::surface::Surface;
use crate::board::model::state::BoardState;
use crate::board::render::mesh_builder::MeshBuilder;

/// The cells along a band, and across it.
const BAND_CELLS: UVec2 = UVec2::new(96, 4);
/// The fraction of its rank that a band covers halfway through the eversion.
const NARROWEST: f32 = 0.5;

/// The sheet as one band for each rank, so that the inside shows while it turns.
pub fn mesh(state: &BoardState, surface: &Surface) -> Mesh {
    let (field, turned) = (state.field(), surface.style.eversion.unwrap_or_default());
    let width = 1_f32.lerp(NARROWEST, (3.0 * (PI * turned).sin()).min(1.0));
    let place = |rank: u8, i: u32, j: u32| {
        let shares = UVec2::new(i, j).as_vec2() / BAND_CELLS.as_vec2() - 0.5;
        let middle = f32::from(rank) + 0.5 - field.height() / 2.0;
        shares * vec2(field.width(), width) + Vec2::Y * middle
    };
    let bands = (0..state.layout.ranks).map(|rank| {
        MeshBuilder::grid(BAND_CELLS.x, BAND_CELLS.y, |i, j| {
            let frame = surface.at(place(rank, i, j));
            (frame.position, frame.normal)
        })
    });
    let mut uvs = Vec::new();
    for (rank, j) in (0..state.layout.ranks).flat_map(|r| (0..=BAND_CELLS.y).map(move |j| (r, j))) {
        let row = (0..=BAND_CELLS.x).map(|i| surface.to_board(place(rank, i, j)));
        uvs.extend(row.map(|at| (at - field.min) / field.size()));
    }
    let sheet = MeshBuilder::default().with(bands).trimmed(|at| is_within_bounds(surface, at));
    sheet.mesh().with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
}
