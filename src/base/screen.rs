//! The screens of the game, and the phases of a frame.

use bevy::prelude::*;

/// The steps of a frame, in order. The screens are drawn after them, and their intents are
/// read in the next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become intents.
    Input,
    /// Intents and the computer change the session, or the view.
    Play,
    /// Whoever owns the screen says what the board shows.
    Compose,
    /// Entities come, go and move to match.
    Animate,
    /// Transforms and meshes follow.
    Draw,
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Play,
    Explore,
    Library,
    Editor,
    Club,
    /// A booth that nobody is using.
    Attract,
}

impl Screen {
    /// Whether the keys work a board.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Explore | Self::Editor)
    }
}
