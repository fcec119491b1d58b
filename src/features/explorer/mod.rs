//! The torus explorer: a guided tour, and any man placed anywhere.

mod maths;
mod pictures;
mod sandbox;
mod state;
mod steps;
mod tour;
mod trap;
mod ui;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, Screen, UiPhase};
use crate::game::TourSteps;
use crate::ui::{Dialog, dialog};
use state::{Explorer, GoToStep};
use steps::Step;

pub fn plugin(app: &mut App) {
    let play = (state::follow_shortcuts, state::follow_board, state::advance, state::keep_place);
    let systems = (play.chain().in_set(Phase::Play), state::compose.in_set(Phase::Compose));
    let contents = ui::contents::show.run_if(dialog::is_open(Dialog::Steps));
    let dialogs = (contents, ui::menu.run_if(dialog::is_open(Dialog::Menu)));
    let screens = (ui::show.in_set(UiPhase::Screens), dialogs.in_set(UiPhase::Dialogs));
    app.init_resource::<Explorer>()
        .insert_resource(TourSteps(Step::all().map(Step::id).collect()))
        .add_message::<GoToStep>()
        .add_observer(state::open_at)
        .add_systems(OnEnter(Screen::Explore), state::open)
        .add_systems(OnExit(Screen::Explore), state::close)
        .add_systems(Update, systems.run_if(in_state(Screen::Explore)))
        .add_systems(EguiPrimaryContextPass, screens.run_if(in_state(Screen::Explore)));
}
