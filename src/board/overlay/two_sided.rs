//! Ink for a surface of which both faces can be seen. It goes through the sheet, as through paper,
//! so from behind it is its own mirror image.

use bevy::prelude::*;

use super::mesh;
use super::pen::{Geometry, Shape2d};
use crate::board::geometry::surface::Surface;
use crate::board::geometry::topology::Topology;
use crate::board::render::glyphs::Glyphs;

/// Like [`mesh::mesh`], on both faces. Bands have gaps in which ink would float, so they get none.
pub fn mesh(inks: Vec<Shape2d>, surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Mesh {
    let inks = inks.into_iter().filter(|_| !surface.is_everting());
    let inks: Vec<_> = inks.flat_map(|ink| on_the_board(ink, surface.topology)).collect();
    let [mut front, mut back] = [false, true]
        .map(|is_reversed| mesh::mesh(&inks, &Surface { is_reversed, ..*surface }, turn, glyphs));
    back.invert_winding().expect("it is a list of triangles");
    front.merge(&back).expect("they have the same attributes");
    front
}

/// Cuts a line that runs through a twisted seam, and brings each part back onto the board.
fn on_the_board(ink: Shape2d, topology: Topology) -> Vec<Shape2d> {
    match ink.trace {
        Geometry::Line { ref places, width, closed: false }
            if topology.is_twisted()
                && places.iter().any(|&at| topology.tile(at) != Vec2::ZERO) =>
        {
            let parts = places.windows(2).flat_map(|pair| topology.split(pair[0], pair[1]));
            let line =
                |ends: [Vec2; 2]| Geometry::Line { places: ends.into(), width, closed: false };
            parts.map(|ends| Shape2d { trace: line(ends), colour: ink.colour }).collect()
        }
        _ => vec![ink],
    }
}
