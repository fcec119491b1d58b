//! What can be done here. Code asks this, and not whether it runs in a browser or at a booth.

use bevy::prelude::*;

/// The platform sets these at the start, and a booth switches the last four off.
#[derive(Resource, Clone, Copy)]
pub struct Capabilities {
    /// Files have paths, which the player can type and is told.
    pub has_files: bool,
    /// Other programs can be started, such as an outside engine.
    pub runs_programs: bool,
    /// Any job can run in the background for minutes.
    pub has_threads: bool,
    /// It can listen on the local network.
    pub may_listen: bool,
    /// The program sizes and places its own windows.
    pub owns_window: bool,
    /// The clipboard can be read at any time, and not only when the player pastes.
    pub reads_clipboard: bool,

    /// The player's settings, games and progress are loaded and saved.
    pub has_profile: bool,
    /// Files, pictures and links can come in and go out.
    pub may_export: bool,
    /// The player can close the window, or switch to another program.
    pub may_leave: bool,
    /// Every control is shown, and not only those that a newcomer needs.
    pub has_full_interface: bool,
}

impl Capabilities {
    /// Everything, as on a player's own desktop.
    pub const ALL: Self = Self {
        has_files: true,
        runs_programs: true,
        has_threads: true,
        may_listen: true,
        owns_window: true,
        reads_clipboard: true,
        has_profile: true,
        may_export: true,
        may_leave: true,
        has_full_interface: true,
    };

    /// For a plugin, which leaves out what cannot be done.
    pub fn of(app: &App) -> Self {
        *app.world().resource()
    }
}
