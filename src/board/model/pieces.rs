//! The components of a piece's entity.

use bevy::prelude::*;
use fangyuan_rules::{Piece, Point};

#[derive(Component, Clone, Copy)]
#[require(Pose, Transform, Visibility)]
pub struct BoardPiece(pub Piece);

/// The point that a piece occupies. A piece that is animating off the board has none.
#[derive(Component, Clone, Copy)]
#[require(Pickable)]
pub struct OnPoint(pub Point);

/// Where a piece is at this instant. The 3D board and the flat one both draw from it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In board coordinates.
    pub at: Vec2,
    /// The height above the board, in piece sizes.
    pub lift: f32,
    pub scale: f32,
}
