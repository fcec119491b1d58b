//! How a board is glued, where it lies in space, and what a camera sees of it. There are no systems
//! here.

pub mod camera_view;
pub mod embedding;
pub mod occlusion;
pub mod plane;
pub mod surface;
pub mod surface_table;
pub mod topology;
