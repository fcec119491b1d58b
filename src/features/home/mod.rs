//! The home screen.

pub mod ui;
