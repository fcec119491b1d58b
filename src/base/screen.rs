//! The screens of the game, and the phases of a frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::launch::Launch;

pub fn plugin(app: &mut App) {
    use Phase::{Animate, Compose, Draw, Input, Play};
    use UiPhase::{Dialogs, Entries, Prepare, Prompts, Screens};

    let first = app.world().resource::<Launch>().first_screen;
    app.insert_state(first)
        .configure_sets(Update, (Input, Play, Compose, Animate, Draw).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Prepare, Entries, Screens, Dialogs, Prompts).chain(),
        );
}

/// The steps of egui's pass, which follows [`Phase::Draw`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiPhase {
    /// The last frame's layout is forgotten.
    Prepare,
    /// Features offer their buttons for the menu and the bars.
    Entries,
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

/// What fills the window. A feature declares each screen of its own as a constant.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    pub name: &'static str,
    pub board: BoardUse,
}

/// What a screen does with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardUse {
    /// The board is hidden, or only decorative.
    None,
    /// The board is shown in any arrangement, but takes no keys.
    Shown,
    /// The player uses the board with keys and pointer.
    Played,
}

impl Screen {
    pub const HOME: Self = Self::new("Home", BoardUse::None);
    pub const PLAY: Self = Self::new("Play", BoardUse::Played);

    pub const fn new(name: &'static str, board: BoardUse) -> Self {
        Self { name, board }
    }

    /// Whether the board takes keyboard input.
    pub fn has_board(self) -> bool {
        self.board == BoardUse::Played
    }
}
