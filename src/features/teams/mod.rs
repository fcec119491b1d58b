//! Battle Group Chess at the team table.

mod pads;
mod roles;
mod table;
mod ui;
mod votes;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Screen, UiPhase};
use crate::game::is_team_game;
use crate::ui::{Dialog, dialog};

pub fn plugin(app: &mut App) {
    let dialogs =
        (votes::show, table::show.run_if(dialog::is_open(Dialog::Table))).in_set(UiPhase::Dialogs);
    let screens = (ui::show.in_set(UiPhase::Screens), dialogs)
        .run_if(in_state(Screen::Play))
        .run_if(is_team_game);
    app.add_systems(EguiPrimaryContextPass, screens).add_plugins(pads::plugin);
}
