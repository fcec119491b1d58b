//! Boards as entities. A view knows no rules: it shows a [`Scene`] and its [`Marks`] on a [`Surface`].

pub mod camera;
pub mod ink;
pub mod markers;
pub mod orbit;
pub mod portrait;
pub mod scene;
pub mod surface;

mod body;
mod bowls;
mod decal;
mod diagram;
mod pieces;
mod print;
mod quality;

pub use body::{BoardPoint, Sheet};
pub use bowls::Bowl;
pub use camera::StageCamera;
pub use diagram::Diagram;
pub use ink::{Ink, Pen, Trace};
pub use orbit::{Aspect, Orbit};
pub use pieces::{Pose, Stands, Token};
pub use portrait::Studio;
pub use quality::Quality;
pub use scene::{Mark, Marks, Scene, Tone};
pub use surface::{Frame, Surface};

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
