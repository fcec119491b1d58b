//! Linux, Windows and macOS.

pub mod dialogs;
pub mod font_search;
pub mod keep_awake;
mod music;
pub mod speaker;
pub mod threads;

mod gamepads;

use std::ffi::OsString;
use std::panic;
use std::path::PathBuf;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::EguiClipboard;
use fangyuan_rules::text;
use fangyuan_store::{DataDir, FileSystem};

use crate::base::Capabilities;

pub const CAPABILITIES: Capabilities = Capabilities::ALL;
pub const FILES: FileSystem = FileSystem::Disk;

/// Opens the sound and gamepad devices, which headless tests go without.
pub fn plugin(app: &mut App) {
    app.insert_resource(speaker::Speaker::open()).add_systems(Startup, gamepads::wake_on_input);
}

/// Readies the system, and returns the command line.
pub fn start() -> Vec<OsString> {
    explain_missing_drivers();
    std::env::args_os().collect()
}

/// Takes out those of Bevy's plugins that do not suit a game that draws only on demand.
pub fn adapt(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // Pipelining would lag a frame behind, and Ctrl+C would wait for the next frame.
    plugins.disable::<PipelinedRenderingPlugin>().disable::<TerminalCtrlCHandlerPlugin>()
}

/// The address of the site that the game is being played on.
pub fn own_site() -> Option<String> {
    None
}

/// A window has no reload and no back button, so it keeps nothing.
pub fn keep_place(_: &str, _: bool) {}

pub fn copy(clipboard: &mut EguiClipboard, text: &str) {
    clipboard.set_text(text);
}

/// Where an exported game goes, unless the player says otherwise.
pub fn export_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

pub fn picture_folder(dir: &DataDir) -> PathBuf {
    dir.path().join("pictures")
}

/// Bevy reports a missing display, driver or library only by panicking.
fn explain_missing_drivers() {
    let otherwise = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or_default();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| cause.contains(phrase));
        if says(&["could not be loaded", "LibraryOpenError"]) {
            dialogs::give_up(&text!("no-library", cause = cause));
        } else if says(&["Failed to build event loop"]) {
            dialogs::give_up(&text!("no-display"));
        } else if says(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            dialogs::give_up(&text!("no-graphics"));
        }
        otherwise(info);
    }));
}
