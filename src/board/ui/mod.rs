//! The parts of a board that egui draws: the flat view, labels, and the controls round them.

pub mod controls;
pub mod labels;
pub mod layout;
pub mod thumbnail;
pub mod views;

mod flat;
pub mod phone_layout;
mod simple_layout;
