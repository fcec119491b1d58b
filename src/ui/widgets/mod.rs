//! The theme's widgets. No screen uses one of egui's own.

pub mod button;
pub mod icon;
pub mod writing;

mod controls;
mod panels;
mod pieces;
