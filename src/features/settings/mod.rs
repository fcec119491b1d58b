//! The dialogs of settings and of keys.

pub mod keys;
pub mod ui;
