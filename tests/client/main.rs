//! The client, driven as a player drives it: without a window, and in a real one.
//!
//! This is one test binary, because each that links Bevy is large.

mod devices;
mod driver;
mod explorer;
mod games;
mod saves;
mod table;
mod torus;
#[cfg(target_os = "linux")]
mod window;
