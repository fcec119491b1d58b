//! The dialogs of settings and of keys.

mod engine;
mod keys;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Audience, Phase, Settings, UiPhase};
use crate::input::Shortcut;
use crate::ui::{Dialog, dialog};

pub fn plugin(app: &mut App) {
    let dialogs = (
        ui::show.run_if(dialog::is_open(Dialog::Settings)),
        keys::show.run_if(dialog::is_open(Dialog::Keys)),
        engine::show.run_if(dialog::is_open(Dialog::Engine)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(UiPhase::Dialogs)).add_systems(
        Update,
        follow_shortcuts.in_set(Phase::Play).run_if(resource_equals(Audience::Owner)),
    );
}

fn follow_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut settings: ResMut<Settings>) {
    for _ in shortcuts.read().filter(|shortcut| **shortcut == Shortcut::FullScreen) {
        settings.full_screen ^= true;
    }
}
