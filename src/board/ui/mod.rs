//! The parts of a board that egui draws: the flat view, overlays, and the controls round them.

pub mod controls;
pub mod overlay;
pub mod table;
pub mod thumbnail;
pub mod views;

mod flat;
mod plain_table;
