//! The torus explorer: a guided tour, and any man placed anywhere.

mod state;
mod tour;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, Screen, UiPhase};
use state::Explorer;

pub fn plugin(app: &mut App) {
    let systems = (state::follow_inputs.in_set(Phase::Play), state::compose.in_set(Phase::Compose));
    app.init_resource::<Explorer>()
        .add_systems(OnEnter(Screen::Explore), state::open)
        .add_systems(Update, systems.run_if(in_state(Screen::Explore)))
        .add_systems(
            EguiPrimaryContextPass,
            ui::show.in_set(UiPhase::Screens).run_if(in_state(Screen::Explore)),
        );
}
