//! Boards as entities. A view knows no rules: it shows a [`BoardState`] and its [`Marks`] on a [`Surface`].
//!
//! Each layer imports only those before it: `geometry`, `model`, `sound`, `render`, `overlay`,
//! `scene`, `animation`, `camera`, `picking` and `ui`.

pub mod camera;
pub mod geometry;
pub mod overlay;
pub mod render;
pub mod ui;

mod animation;
mod model;
mod picking;
mod scene;
mod sound;

pub use animation::effects::Effects;
pub use camera::orbit::{Aspect, Orbit};
pub use camera::portrait::Portraits;
pub use camera::ride::Ride;
pub use camera::rig::StageCamera;
pub use camera::rolling::Rolling;
pub use geometry::surface::{BoardStyle, Frame, Surface};
pub use geometry::topology::{Gluing, Topology};
pub use model::bowls::Supply;
pub use model::marks::{Mark, Marks, Tone};
pub use model::pieces::{BoardPiece, OnPoint};
pub use model::pointing::Pointing;
pub use model::stage::{BoardEvent, Stage, StageMirror};
pub use model::state::{BoardState, offset, spot};
pub use model::view::{Arrangement, Panes, ViewChange};
pub use picking::{FlatBoard, Pane, Panels, Picker};
pub use render::Art;
pub use render::material::BoardMaterial;
pub use scene::bowls::Heap;
pub use sound::Sound;
pub use ui::labels::ScreenMapper;
pub use ui::layout::BoardLayout;
pub use ui::views::Boards;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, UiPhase};
use scene::{body, bowls, contact_shadows, finish, pieces, repeat};

pub fn plugin(app: &mut App) {
    let build = (body::build, finish::follow_state);
    // Each of these reads what those before it have written, whichever layer they are in.
    let draw = (
        camera::orbit::aim,
        camera::rig::follow_lens,
        body::bend,
        (finish::refinish, finish::sort_glass, overlay::tubes::lay),
        body::place_points,
        pieces::dress,
        pieces::tint,
        camera::ride::carry,
        (pieces::stand, contact_shadows::cast, bowls::fill),
        overlay::decal::print,
        repeat::repeat,
        camera::far_side::provide,
        camera::quality::apply,
        camera::far_side::mirror,
        camera::visibility::update,
    );
    app.add_message::<ViewChange>()
        .init_resource::<Arrangement>()
        .init_resource::<Panes>()
        .init_resource::<Pointing>()
        .add_plugins((
            render::plugin,
            animation::plugin,
            camera::plugin,
            picking::plugin,
            sound::plugin,
        ))
        .init_resource::<contact_shadows::Patch>()
        .add_systems(EguiPrimaryContextPass, model::view::clear_panes.in_set(UiPhase::Prepare))
        .add_systems(Update, build.chain().after(Phase::Compose).before(Phase::Animate))
        .add_systems(Update, draw.chain().in_set(Phase::Draw));
}
