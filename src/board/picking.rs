//! Which point is under a place in the window.

use bevy::ecs::system::SystemParam;
use bevy::picking::mesh_picking::ray_cast::{MeshRayCast, MeshRayCastSettings, RayCastVisibility};
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use fangyuan_rules::Point;

use super::Stage;
use super::body::Sheet;
use super::camera::StageCamera;
use super::diagram::Diagram;
use super::pieces::OnPoint;
use super::state::{BoardState, spot};

/// Where the screens have put the board, in their own points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Panes {
    pub stage: Option<Rect>,
    pub diagram: Option<Diagram>,
    /// The window's pixels to a point.
    pub zoom: f32,
}

impl Default for Panes {
    fn default() -> Self {
        Self { stage: None, diagram: None, zoom: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Stage,
    Diagram(Diagram),
}

#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    pub panes: Res<'w, Panes>,
    pub state: Single<'w, 's, &'static BoardState, With<Stage>>,
    camera: Single<
        'w,
        's,
        (&'static Camera, &'static GlobalTransform, &'static mut EguiContext),
        With<StageCamera>,
    >,
    targets: Query<'w, 's, Option<&'static OnPoint>, Or<(With<Sheet>, With<OnPoint>)>>,
    rays: MeshRayCast<'w, 's>,
}

impl Picker<'_, '_> {
    /// The view of the board at a place in the window, unless a panel is over it.
    pub fn pane_at(&mut self, position: Vec2) -> Option<Pane> {
        let at = position / self.panes.zoom;
        let layer = self.camera.2.get_mut().layer_id_at(egui::pos2(at.x, at.y));
        if layer.is_some_and(|layer| layer.order != egui::Order::Background) {
            return None;
        }
        let diagram =
            self.panes.diagram.filter(|diagram| diagram.area.contains(at)).map(Pane::Diagram);
        diagram.or(self.panes.stage.filter(|stage| stage.contains(at)).map(|_| Pane::Stage))
    }

    /// The point at a place in the window. On the 3D board, a piece on_point for its point.
    pub fn point_at(&mut self, position: Vec2) -> Option<Point> {
        let place = self.hit(position, true)?;
        self.state.point_near(place)
    }

    /// The place on the board at a place in the window, whatever on_point before it.
    pub fn place_at(&mut self, position: Vec2) -> Option<Vec2> {
        self.hit(position, false)
    }

    fn hit(&mut self, position: Vec2, with_pieces: bool) -> Option<Vec2> {
        if let Pane::Diagram(diagram) = self.pane_at(position)? {
            return Some(diagram.to_board(position / self.panes.zoom));
        }
        let ray = self.camera.0.viewport_to_world(self.camera.1, position).ok()?;
        let is_target = |entity| {
            self.targets.get(entity).is_ok_and(|on_point| with_pieces || on_point.is_none())
        };
        let settings = MeshRayCastSettings::default()
            .with_filter(&is_target)
            .with_visibility(RayCastVisibility::Visible);
        let (entity, hit) = self.rays.cast_ray(ray, &settings).first()?;
        match self.targets.get(*entity).ok()? {
            Some(on_point) => Some(spot(on_point.0)),
            None => Some(Sheet::place_at(&self.state, hit.uv?)),
        }
    }
}
