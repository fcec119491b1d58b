//! Boards as entities. A view knows no rules: it shows a [`BoardState`] and its [`Marks`] on a [`Surface`].

pub mod animation;
pub mod art;
pub mod camera;
pub mod ink;
pub mod markers;
pub mod orbit;
pub mod portrait;
pub mod rolling;
pub mod sight;
pub mod sound;
pub mod state;
pub mod surface;
pub mod ui;

mod body;
mod bowls;
mod decal;
mod diagram;
mod picking;
mod pieces;
mod print;
mod quality;
mod topology;

pub use animation::BoardEvent;
pub use animation::effects::Effects;
pub use art::Art;
pub use art::material::BoardMaterial;
pub use ink::{Geometry, Shape2d};
pub use orbit::{Aspect, Orbit};
pub use picking::{Pane, Panes, Picker};
pub use pieces::{BoardPiece, OnPoint};
pub use portrait::Portraits;
pub use quality::Quality;
pub use rolling::Rolling;
pub use sight::Sight;
pub use sound::Sound;
pub use state::{BoardState, Mark, Marks, Tone};
pub use surface::{Frame, Surface};
pub use topology::Topology;
pub use ui::overlay::Projector;
pub use ui::table::Table;
pub use ui::views::Boards;

use bevy::prelude::*;

use crate::base::Phase;

pub fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, portrait::plugin))
        .add_systems(Update, orbit::follow_intents.in_set(Phase::Play))
        .add_systems(Update, body::build.after(Phase::Compose).before(Phase::Animate))
        .add_systems(
            Update,
            (
                orbit::aim,
                body::bend,
                body::place_points,
                pieces::dress,
                pieces::stand,
                decal::print,
                quality::apply,
            )
                .chain()
                .in_set(Phase::Draw),
        );
}

/// The view in the window. The others only pose for the home screen's pictures.
#[derive(Component)]
pub struct Stage;
