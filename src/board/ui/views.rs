//! Putting the stage's 3D view and its flat view into a screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{self, Ui};
use fangyuan_rules::Point;

use super::flat::Flat;
use super::labels::{self, ScreenMapper};
use crate::base::Settings;
use crate::board::camera::inset::Inset;
use crate::board::camera::orbit::Orbit;
use crate::board::camera::ride::Ride;
use crate::board::camera::rolling::ViewMotion;
use crate::board::camera::tiling::Tiling;
use crate::board::camera::visibility::StageOcclusion;
use crate::board::geometry::occlusion::Occlusion;
use crate::board::geometry::surface::Surface;
use crate::board::model::diagram::Diagram;
use crate::board::model::marks::Marks;
use crate::board::model::pieces::{BoardPiece, Pose};
use crate::board::model::stage::Stage;
use crate::board::model::state::{BoardState, spot};
use crate::board::model::view::{Arrangement, Panes};
use crate::board::render::finish::{Finish, FinishCache};
use crate::ui::layout::{to_bevy, to_egui, to_pos};
use crate::ui::{UiKit, UiZoom};

#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    stage: Single<
        'w,
        's,
        (&'static BoardState, &'static Marks, &'static Surface, &'static Children),
        With<Stage>,
    >,
    pieces: Query<'w, 's, (&'static BoardPiece, &'static Pose)>,
    orbit: Single<'w, 's, &'static Orbit, With<Stage>>,
    inset: Query<'w, 's, &'static Inset>,
    mapper: ScreenMapper<'w, 's>,
    panes: ResMut<'w, Panes>,
    zoom: Res<'w, UiZoom>,
    occlusions: Res<'w, StageOcclusion>,
    finishes: Res<'w, FinishCache>,
    settings: Res<'w, Settings>,
    tiling: Res<'w, Tiling>,
    pub ride: Res<'w, Ride>,
    pub rolling: Res<'w, ViewMotion>,
    pub arrangement: Res<'w, Arrangement>,
}

impl Boards<'_, '_> {
    pub fn state(&self) -> &BoardState {
        self.stage.0
    }

    pub fn surface(&self) -> Surface {
        *self.stage.2
    }

    pub fn can_ride(&self) -> bool {
        self.ride.is_possible(self.stage.2, *self.arrangement, &self.settings)
    }

    /// The first-person camera's tilt, from 0 (behind a piece) to 1 (overhead).
    pub fn tilt(&self) -> f32 {
        self.orbit.tilt()
    }

    /// Where a point is on screen: in the large view if it shows there, or else on the flat board.
    pub fn locate(&self, point: Point) -> Option<egui::Pos2> {
        let place = spot(point);
        if self.arrangement.is_solid() && self.occlusions.stage.is_visible(place) {
            return self.on_screen(place).map(|(centre, _)| centre);
        }
        self.panes
            .diagram
            .map(|diagram| to_pos(diagram.to_screen(place + diagram.wrap_offset(place))))
    }

    /// The area of the second 3D view, if there is one.
    pub fn inset_area(&self) -> Option<egui::Rect> {
        self.panes.inset.map(to_egui)
    }

    /// The screen position and approximate size of a lifted piece in the large view.
    pub fn on_screen(&self, board: Vec2) -> Option<(egui::Pos2, f32)> {
        if let Some(diagram) = self.panes.diagram.filter(|_| !self.arrangement.is_solid()) {
            let centre = to_pos(diagram.to_screen(board + diagram.wrap_offset(board)));
            return Some((centre, diagram.scale));
        }
        let size = self.panes.stage?.height() / self.state().bounds().height();
        Some((to_pos(self.mapper.in_window(board, 0.7)? / self.zoom.0), 0.9 * size))
    }

    /// Leaves `area` to the 3D board, and draws what floats over it.
    pub fn solid(&mut self, ui: &Ui, kit: &UiKit, area: egui::Rect) {
        self.panes.stage = Some(to_bevy(area));
        let place =
            |board, lift| self.mapper.in_window(board, lift).map(|at| to_pos(at / self.zoom.0));
        self.overlay(&ui.painter_at(area), kit, &self.occlusions.stage, place);
        if self.arrangement.is_solid() {
            let is_shown =
                |board| self.surface().style.is_glass || self.occlusions.stage.is_visible(board);
            let shown = |board| place(board, 0.0).filter(|_| is_shown(board));
            labels::labels(&ui.painter_at(area), kit, self.stage.1, shown);
        }
    }

    /// Draws the second 3D view in `area`.
    pub fn inset(&mut self, ui: &Ui, kit: &UiKit, area: egui::Rect) {
        self.panes.inset = Some(to_bevy(area));
        let (Ok(inset), Some(occlusion)) = (self.inset.single(), &self.occlusions.inset) else {
            return;
        };
        let (painter, whole) = (&ui.painter_at(area), to_egui(Rect::new(0.0, 0.0, 1.0, 1.0)));
        let shape = RectShape::filled(area, kit.sizes.corner, egui::Color32::WHITE);
        painter.add(shape.with_texture(inset.texture, whole));
        let place = |board, lift| self.mapper.in_inset(to_bevy(area), board, lift).map(to_pos);
        self.overlay(painter, kit, occlusion, place);
    }

    fn overlay(
        &self,
        painter: &egui::Painter,
        kit: &UiKit,
        occlusion: &Occlusion,
        place: impl Fn(Vec2, f32) -> Option<egui::Pos2>,
    ) {
        let marks = self.stage.1;
        if occlusion.surface.morph > 0.0 && !self.ride.is_on() {
            labels::hidden_paths(painter, kit, marks, occlusion, &place);
        }
        // Nothing hides a flat board, so a caption stays even if part of its figure is out of the
        // picture.
        let is_shown = |board| occlusion.surface.morph == 0.0 || occlusion.is_visible(board);
        let shown = |board, lift| place(board, lift).filter(|_| is_shown(board));
        labels::badges(painter, kit, marks, shown);
        labels::culprits(painter, kit, marks, shown);
        if occlusion.surface.topology.wraps() {
            labels::point_names(painter, kit, marks, shown);
        }
    }

    /// Draws the flat board, as large as fits in `room`.
    pub fn flat(&mut self, ui: &Ui, kit: &UiKit, room: egui::Rect) {
        let (state, marks, surface, children) = *self.stage;
        let is_beside_tiled = state.style.is_tiled && self.arrangement.is_solid();
        let tiled = surface.topology.wraps()
            && (*self.arrangement == Arrangement::Tiles || is_beside_tiled);
        // The torus's coordinates stand outside its margins.
        let gutter = if surface.topology.wraps() { 20.0 } else { 0.0 };
        let room = to_bevy(room.with_min_x(room.min.x + gutter).with_max_y(room.max.y - gutter));
        // A phone needs its whole width for the board, so it goes without bowls.
        let (has_bowls, pan) = (kit.layout.has_extras, self.rolling.pan);
        let extent = if has_bowls { state.extent() } else { state.bounds().size() };
        let diagram = match tiled {
            true => self.tiling.frame(Diagram::tiled(room, state, surface, pan), surface.centre),
            false if surface.topology.wraps() || has_bowls => {
                Diagram::fitted(room, state, surface, pan, extent)
            }
            false => self.tiling.close_in(Diagram::fitted(room, state, surface, pan, extent)),
        };
        self.panes.diagram = Some(diagram);

        let pieces = self.pieces.iter_many(children);
        let mut pieces: Vec<_> = pieces.map(|(piece, pose)| (piece.0, *pose)).collect();
        pieces.sort_by(|a, b| a.1.lift.total_cmp(&b.1.lift));
        let (wood, dots) = (self.finishes.texture(Finish::of(state, kit)), self.settings.dots);
        Flat { theme: kit, state, diagram, marks, pieces, wood, dots, tiled, has_bowls }
            .paint(ui.painter());

        let place = |board, _| Some(to_pos(diagram.to_screen(board + diagram.wrap_offset(board))));
        labels::badges(&ui.painter_at(to_egui(diagram.area)), kit, marks, place);
        if !self.arrangement.is_solid() {
            let home = |board| surface.topology.reduce(board);
            let shown = |board| {
                if tiled { Some(to_pos(diagram.to_screen(board))) } else { place(home(board), 0.0) }
            };
            labels::labels(&ui.painter_at(to_egui(room)), kit, marks, shown);
        }
    }
}
