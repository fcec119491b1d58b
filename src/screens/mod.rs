//! The screens, in egui. They read the game, and answer with intents.

mod boards;
mod canvas;
mod explore;
mod flat;
mod gallery;
mod help;
mod home;
mod overlay;
mod paint;
mod play;
mod setup;
mod style;
mod table;
mod torus_controls;
mod widgets;

pub use overlay::Projector;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<gallery::Gallery>()
        .init_resource::<setup::Draft>()
        .init_resource::<play::AidsOpen>()
        .add_systems(PostStartup, style::install)
        .add_systems(OnEnter(Screen::Home), gallery::stock)
        .add_systems(Update, style::scale.in_set(Phase::Input))
        .add_systems(Update, gallery::compose.in_set(Phase::Compose).run_if(in_state(Screen::Home)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                canvas::clear_panes,
                (home::show, setup::show).chain().run_if(in_state(Screen::Home)),
                (play::show, play::dialogs::show).chain().run_if(in_state(Screen::Play)),
                explore::show.run_if(in_state(Screen::Explore)),
                help::show,
            )
                .chain(),
        );
}
