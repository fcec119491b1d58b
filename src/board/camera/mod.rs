//! The cameras, and the ways in which the player and the game move the view.

pub mod close_up;
pub mod framing;
pub mod inset;
pub mod orbit;
pub mod portrait;
pub mod quality;
pub mod ride;
pub mod rig;
pub mod rolling;
pub mod table;
pub mod tiling;
pub mod visibility;

use bevy::prelude::*;

use super::model::state::BoardState;
use crate::base::Phase;

pub fn plugin(app: &mut App) {
    let motion = (
        orbit::follow_changes,
        rolling::follow_changes,
        tiling::follow_changes,
        framing::follow_changes,
        rolling::advance,
        ride::advance,
        close_up::advance,
    );
    app.register_required_components::<BoardState, orbit::Orbit>()
        .init_resource::<rolling::ViewMotion>()
        .init_resource::<ride::Ride>()
        .init_resource::<close_up::CloseUp>()
        .init_resource::<visibility::StageOcclusion>()
        .init_resource::<tiling::Tiling>()
        .add_plugins((rig::plugin, portrait::plugin))
        .add_systems(Update, motion.chain().in_set(Phase::Animate));
}
