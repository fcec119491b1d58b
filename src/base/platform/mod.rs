//! Everything that differs from one system to another.

pub mod clipboard;
pub mod dialogs;
pub mod fonts;
pub mod gamepads;
pub mod keep_awake;
pub mod pictures;
pub mod screen_reader;
pub mod speaker;
pub mod storage;
pub mod threads;
pub mod time;

/// The name of the key that is held for a shortcut.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
