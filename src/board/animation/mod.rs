//! Animation. The board state changes at once and the entities catch up with it, so input during an
//! animation cannot leave the board wrong.

pub mod effects;
pub mod tween;

mod motion;
mod script;
mod sync;

use bevy::prelude::*;

use crate::base::Phase;
use crate::board::model::stage::BoardEvent;
use effects::Effects;

pub fn plugin(app: &mut App) {
    app.add_message::<BoardEvent>().init_resource::<Effects>().add_systems(
        Update,
        (sync::sync_pieces, motion::advance, effects::advance).chain().in_set(Phase::Animate),
    );
}
