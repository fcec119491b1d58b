//! Battle Group Chess played by teams.

mod pads;
mod roles;
mod table;
mod ui;
mod votes;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Screen, UiPhase};
use crate::game::{is_crowd_game, is_team_game};
use crate::hud::forms::TABLE;
use crate::ui::Register;

pub fn plugin(app: &mut App) {
    let in_team_game = || in_state(Screen::PLAY).and_then(is_team_game);
    app.add_plugins(pads::plugin)
        .add_screen(Screen::PLAY, ui::show.run_if(is_team_game).run_if(not(is_crowd_game)))
        .add_dialog(TABLE, table::show.run_if(in_team_game()))
        .add_systems(
            EguiPrimaryContextPass,
            votes::show.in_set(UiPhase::Dialogs).run_if(in_state(Screen::PLAY)),
        );
}
