//! Boards as entities. A *view* is an entity with a [`BoardState`]. It knows no rules, and shows
//! that state and its [`Marks`] on a [`Surface`]. The [`Stage`] is the view in the main window.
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
pub use camera::portrait::BoardPreviews;
pub use camera::ride::Ride;
pub use camera::rig::StageCamera;
pub use camera::rolling::ViewMotion;
pub use geometry::surface::{BoardStyle, Frame, Surface};
pub use geometry::topology::{Gluing, Topology};
pub use model::bowls::Supply;
pub use model::marks::{Mark, Marks, Tone};
pub use model::pieces::{BoardPiece, OnPoint};
pub use model::pointing::Pointing;
pub use model::stage::{BoardEvent, Mood, Stage, StageMirror};
pub use model::state::{BoardState, numbers, offset, spot};
pub use model::view::{Arrangement, Panes, ViewChange};
pub use picking::{FlatBoard, Pane, Panels, Picker};
pub use render::BoardAssets;
pub use render::material::BoardMaterial;
pub use scene::bowls::StonePile;
pub use sound::Sound;
pub use ui::labels::ScreenMapper;
pub use ui::layout::{BoardLayout, Needs};
pub use ui::phone_layout::PhoneLayout;
pub use ui::views::Boards;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::{Phase, UiPhase};
use crate::ui::scroll;
use scene::{body, bowls, contact_shadows, draft, halos, pieces, repeat, sheet_material};

pub fn plugin(app: &mut App) {
    let build = (camera::inset::follow_stage, body::build, sheet_material::sync_style);
    // Each of these reads what those before it have written, whichever layer they are in.
    let draw = (
        render::quality::choose_draft,
        camera::orbit::update_views,
        (camera::rig::update_projection, camera::table::update),
        body::bend,
        (sheet_material::update_material, sheet_material::sort_glass, overlay::tubes::update),
        body::place_points,
        pieces::attach_meshes,
        (pieces::update_materials, draft::swap_meshes, halos::update),
        camera::ride::replay_move,
        (pieces::update_transforms, contact_shadows::update, bowls::fill, bowls::limit_shadows),
        overlay::decal::update,
        repeat::repeat,
        camera::inset::spawn_camera,
        camera::quality::apply,
        camera::inset::mirror,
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
        .init_resource::<contact_shadows::ShadowAssets>()
        .init_resource::<halos::HaloAssets>()
        .add_systems(EguiPrimaryContextPass, model::view::clear_panes.in_set(UiPhase::Prepare))
        .add_systems(Update, build.chain().after(Phase::Compose).before(Phase::Animate))
        .add_systems(Last, scroll::rewind.run_if(resource_changed::<Arrangement>))
        .add_systems(Update, draw.chain().in_set(Phase::Draw));
}
