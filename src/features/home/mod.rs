//! The home screen.

mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Audience, Screen, UiPhase};

pub fn plugin(app: &mut App) {
    let show = ui::show.run_if(in_state(Screen::Home)).run_if(resource_equals(Audience::Owner));
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiPhase::Screens));
}
