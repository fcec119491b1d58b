//! The screens, in egui. They read the game, and answer with intents.

pub mod gallery;

mod booth;
mod club;
mod editor;
mod explore;
mod files;
mod help;
mod home;
mod learn;
mod library;
mod lineup;
mod play;
mod settings;
mod setup;
mod spectator;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, Screen};
use crate::booth::Booth;
use crate::input::Dialog;
use crate::spectator::SpectatorPass;
use crate::ui::{canvas, dialog, notices, style, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<gallery::Gallery>()
        .init_resource::<setup::Draft>()
        .init_resource::<dialog::Open>()
        .add_systems(Update, style::install.before(Phase::Input))
        .add_systems(SpectatorPass, spectator::show)
        .add_systems(OnEnter(Screen::Home), gallery::stock)
        .add_systems(Update, dialog::close.before(Phase::Input).run_if(state_changed::<Screen>))
        .add_systems(Update, (style::paint, dialog::follow_intents).in_set(Phase::Play))
        .add_systems(
            Update,
            gallery::stock.in_set(Phase::Play).run_if(theme::is_new).run_if(in_state(Screen::Home)),
        )
        .add_systems(Update, style::scale.in_set(Phase::Input))
        .add_systems(Update, gallery::compose.in_set(Phase::Compose).run_if(in_state(Screen::Home)))
        .add_systems(
            EguiPrimaryContextPass,
            (
                canvas::clear_panes,
                (
                    home::show.run_if(in_state(Screen::Home)).run_if(not(resource_exists::<Booth>)),
                    booth::welcome.run_if(in_state(Screen::Home)).run_if(resource_exists::<Booth>),
                    booth::attract.run_if(in_state(Screen::Attract)),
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
                learn::courses.run_if(dialog::is(Dialog::Learn)),
                learn::rules.run_if(dialog::is(Dialog::Rules)),
                learn::credits.run_if(dialog::is(Dialog::Credits)),
                (
                    booth::end_card.run_if(in_state(Screen::Play)),
                    booth::countdown,
                    booth::staff.run_if(dialog::is(Dialog::Staff)),
                )
                    .chain()
                    .run_if(resource_exists::<Booth>),
                notices::show.run_if(not(resource_exists::<Booth>)),
            )
                .chain(),
        );
}
