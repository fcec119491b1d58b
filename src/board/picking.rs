//! Picking. Bevy's mesh picking finds the piece or the sheet under a pointer, and a backend of our
//! own reports what egui has drawn. `input` observes the entities that are hit.

use bevy::camera::NormalizedRenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::backend::{HitData, PointerHits};
use bevy::picking::mesh_picking::ray_cast::{MeshRayCast, MeshRayCastSettings, RayCastVisibility};
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, egui};
use fangyuan_rules::Point;

use super::camera::inset::{self, Inset};
use super::camera::rig::StageCamera;
use super::geometry::camera_view::{self, CameraView};
use super::model::diagram::Diagram;
use super::model::pieces::OnPoint;
use super::model::stage::Stage;
use super::model::state::{BoardState, spot};
use super::model::view::Panes;
use super::scene::body::Sheet;
use super::scene::instance::Instance;
use crate::ui::UiZoom;

pub fn plugin(app: &mut App) {
    let settings = MeshPickingSettings {
        require_markers: true,
        ray_cast_visibility: RayCastVisibility::Visible,
    };
    app.insert_resource(settings)
        .add_plugins(MeshPickingPlugin)
        .add_systems(Startup, spawn_targets)
        .add_systems(PreUpdate, report_panes.in_set(PickingSystems::Backend));
}

fn spawn_targets(mut commands: Commands) {
    commands.spawn(FlatBoard);
    commands.spawn(Panels);
}

/// The picking target for the flat board, which egui paints.
#[derive(Component)]
#[require(Pickable)]
pub struct FlatBoard;

/// The picking target for everything else that egui paints.
#[derive(Component)]
#[require(Pickable)]
pub struct Panels;

/// The flat board and the panels are hit before any mesh, and so block it. The stage itself is hit
/// after every mesh, so that a drag on the empty space round a board reaches it too.
fn report_panes(
    pointers: Query<(&PointerId, &PointerLocation)>,
    (window, camera): (Single<Entity, With<PrimaryWindow>>, Single<Entity, With<StageCamera>>),
    (stage, flat, panels): (
        Single<Entity, With<Stage>>,
        Single<Entity, With<FlatBoard>>,
        Single<Entity, With<Panels>>,
    ),
    mut picker: Picker,
    mut hits: MessageWriter<PointerHits>,
) {
    for (&pointer, location) in &pointers {
        let Some(location) = location.location() else { continue };
        if matches!(location.target, NormalizedRenderTarget::Window(own) if own.entity() == *window)
        {
            let (entity, order) = match picker.pane_at(location.position) {
                Some(Pane::Stage) => (*stage, -0.5),
                Some(Pane::Inset(_)) => (*stage, 0.5),
                Some(Pane::Diagram(_)) => (*flat, 0.5),
                None => (*panels, 0.5),
            };
            hits.write(PointerHits::new(
                pointer,
                vec![(entity, HitData::new(*camera, 0.0, None, None))],
                order,
            ));
        }
    }
}

/// One of the views of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Stage,
    /// The second 3D view, shown in this area.
    Inset(Rect),
    Diagram(Diagram),
}

/// Turns a place in the window into a place on the board.
#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    panes: Res<'w, Panes>,
    pub zoom: Res<'w, UiZoom>,
    pub state: Single<'w, 's, &'static BoardState, With<Stage>>,
    camera: Single<
        'w,
        's,
        (&'static Camera, &'static GlobalTransform, &'static mut EguiContext),
        With<StageCamera>,
    >,
    targets: Query<'w, 's, Option<&'static OnPoint>, Or<(With<Sheet>, With<OnPoint>)>>,
    instances: Query<'w, 's, &'static Instance>,
    inset: Query<'w, 's, &'static CameraView, With<Inset>>,
    rays: MeshRayCast<'w, 's>,
}

impl Picker<'_, '_> {
    /// The view of the board at a place in the window, unless a panel is over it.
    pub fn pane_at(&mut self, position: Vec2) -> Option<Pane> {
        let at = position / self.zoom.0;
        let layer = self.camera.2.get_mut().layer_id_at(egui::pos2(at.x, at.y));
        if layer.is_some_and(|layer| layer.order != egui::Order::Background) {
            return None;
        }
        let diagram =
            self.panes.diagram.filter(|diagram| diagram.area.contains(at)).map(Pane::Diagram);
        let inset = self.panes.inset.filter(|area| area.contains(at)).map(Pane::Inset);
        let stage = self.panes.stage.filter(|area| area.contains(at)).map(|_| Pane::Stage);
        diagram.or(inset).or(stage)
    }

    /// The board point under a pointer that has hit `entity`. A hit on a piece gives its point.
    pub fn point_on(&mut self, entity: Entity, position: Vec2) -> Option<Point> {
        if let Ok(Some(piece)) = self.targets.get(original(&self.instances, entity)) {
            return Some(piece.0);
        }
        match self.pane_at(position)? {
            // The inset is only a texture to Bevy's picking, so it needs a ray of its own.
            Pane::Inset(_) => self.point_at(position),
            _ => self.point_under(position),
        }
    }

    /// The board point at a window position, ignoring pieces.
    pub fn point_under(&mut self, position: Vec2) -> Option<Point> {
        let place = self.place_at(position)?;
        self.state.point_near(place)
    }

    /// The board point at a window position, where a hit on a piece gives its point.
    pub fn point_at(&mut self, position: Vec2) -> Option<Point> {
        let place = self.hit(position, true)?;
        self.state.point_near(place)
    }

    /// The board coordinates at a window position, ignoring pieces.
    pub fn place_at(&mut self, position: Vec2) -> Option<Vec2> {
        self.hit(position, false)
    }

    fn hit(&mut self, position: Vec2, with_pieces: bool) -> Option<Vec2> {
        let at = position / self.zoom.0;
        let ray = match self.pane_at(position)? {
            Pane::Diagram(diagram) => return Some(diagram.to_board(at)),
            Pane::Stage => self.camera.0.viewport_to_world(self.camera.1, position).ok()?,
            Pane::Inset(area) => {
                let place = camera_view::to_picture(area, at);
                self.inset.single().ok()?.ray(inset::PLACE, place)?
            }
        };
        let is_target = |entity| {
            self.targets
                .get(original(&self.instances, entity))
                .is_ok_and(|on_point| with_pieces || on_point.is_none())
        };
        let settings = MeshRayCastSettings::default()
            .with_filter(&is_target)
            .with_visibility(RayCastVisibility::Visible);
        let (entity, hit) = self.rays.cast_ray(ray, &settings).first()?;
        match self.targets.get(original(&self.instances, *entity)).ok()? {
            Some(on_point) => Some(spot(on_point.0)),
            None => Some(Sheet::place_at(&self.state, hit.uv?)),
        }
    }
}

/// The entity of which this one is a copy, or else itself.
fn original(instances: &Query<&Instance>, entity: Entity) -> Entity {
    instances.get(entity).map_or(entity, |instance| instance.of)
}
