//! Converts a game's position to the types that the board module draws.

use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::{
    BySide, ChessPiece, Game, GameEvent, GameKind, PieceKind, Point, Setup, Side, Stock,
};
use fangyuan_session::Session;

use crate::board::{BoardEvent, BoardState, Supply, Topology, ViewChange};

/// A board with the game's pieces on it.
pub fn board_state(game: &Game) -> BoardState {
    let layout = game.layout();
    let size = Vec2::new(layout.files.into(), layout.ranks.into());
    BoardState {
        topology: if layout.glued { Topology::torus(size) } else { Topology::plane(size) },
        set: suited_set(game),
        supplies: supplies(game),
        colours: game.colours(),
        pieces: game.pieces().into_iter().collect(),
        across: None,
        style: default(),
        layout,
    }
}

/// Each side's stones in hand, and those that it has captured since the game began.
fn supplies(game: &Game) -> Option<BySide<Supply>> {
    let stocks =
        |game: &Game| Some(BySide::new(game.stock(Side::First)?, game.stock(Side::Second)?));
    let (now, mut start) = (stocks(game)?, game.clone());
    while start.undo() {}
    let (then, total) = (stocks(&start)?, |stock: Stock| stock.in_hand + stock.on_board);
    Some(BySide::from_fn(|side| Supply {
        in_hand: now[side].in_hand,
        captured: total(then[!side]).saturating_sub(total(now[!side])),
    }))
}

/// The starting position of torus chess.
pub fn torus_start() -> BoardState {
    board_state(&Game::new(&Setup::new(GameKind::Torus)).expect("the defaults are playable"))
}

/// The points of interest after an action: both ends of any check, and the action's target.
pub fn recent_points(session: &Session) -> Vec<Point> {
    let landing = session.played().last().and_then(|turn| turn.step.action()?.target());
    session.game().checks().flat_map(|route| [route.to, route.from]).chain(landing).collect()
}

/// The stones of the shape with which an action scored.
pub fn scoring_shape(event: &BoardEvent) -> Option<Vec<Point>> {
    let BoardEvent::Action(_, events) = event else { return None };
    events.iter().find_map(|event| match event {
        GameEvent::Scored(shape, _) if shape.mirror.is_some() => Some(shape.points.clone()),
        _ => None,
    })
}

/// Turns the view to show, by priority: `marked`, the kings, the other pieces, and the pawns.
pub fn frame_pieces(game: &Game, marked: Vec<Point>) -> ViewChange {
    let mut pieces = game.pieces();
    pieces.retain(|(at, _)| !marked.contains(at));
    pieces.sort_by_key(|(_, piece)| {
        (
            piece.kind != PieceKind::Chess(ChessPiece::King),
            piece.kind == PieceKind::Chess(ChessPiece::Pawn),
            piece.side != game.side(),
        )
    });
    let others = pieces.into_iter().map(|(at, _)| at);
    ViewChange::Survey { marked: marked.len(), points: marked.into_iter().chain(others).collect() }
}

/// Fangqi is played on the ground, and numbers are painted on porcelain.
fn suited_set(game: &Game) -> BoardSet {
    match game.score() {
        Some(score) if score.goals.len() > 1 => BoardSet::Porcelain,
        None if game.fangqi().is_some() => BoardSet::Village,
        _ => BoardSet::Wood,
    }
}
