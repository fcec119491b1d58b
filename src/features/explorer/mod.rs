//! What only the torus needs: rolling it up and sliding it, knowing what is hidden, and the explorer.

pub mod state;
pub mod ui;

mod tour;

use bevy::prelude::*;

use crate::base::{Phase, Screen};
use crate::board::{Rolling, Sight, orbit, rolling, sight};
use crate::input::Arrangement;
use state::Explorer;

pub fn plugin(app: &mut App) {
    app.init_resource::<Arrangement>()
        .init_resource::<Rolling>()
        .init_resource::<Sight>()
        .init_resource::<Explorer>()
        .add_systems(OnEnter(Screen::Explore), state::open)
        .add_systems(
            Update,
            state::follow_intents.in_set(Phase::Play).run_if(in_state(Screen::Explore)),
        )
        .add_systems(
            Update,
            state::compose.in_set(Phase::Compose).run_if(in_state(Screen::Explore)),
        )
        .add_systems(
            Update,
            (rolling::follow_intents, rolling::advance).chain().in_set(Phase::Animate),
        )
        .add_systems(Update, sight::update.in_set(Phase::Draw).after(orbit::aim));
}
