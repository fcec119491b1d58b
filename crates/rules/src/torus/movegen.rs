//! Legal moves, on bitboards.

use super::attack::{in_check, is_attacked};
use super::geometry::{LEAPS, ray, reverse, shift};
use crate::bits::ones;
use crate::chess::{Board, Castling, Move, forward, point};
use crate::point::COMPASS;
use crate::{Action, BySide, Man, Refusal};

const PAWN_RANKS: BySide<u64> = BySide::new(0xff << 8, 0xff << 48);

pub(super) fn add_moves(board: &Board, moves: &mut Vec<Action>) {
    for man in Man::ALL {
        for from in ones(board.of(board.side, man)) {
            for to in ones(legal_targets(board, man, 1 << from)) {
                let becoming = |promotion| Action::Chess(point(from), point(to), promotion);
                if man == Man::Pawn && Board::FAR_RANKS >> to & 1 == 1 {
                    moves.extend(Man::PROMOTIONS.map(Some).map(becoming));
                } else {
                    moves.push(becoming(None));
                }
            }
        }
    }
    moves.extend(
        castlings(board).map(|castling| Action::Chess(castling.king, castling.landing, None)),
    );
}

pub(super) fn can_move(board: &Board) -> bool {
    let any_moves =
        |man| ones(board.of(board.side, man)).any(|from| legal_targets(board, man, 1 << from) != 0);
    Man::ALL.into_iter().any(any_moves) || castlings(board).next().is_some()
}

fn castlings(board: &Board) -> impl Iterator<Item = Castling> {
    let is_legal = |&castling: &Castling| {
        castling.side == board.side && check_castling(board, castling).is_ok()
    };
    Castling::ALL.into_iter().filter(is_legal)
}

fn legal_targets(board: &Board, man: Man, from: u64) -> u64 {
    keep_king_safe(board, man, from, targets(board, man, from))
}

pub(super) fn can_take_en_passant(board: &Board) -> bool {
    ones(board.of(board.side, Man::Pawn)).map(|from| 1 << from).any(|from| {
        let capture = targets(board, Man::Pawn, from) & board.en_passant;
        capture != 0 && keep_king_safe(board, Man::Pawn, from, capture) != 0
    })
}

pub(super) fn check_castling(board: &Board, castling: Castling) -> Result<(), Refusal> {
    castling.check_squares(board)?;
    let safe_after = |mv| {
        let mut after = *board;
        after.make(mv);
        !in_check(&after, board.side)
    };
    let safe = !in_check(board, board.side)
        && safe_after(Move { to: castling.crossed, ..castling.as_move() })
        && safe_after(castling.as_move());
    Refusal::CastlingThroughCheck.unless(safe)
}

/// Where a man may land, with no thought for its king.
fn targets(board: &Board, man: Man, from: u64) -> u64 {
    let (us, empty) = (board.side, !board.occupied());
    let spacious = |squares: u64, step| squares & shift(empty, reverse(step));
    let step_once = |all, step| all | spacious(shift(from, step), step);
    let slide = |all, step| all | spacious(ray(from, step, empty), step);
    let compass = COMPASS.into_iter();
    let reached = match man {
        Man::Knight => LEAPS.into_iter().fold(0, step_once),
        Man::King => compass.fold(0, step_once),
        Man::Queen => compass.fold(0, slide),
        Man::Rook => compass.step_by(2).fold(0, slide),
        Man::Bishop => compass.skip(1).step_by(2).fold(0, slide),
        Man::Pawn => {
            let ahead = [0, forward(us)];
            let single = shift(from, ahead) & empty;
            let double = if from & PAWN_RANKS[us] == 0 { 0 } else { shift(single, ahead) & empty };
            let diagonals = [[-1, forward(us)], [1, forward(us)]].into_iter().fold(0, step_once);
            spacious(single | double, ahead) | diagonals & (board.sides[!us] | board.en_passant)
        }
    };
    reached & !board.sides[us]
}

/// The `targets` that leave the king out of check.
fn keep_king_safe(board: &Board, man: Man, from: u64, targets: u64) -> u64 {
    let (us, enemy) = (board.side, board.sides[!board.side]);
    let (king, vacated) = (board.of(us, Man::King), board.occupied() ^ from);
    let en_passant = if man == Man::Pawn { targets & board.en_passant } else { 0 };
    // Landing only ever fills a square. So if the king is safe without the man, it is safe
    // wherever the man goes.
    if targets == 0
        || man != Man::King && en_passant == 0 && !is_attacked(board, king, enemy, vacated, !us)
    {
        return targets;
    }
    let is_safe = |&to: &u64| {
        let passed = if to == en_passant { shift(to, [0, -forward(us)]) } else { 0 };
        let king = if man == Man::King { to } else { king };
        !is_attacked(board, king, enemy & !(to | passed), (vacated | to) & !passed, !us)
    };
    ones(targets).map(|to| 1 << to).filter(is_safe).fold(0, |safe, to| safe | to)
}
