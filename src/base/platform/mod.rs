//! Everything that differs from one system to another. `desktop` and `browser` have the same
//! names, and the rest serves both.

pub mod clipboard;
pub mod fonts;
pub mod pictures;
pub mod screen_reader;
pub mod storage;
pub mod time;

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod system;

pub use system::*;

/// The name of the key that is held for a shortcut.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// The samples a second of every sound.
pub const SAMPLE_RATE: u32 = 44_100;

/// The page has been opened or changed by a link, with this fragment.
#[derive(bevy::prelude::Message)]
pub struct LinkFollowed(pub String);

/// What a browser's own buttons have done.
#[derive(bevy::prelude::Message)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a window has no such buttons"))]
pub enum Navigated {
    Back,
    /// The page was loaded again, where the game had last called `keep_place` with this.
    Reloaded(String),
}
