//! Battle Group Chess played by teams.

mod pads;
mod roles;
mod table;
mod ui;
mod votes;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use fangyuan_rules::text;

use crate::base::{Screen, UiPhase};
use crate::game::{is_crowd_game, is_team_game};
use crate::hud::forms::TABLE;
use crate::ui::{Entries, Entry, Icon, Register, ScreenLayout, Slot};

pub fn plugin(app: &mut App) {
    let in_team_game = || in_state(Screen::PLAY).and_then(is_team_game);
    app.add_plugins(pads::plugin)
        .add_screen(Screen::PLAY, ui::show.run_if(is_team_game).run_if(not(is_crowd_game)))
        .add_entries(offer_roles.run_if(in_team_game()))
        .add_dialog(TABLE, table::show.run_if(in_team_game()))
        .add_systems(
            EguiPrimaryContextPass,
            votes::show.in_set(UiPhase::Dialogs).run_if(in_state(Screen::PLAY)),
        );
}

fn offer_roles(
    mut entries: ResMut<Entries>,
    mut contexts: EguiContexts,
    layout: Res<ScreenLayout>,
) -> Result {
    let context = contexts.ctx_mut()?.clone();
    let is_open = ui::ROLES.is_open(&context);
    let name = if is_open { text!("roles-hide") } else { text!("roles-show") };
    if layout.is_column {
        entries.add(
            Entry::new(Slot::Menu, 114, name, Icon::People)
                .does(move |_| ui::ROLES.set_open(&context, !is_open)),
        );
    }
    Ok(())
}
