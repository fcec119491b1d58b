//! The route of a legal move, or the reason against an illegal one.

use super::geometry::next;
use super::{movegen, reach};
use crate::chess::{Board, Castling, Move, bit};
use crate::{ChessPiece, IllegalAction, PieceKind, Route};

/// The shortest route that allows a move.
pub(super) fn route(board: &Board, mv: Move) -> Result<Route, IllegalAction> {
    let piece = board.own_piece(mv.from)?;
    if let Some(castling) = Castling::of(board, mv) {
        movegen::check_castling(board, castling)?;
        board.check_promotion(mv)?;
        return Ok(Route::direct(mv.from, mv.to));
    }
    IllegalAction::Occupied(mv.to).unless(board.sides[board.side] & bit(mv.to) == 0)?;
    let best = reach::on_board(board, mv.from)
        .into_iter()
        .filter(|reach| reach.route.to == mv.to)
        .min_by_key(|reach| (reach.blocker.is_some(), reach.route.steps))
        .ok_or_else(|| why_unreached(board, piece, mv))?;
    if let Some(blocker) = best.blocker {
        return Err(IllegalAction::NoSpace(best.route, blocker, board.kind_at(blocker)));
    }
    board.check_promotion(mv)?;

    let mut after = *board;
    after.make(mv);
    let king = after.king(board.side);
    let mut strikes = reach::attack_routes(&after, board.side);
    match strikes.find(|reach| reach.route.to == king && reach.blocker.is_none()) {
        Some(check) => {
            Err(IllegalAction::KingInCheck(check.route, after.kind_at(check.route.from)))
        }
        None => Ok(best.route),
    }
}

/// Names the first piece on the shortest way to the target, if the piece moves that way at all.
fn why_unreached(board: &Board, piece: ChessPiece, mv: Move) -> IllegalAction {
    let ways =
        reach::directions(board.side, piece, mv.from).into_iter().filter_map(|(step, most)| {
            let squares = std::iter::successors(Some(mv.from), |&at| Some(next(at, step)));
            let way: Vec<_> = squares.skip(1).take(most.into()).collect();
            let last = way.iter().position(|&at| at == mv.to)?;
            Some(way[..=last].to_vec())
        });
    let shortest = ways.min_by_key(Vec::len).unwrap_or_default();
    match shortest.into_iter().find(|&at| board.piece_on(at).is_some()) {
        Some(at) => IllegalAction::InTheWay(at, board.kind_at(at)),
        None => IllegalAction::OutOfReach(PieceKind::Chess(piece)),
    }
}
