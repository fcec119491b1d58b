//! What the program was started with.

use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_store::DataDir;

use super::monitors::ProjectorPlace;
use super::screen::Screen;

/// The checked command line. Plugins read it as they are built.
#[derive(Resource)]
pub struct Launch {
    pub host: Host,
    pub dir: DataDir,
    pub first_screen: Screen,
    /// Whether the torus explorer was asked for.
    pub explore: bool,
    /// Whether a booth was asked for, and with which file.
    pub booth: Option<Option<PathBuf>>,
    pub projector: Option<ProjectorPlace>,
}

/// Where the game runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    /// In a window, or in a browser's page.
    Window,
    /// In a test: every system runs, but nothing reaches a screen or a device.
    Headless,
}
