//! The screens of the game, and the phases of a frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::launch::Launch;

pub fn plugin(app: &mut App) {
    use Phase::{Animate, Compose, Draw, Input, Play};
    use UiPhase::{Dialogs, Prepare, Prompts, Screens};

    let first = app.world().resource::<Launch>().first_screen;
    app.insert_state(first)
        .configure_sets(Update, (Input, Play, Compose, Animate, Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (Prepare, Screens, Dialogs, Prompts).chain());
}

/// The steps of egui's pass, which follows [`Phase::Draw`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiPhase {
    /// The last frame's layout is forgotten.
    Prepare,
    Screens,
    /// What the player has opened.
    Dialogs,
    /// What comes up unasked, over everything else.
    Prompts,
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become messages.
    Input,
    /// Commands and the computer change the session, or the view.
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
    /// What a visitor sees after a game, a lesson or a puzzle.
    Farewell,
    /// Where an exhibitor sets a booth up.
    BoothSetup,
}

impl Screen {
    /// Whether the keys work a board.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Explore | Self::Editor)
    }
}
