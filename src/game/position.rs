//! A game's position, in the terms that a board takes.

use bevy::prelude::*;
use fangyuan_rules::{Game, GameKind, Grid, Layout, Setup, Side};

use crate::board::{BoardState, Mark, Topology};

/// A board with the game's pieces on it.
pub fn board_state(game: &Game) -> BoardState {
    let layout = game.layout();
    let size = Vec2::new(layout.files.into(), layout.ranks.into());
    BoardState {
        topology: if layout.glued { Topology::torus(size) } else { Topology::plane(size) },
        printed: promotion_squares(game, &layout),
        colours: game.colours(),
        pieces: game.pieces().into_iter().collect(),
        across: None,
        layout,
    }
}

/// The board of torus chess, with the men at the start.
pub fn torus_start() -> BoardState {
    board_state(&Game::new(&Setup::new(GameKind::Torus)).expect("the defaults are playable"))
}

/// A glued chessboard has no far edge to show where pawns promote, so those squares are marked.
fn promotion_squares(game: &Game, layout: &Layout) -> Vec<Mark> {
    if !layout.glued || layout.grid != Grid::Squares {
        return Vec::new();
    }
    let crowns = |(side, rank): (Side, u8)| {
        let squares = layout.points.iter().filter(move |point| point.rank() == rank);
        squares.map(move |&point| Mark::Crown(point, game.colours()[side]))
    };
    [(Side::First, layout.ranks - 1), (Side::Second, 0)].into_iter().flat_map(crowns).collect()
}
