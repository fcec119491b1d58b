//! The components of a piece's entity.

use bevy::prelude::*;
use fangyuan_rules::{Piece, Point};

/// A piece in a view.
#[derive(Component, Clone, Copy)]
#[require(Pose, Transform, Visibility)]
pub struct BoardPiece(pub Piece);

/// The point that a piece has in the board state. One that is on its way out has none.
#[derive(Component, Clone, Copy)]
#[require(Pickable)]
pub struct OnPoint(pub Point);

/// Where a piece is at this instant. The 3D board and the flat one both draw from it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In board coordinates.
    pub at: Vec2,
    /// Above the board.
    pub lift: f32,
    pub scale: f32,
}
