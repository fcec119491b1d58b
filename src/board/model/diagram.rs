//! The mapping between board and screen coordinates for the flat board.

use bevy::math::{Affine2, vec2};
use bevy::prelude::*;

use super::state::BoardState;
use crate::board::geometry::surface::Surface;
use crate::board::geometry::topology::Topology;

/// The width, in squares, of the wrap-around margin of a glued flat board.
const MARGIN: f32 = 1.0;

/// A board drawn flat, in an area of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Diagram {
    /// In egui points.
    pub area: Rect,
    /// Egui points per square.
    pub scale: f32,
    /// The place on the board that is in the middle.
    pub centre: Vec2,
    /// The middle of the one copy of the board that is not dimmed.
    pub home: Vec2,
    pub facing: f32,
    pub topology: Topology,
}

impl Diagram {
    /// Fits a board whose size with its bowls is `extent` into `room`. A glued board has a
    /// wrap-around margin instead of bowls, and a torus is moved by `pan`.
    pub fn fitted(
        room: Rect,
        state: &BoardState,
        surface: &Surface,
        pan: Vec2,
        extent: Vec2,
    ) -> Self {
        let span = if surface.topology.wraps() { state.size() + 2.0 * MARGIN } else { extent };
        let scale = (room.size() / span).min_element();
        let centre = surface.centre
            - if surface.topology.is_torus() { pan * surface.facing() } else { Vec2::ZERO };
        Self {
            area: Rect::from_center_size(room.center(), span * scale),
            scale,
            centre,
            home: centre,
            facing: surface.facing(),
            topology: surface.topology,
        }
    }

    /// Copies of the torus's board all over `room`.
    pub fn tiled(room: Rect, state: &BoardState, surface: &Surface, pan: Vec2) -> Self {
        Self {
            area: room,
            centre: surface.centre - pan * surface.facing(),
            // A move in any direction fits.
            scale: (room.size() / (2.0 * state.size() + 1.0)).min_element(),
            ..Self::fitted(room, state, surface, pan, state.size())
        }
    }

    pub fn to_screen(self, board: Vec2) -> Vec2 {
        self.area.center() + (board - self.centre) * self.axes()
    }

    pub fn to_board(self, screen: Vec2) -> Vec2 {
        (screen - self.area.center()) / self.axes() + self.centre
    }

    /// The offset from a place to its copy nearest the diagram's centre.
    pub fn wrap_offset(&self, board: Vec2) -> Vec2 {
        self.topology.shift_towards(board, self.centre)
    }

    /// The transform to each visible copy of an area of the board.
    pub fn copies(&self, area: Rect) -> impl Iterator<Item = Affine2> + use<> {
        let shown = Rect::from_corners(self.to_board(self.area.min), self.to_board(self.area.max));
        self.topology.images(area, shown)
    }

    fn axes(&self) -> Vec2 {
        vec2(1.0, -1.0) * self.scale * self.facing
    }
}
