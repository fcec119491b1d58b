//! What the game and the command line say and draw with: texts, themes, fonts, diagrams and animations.
//!
//! Everything is embedded from `assets/`, so an installed program needs no files beside it.

pub mod fonts;

mod animation;
mod diagram;
mod games;
mod sets;
mod texts;
mod theme;
mod typeface;

pub use animation::Animation;
pub use diagram::{Diagram, DiagramStyle};
pub use games::GameTexts;
pub use sets::BoardSet;
pub use texts::{Language, Texts};
pub use theme::{BoardColours, Palette, Rgb, Sizes, Theme, ThemeName};
pub use typeface::Typeface;
