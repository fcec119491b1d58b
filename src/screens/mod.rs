//! The screens, in egui. They read the game, and answer with intents.

mod boards;
mod canvas;
mod club;
mod dialog;
mod editor;
mod explore;
mod files;
mod flat;
mod gallery;
mod help;
mod home;
mod library;
mod lineup;
mod notices;
mod overlay;
mod paint;
mod play;
mod settings;
mod setup;
mod style;
mod table;
mod thumbnail;
mod torus_controls;
mod widgets;

pub use gallery::Gallery;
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
        .add_systems(Update, dialog::close.before(Phase::Input).run_if(state_changed::<Screen>))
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
                (
                    home::show.run_if(in_state(Screen::Home)),
                    explore::show.run_if(in_state(Screen::Explore)),
                    library::show.run_if(in_state(Screen::Library)),
                    editor::show.run_if(in_state(Screen::Editor)),
                    club::show.run_if(in_state(Screen::Club)),
                ),
                (
                    play::show,
                    play::questions::show,
                    play::votes::show,
                    play::dialogs::aids.run_if(dialog::is(Dialog::Aids)),
                    play::dialogs::table.run_if(dialog::is(Dialog::Table)),
                    play::dialogs::typing.run_if(dialog::is(Dialog::Typing)),
                    play::dialogs::organiser.run_if(dialog::is(Dialog::Organiser)),
                    files::share.run_if(dialog::is(Dialog::Share)),
                    files::export.run_if(dialog::is(Dialog::Export)),
                )
                    .chain()
                    .run_if(in_state(Screen::Play)),
                setup::show,
                files::open.run_if(dialog::is(Dialog::OpenFile)),
                files::take_pastes,
                help::show.run_if(dialog::is(Dialog::Keys)),
                settings::show.run_if(dialog::is(Dialog::Settings)),
                notices::show,
            )
                .chain(),
        );
}
