//! Boards as entities. A view knows no rules: it shows a [`BoardState`] and its [`Marks`] on a [`Surface`].

pub mod art;
pub mod camera;
pub mod ink;
pub mod markers;
pub mod portrait;
pub mod state;
pub mod surface;
pub mod ui;

mod animation;
mod body;
mod bowls;
mod contact;
mod cords;
mod decal;
mod diagram;
mod embedding;
mod far_side;
mod framing;
mod instance;
mod lens;
mod lookup;
mod orbit;
mod picking;
mod pieces;
mod plain;
mod pointing;
mod press;
mod print;
mod quality;
mod ride;
mod rolling;
mod sight;
mod sound;
mod style;
mod tiling;
mod topology;
mod two_sided;
mod view;

pub use animation::BoardEvent;
pub use animation::effects::Effects;
pub use art::Art;
pub use art::material::BoardMaterial;
pub use bowls::{Heap, Supply};
pub use orbit::{Aspect, Orbit};
pub use picking::{FlatBoard, Pane, Panels, Picker};
pub use pieces::{BoardPiece, OnPoint};
pub use pointing::Pointing;
pub use portrait::Portraits;
pub use ride::Ride;
pub use rolling::Rolling;
pub use sound::Sound;
pub use state::{BoardState, Mark, Marks, Tone};
pub use style::BoardStyle;
pub use surface::{Frame, Surface};
pub use topology::{Gluing, Topology};
pub use ui::overlay::ScreenMapper;
pub use ui::table::Table;
pub use ui::views::Boards;
pub use view::{Arrangement, Panes, ViewChange};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, UiPhase};
use sight::Sights;

pub fn plugin(app: &mut App) {
    app.add_message::<ViewChange>()
        .init_resource::<Arrangement>()
        .init_resource::<Panes>()
        .init_resource::<Pointing>()
        .init_resource::<Rolling>()
        .init_resource::<Ride>()
        .init_resource::<Sights>()
        .init_resource::<tiling::Tiling>()
        .add_plugins((
            art::plugin,
            animation::plugin,
            camera::plugin,
            picking::plugin,
            portrait::plugin,
            quality::plugin,
            sound::plugin,
        ))
        .init_resource::<contact::Patch>()
        .add_systems(EguiPrimaryContextPass, view::clear_panes.in_set(UiPhase::Prepare))
        .add_systems(
            Update,
            (body::build, style::follow_state).chain().after(Phase::Compose).before(Phase::Animate),
        )
        .add_systems(
            Update,
            (
                orbit::follow_changes,
                rolling::follow_changes,
                tiling::follow_changes,
                framing::follow_changes,
                rolling::advance,
                ride::advance,
            )
                .chain()
                .in_set(Phase::Animate),
        );
    let draw = (
        orbit::aim,
        camera::follow_lens,
        body::bend,
        (style::refinish, style::sort_glass, cords::lay),
        body::place_points,
        pieces::dress,
        pieces::tint,
        ride::carry,
        (pieces::stand, contact::cast, bowls::fill),
        decal::print,
        plain::repeat,
        far_side::provide,
        quality::apply,
        far_side::mirror,
        sight::update,
    );
    app.add_systems(Update, draw.chain().in_set(Phase::Draw));
}

/// A view whose pieces act out the same events as the stage's.
#[derive(Component)]
pub struct StageMirror;

/// The view in the window. The others only pose for the home screen's pictures.
#[derive(Component)]
#[require(Pickable)]
pub struct Stage;
