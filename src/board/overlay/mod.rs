//! What is drawn on a board: its grid and its markers. A [`pen::Pen`] draws 2D shapes, which egui
//! paints on the flat board and [`mesh`] projects onto the 3D one.

pub mod decal;
pub mod grid;
pub mod markers;
pub mod mesh;
pub mod pen;
pub mod tubes;
pub mod two_sided;
