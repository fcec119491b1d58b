//! A game between two sides of one player each.

pub mod dialogs;
