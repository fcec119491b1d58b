//! A game between two sides of one player each.

mod dialogs;
mod ui;

use bevy::prelude::*;
use fangyuan_rules::text;
use fangyuan_table::Mode;

use crate::base::{Capabilities, Screen};
use crate::game::{ActiveGame, in_mode, is_crowd_game, is_team_game};
use crate::hud::forms::TABLE;
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Dialog, Entries, Entry, Icon, Register, Slot};

const AIDS: Dialog = Dialog("aids");

pub fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::PLAY);
    app.add_dialog(AIDS, dialogs::aids.run_if(in_play()))
        .add_entries(offer_aids.run_if(in_play()))
        .bind(&[Trigger::Letter('a')], Scope::Only(Screen::PLAY), Control::Open(AIDS));
    if Capabilities::of(app).has_full_interface {
        app.add_screen(
            Screen::PLAY,
            ui::show.run_if(in_mode(Mode::Play)).run_if(not(is_team_game.or_else(is_crowd_game))),
        )
        .add_dialog(TABLE, dialogs::table.run_if(in_play()).run_if(not(is_team_game)));
    }
}

fn offer_aids(mut entries: ResMut<Entries>, active: Res<ActiveGame>) {
    if active.mode() != Mode::Exercise && !active.setup().kind.profile().aids.is_empty() {
        entries.add(Entry::new(Slot::Menu, 110, text!("aids"), Icon::Eye).opens(AIDS));
    }
}
