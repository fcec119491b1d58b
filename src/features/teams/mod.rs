//! Battle Group Chess at the team table.

pub mod ui;
pub mod votes;

mod roles;
