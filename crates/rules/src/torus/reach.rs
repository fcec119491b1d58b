//! Square-by-square move generation. It is slower than bitboards, but yields routes and blockers.

use super::geometry::{LEAPS, next};
use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::bits::ones;
use crate::chess::{Board, SIZE, bit, forward, point};
use crate::point::COMPASS;
use crate::{ChessPiece, Insight, Piece, PieceKind, Point, Reach, Route, Side};

/// Every route by which the piece on `from` could land, each with its blocker, if any.
///
/// `piece_at` may give any arrangement. Check, castling and en passant are ignored.
pub fn reaches(from: Point, piece_at: impl Fn(Point) -> Option<Piece>) -> Vec<Reach> {
    reaches_with(from, &piece_at, 0)
}

pub(super) fn on_board(board: &Board, from: Point) -> Vec<Reach> {
    let to_move = board.piece_at(from).is_some_and(|piece| piece.side == board.side);
    reaches_with(from, &|at| board.piece_at(at), if to_move { board.en_passant } else { 0 })
}

/// A piece's directions, each with the most steps that it takes in it.
pub(super) fn directions(side: Side, kind: ChessPiece, from: Point) -> Vec<([i8; 2], u8)> {
    // One step more would bring a slider back to where it began.
    let far = |step| (step, SIZE - 1);
    let compass = COMPASS.into_iter();
    match kind {
        Knight => LEAPS.map(|leap| (leap, 1)).into(),
        King => compass.map(|step| (step, 1)).collect(),
        Queen => compass.map(far).collect(),
        Rook => compass.step_by(2).map(far).collect(),
        Bishop => compass.skip(1).step_by(2).map(far).collect(),
        Pawn => {
            let (ahead, home) = (forward(side), if side == Side::First { 1 } else { 6 });
            vec![([0, ahead], 1 + u8::from(from.rank() == home)), ([-1, ahead], 1), ([1, ahead], 1)]
        }
    }
}

fn reaches_with(
    from: Point,
    piece_at: &dyn Fn(Point) -> Option<Piece>,
    en_passant: u64,
) -> Vec<Reach> {
    let mover = from.within(SIZE).then(|| piece_at(from)).flatten();
    let Some(Piece { side, kind: PieceKind::Chess(kind) }) = mover else { return Vec::new() };
    let mut reaches = Vec::new();
    for (step, most) in directions(side, kind, from) {
        let mut to = from;
        for steps in 1..=most {
            to = next(to, step);
            let occupant = piece_at(to);
            let lands = match occupant {
                Some(piece) => piece.side != side && (kind != Pawn || step[0] != 0),
                None => kind != Pawn || step[0] == 0 || bit(to) == en_passant,
            };
            if lands {
                let beyond = next(to, step);
                let blocker = piece_at(beyond).map(|_| beyond);
                reaches.push(Reach { route: Route { from, to, step, steps }, blocker });
            }
            if occupant.is_some() {
                break;
            }
        }
    }
    reaches
}

/// The enemy's routes onto the pieces of `side`, allowed or not.
pub(super) fn attack_routes(board: &Board, side: Side) -> impl Iterator<Item = Reach> {
    ones(board.sides[!side])
        .flat_map(|from| on_board(board, point(from)))
        .filter(move |reach| board.sides[side] & bit(reach.route.to) != 0)
}

pub(super) fn insights(board: &Board) -> Vec<Insight> {
    let king = board.king(board.side);
    let insight = |Reach { route, blocker }| match (route.to == king, blocker) {
        (true, None) => Some(Insight::Check(route)),
        (true, Some(shield)) => (shield != route.from).then_some(Insight::Shield(route, shield)),
        (false, None) => Some(Insight::Attack(route)),
        (false, Some(_)) => None,
    };
    attack_routes(board, board.side).filter_map(insight).collect()
}
