//! Setting up a new game.

pub mod lineup;
pub mod ui;
