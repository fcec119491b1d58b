//! The screens, in egui. They read the game, and answer with intents.

pub mod booth;
pub mod club;
pub mod editor;
pub mod explorer;
pub mod home;
pub mod learn;
pub mod library;
pub mod play;
pub mod review;
pub mod setup;
pub mod spectator;
pub mod teams;

mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, Screen};
use crate::game::ui::questions;
use crate::game::{Catalogue, catalogue};
use crate::input::Dialog;
use crate::ui::{canvas, dialog, locale, notices, style, theme};
use booth::Booth;
use settings::keys;
use setup::ui::Draft;
use spectator::SpectatorPass;
use teams::votes;

pub fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>()
        .init_resource::<Draft>()
        .init_resource::<dialog::Open>()
        .add_systems(Update, style::install.before(Phase::Input))
        .add_systems(SpectatorPass, spectator::ui::show)
        .add_systems(OnEnter(Screen::Home), catalogue::stock)
        .add_systems(Update, dialog::close.before(Phase::Input).run_if(state_changed::<Screen>))
        .add_systems(Update, (style::paint, dialog::follow_intents).in_set(Phase::Play))
        .add_systems(
            Update,
            catalogue::stock
                .in_set(Phase::Play)
                .run_if(theme::is_new.or_else(locale::is_new))
                .run_if(in_state(Screen::Home)),
        )
        .add_systems(Update, style::scale.in_set(Phase::Input))
        .add_systems(
            Update,
            catalogue::compose.in_set(Phase::Compose).run_if(in_state(Screen::Home)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                canvas::clear_panes,
                (
                    home::ui::show
                        .run_if(in_state(Screen::Home))
                        .run_if(not(resource_exists::<Booth>)),
                    booth::ui::welcome
                        .run_if(in_state(Screen::Home))
                        .run_if(resource_exists::<Booth>),
                    booth::ui::attract.run_if(in_state(Screen::Attract)),
                    explorer::ui::show.run_if(in_state(Screen::Explore)),
                    library::ui::show.run_if(in_state(Screen::Library)),
                    editor::ui::show.run_if(in_state(Screen::Editor)),
                    club::ui::show.run_if(in_state(Screen::Club)),
                ),
                (
                    crate::game::ui::show,
                    questions::show,
                    votes::show,
                    crate::features::play::dialogs::aids.run_if(dialog::is(Dialog::Aids)),
                    crate::features::play::dialogs::table.run_if(dialog::is(Dialog::Table)),
                    crate::features::play::dialogs::typing.run_if(dialog::is(Dialog::Typing)),
                    crate::features::play::dialogs::organiser.run_if(dialog::is(Dialog::Organiser)),
                    crate::features::library::dialogs::share.run_if(dialog::is(Dialog::Share)),
                    crate::features::library::dialogs::export.run_if(dialog::is(Dialog::Export)),
                )
                    .chain()
                    .run_if(in_state(Screen::Play)),
                setup::ui::show,
                crate::features::library::dialogs::open.run_if(dialog::is(Dialog::OpenFile)),
                crate::features::library::dialogs::take_pastes,
                keys::show.run_if(dialog::is(Dialog::Keys)),
                settings::ui::show.run_if(dialog::is(Dialog::Settings)),
                learn::dialogs::courses.run_if(dialog::is(Dialog::Learn)),
                learn::dialogs::rules.run_if(dialog::is(Dialog::Rules)),
                learn::dialogs::credits.run_if(dialog::is(Dialog::Credits)),
                (
                    booth::ui::end_card.run_if(in_state(Screen::Play)),
                    booth::ui::countdown,
                    booth::ui::staff.run_if(dialog::is(Dialog::Staff)),
                )
                    .chain()
                    .run_if(resource_exists::<Booth>),
                notices::show.run_if(not(resource_exists::<Booth>)),
            )
                .chain(),
        );
}
