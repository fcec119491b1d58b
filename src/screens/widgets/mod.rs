//! The theme's widgets. No screen uses one of egui's own.

mod button;
mod controls;
mod icon;
mod panels;
mod pieces;
mod writing;

pub use button::Button;
pub use icon::Icon;
pub use writing::Entered;
