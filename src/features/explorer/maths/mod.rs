//! The tour's mathematics, in plain functions. Places are in board coordinates, and a path runs on
//! through the seams over copies of the board.

pub mod euler;
pub mod geodesic;
pub mod loops;
pub mod reach;

use bevy::prelude::*;

/// The files and ranks of a chessboard.
pub const PERIOD: Vec2 = Vec2::splat(8.0);
