//! A game between two sides of one player each.

mod dialogs;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_table::Mode;

use crate::base::{Audience, Screen, UiPhase};
use crate::game::{in_mode, is_team_game};
use crate::ui::{Dialog, dialog};

pub fn plugin(app: &mut App) {
    let is_duel =
        in_mode(Mode::Play).and_then(not(is_team_game)).and_then(resource_equals(Audience::Owner));
    let table = dialogs::table.run_if(dialog::is_open(Dialog::Table)).run_if(not(is_team_game));
    let dialogs = (
        table,
        dialogs::aids.run_if(dialog::is_open(Dialog::Aids)),
        dialogs::typing.run_if(dialog::is_open(Dialog::Typing)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (ui::show.in_set(UiPhase::Screens).run_if(is_duel), dialogs.in_set(UiPhase::Dialogs))
            .run_if(in_state(Screen::Play)),
    );
}
