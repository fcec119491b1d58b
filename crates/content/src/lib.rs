//! What the game and the command line say and draw with: texts, themes, fonts and diagrams.
//!
//! Everything is embedded from `assets/`, so an installed program needs no files beside it.

pub mod fonts;

mod diagram;
mod games;
mod sets;
mod texts;
mod theme;

pub use diagram::Diagram;
pub use games::GameTexts;
pub use sets::BoardSet;
pub use texts::{Language, Texts};
pub use theme::{BoardColours, Palette, Rgb, Sizes, Theme, ThemeName};
