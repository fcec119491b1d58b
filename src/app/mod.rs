//! The application shell: the command line, the window, and the interface for tests.

pub mod launch;
pub mod probe;
pub mod window;
