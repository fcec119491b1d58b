//! The overlay of a surface with two visible faces.

use bevy::prelude::*;

use super::mesh;
use super::pen::{Geometry, Shape2d};
use crate::board::geometry::surface::Surface;
use crate::board::geometry::topology::Topology;
use crate::board::render::glyphs::Glyphs;

/// Like [`mesh::mesh`], on both faces. It is empty during an eversion, when the sheet has gaps.
pub fn mesh(shapes: Vec<Shape2d>, surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Mesh {
    let shapes = shapes.into_iter().filter(|_| !surface.is_everting());
    let shapes: Vec<_> = shapes.flat_map(|shape| on_the_board(shape, surface.topology)).collect();
    let [mut front, mut back] = [false, true]
        .map(|is_reversed| mesh::mesh(&shapes, &Surface { is_reversed, ..*surface }, turn, glyphs));
    back.invert_winding().expect("it is a list of triangles");
    front.merge(&back).expect("they have the same attributes");
    front
}

/// Cuts a line that runs through a twisted seam, and brings each part back onto the board.
fn on_the_board(shape: Shape2d, topology: Topology) -> Vec<Shape2d> {
    match shape.geometry {
        Geometry::Line { ref places, width, closed: false }
            if topology.is_twisted()
                && places.iter().any(|&at| topology.tile(at) != Vec2::ZERO) =>
        {
            let parts = places.windows(2).flat_map(|pair| topology.split(pair[0], pair[1]));
            let line =
                |ends: [Vec2; 2]| Geometry::Line { places: ends.into(), width, closed: false };
            parts.map(|ends| Shape2d { geometry: line(ends), colour: shape.colour }).collect()
        }
        _ => vec![shape],
    }
}
