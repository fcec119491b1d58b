//! The program round the game: its arguments, its window, and the tests' probe.

pub mod launch;
pub mod probe;
pub mod window;
