//! What the program was started with.

use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_rules::BySide;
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
    pub phones: Option<Hosting>,
}

/// How phones are to be let in.
#[derive(Clone, Copy)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser hosts no phones"))]
pub struct Hosting {
    /// Without one, the likeliest address on the local network is taken.
    pub address: Option<SocketAddr>,
    /// Who has each side, if the command line says so of either.
    pub sides: BySide<Option<Remote>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remote {
    Phone,
    Crowd,
}

/// Where the game runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    /// In a window, or in a browser's page.
    Window,
    /// In a test: every system runs, but nothing reaches a screen or a device.
    Headless,
}
