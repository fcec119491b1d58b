//! The screens, in egui. They read the game, and answer with intents.

mod boards;
mod canvas;
mod dialog;
mod explore;
mod flat;
mod gallery;
mod help;
mod home;
mod overlay;
mod paint;
mod play;
mod settings;
mod setup;
mod style;
mod table;
mod torus_controls;
mod widgets;

pub use overlay::Projector;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::input::Dialog;
use crate::look::{self, Look};
use crate::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<gallery::Gallery>()
        .init_resource::<setup::Draft>()
        .init_resource::<dialog::Open>()
        .add_systems(PostStartup, style::install)
        .add_systems(OnEnter(Screen::Home), gallery::stock)
        .add_systems(OnExit(Screen::Play), dialog::close)
        .add_systems(
            Update,
            (style::paint.run_if(resource_changed::<Look>), dialog::follow_intents)
                .in_set(Phase::Play),
        )
        .add_systems(
            Update,
            gallery::stock.in_set(Phase::Play).run_if(look::is_new).run_if(in_state(Screen::Home)),
        )
        .add_systems(Update, style::scale.in_set(Phase::Input))
        .add_systems(Update, gallery::compose.in_set(Phase::Compose).run_if(in_state(Screen::Home)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                canvas::clear_panes,
                (home::show, setup::show).chain().run_if(in_state(Screen::Home)),
                (
                    play::show,
                    play::questions::show,
                    play::dialogs::aids.run_if(dialog::is(Dialog::Aids)),
                    play::dialogs::table.run_if(dialog::is(Dialog::Table)),
                    play::dialogs::typing.run_if(dialog::is(Dialog::Typing)),
                )
                    .chain()
                    .run_if(in_state(Screen::Play)),
                explore::show.run_if(in_state(Screen::Explore)),
                help::show.run_if(dialog::is(Dialog::Keys)),
                settings::show.run_if(dialog::is(Dialog::Settings)),
            )
                .chain(),
        );
}
