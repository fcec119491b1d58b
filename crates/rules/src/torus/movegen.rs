//! Legal moves, on bitboards.

use super::attack::{attackers, attacks, for_each_xray_attacker, in_check};
use super::geometry::shift;
use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::bits::ones;
use crate::chess::{Board, Castling, Move, forward, point, square};
use crate::{Action, BySide, ChessPiece, IllegalAction};

const PAWN_RANKS: BySide<u64> = BySide::new(0xff << 8, 0xff << 48);
const EVERYWHERE: u64 = u64::MAX;

/// Some legal moves.
#[derive(Clone, Copy)]
enum Moves {
    /// One piece, to each of these squares.
    From(usize, u64),
    /// A pawn to each of these squares, from this step away.
    Pawns([i8; 2], u64),
}

pub(super) fn add_moves(board: &Board, actions: &mut Vec<Action>) {
    generate(board, EVERYWHERE, |moves| list(moves, actions));
}

pub(super) fn add_captures(board: &Board, actions: &mut Vec<Action>) {
    generate(board, board.sides[!board.side], |moves| list(moves, actions));
}

/// Always false for castling.
pub(super) fn is_legal(board: &Board, mv: Move) -> bool {
    let (from, to, mut is_found) = (square(mv.from), 1 << square(mv.to), false);
    generate(board, to, |moves| {
        is_found |= match moves {
            Moves::From(origin, targets) => origin == from && targets & to != 0,
            Moves::Pawns(back, targets) => targets & to != 0 && shift(to, back) == 1 << from,
        }
    });
    is_found && board.check_promotion(mv).is_ok()
}

pub(super) fn count(board: &Board) -> usize {
    let mut count = 0;
    generate(board, EVERYWHERE, |moves| {
        count += match moves {
            Moves::Pawns(_, to) if to & Board::FAR_RANKS != 0 => {
                to.count_ones() + 3 * (to & Board::FAR_RANKS).count_ones()
            }
            Moves::From(_, to) | Moves::Pawns(_, to) => to.count_ones(),
        }
    });
    count as usize
}

#[inline(always)]
fn list(moves: Moves, actions: &mut Vec<Action>) {
    match moves {
        Moves::From(from, targets) => {
            ones(targets).for_each(|to| actions.push(Action::Chess(point(from), point(to), None)));
        }
        Moves::Pawns(back, targets) => {
            for to in ones(targets) {
                let from = shift(1 << to, back).trailing_zeros() as usize;
                let becoming = |promotion| Action::Chess(point(from), point(to), promotion);
                if Board::FAR_RANKS >> to & 1 == 1 {
                    actions.extend(ChessPiece::PROMOTIONS.map(Some).map(becoming));
                } else {
                    actions.push(becoming(None));
                }
            }
        }
    }
}

/// The moves to the `wanted` squares, with every promotion and capture en passant.
#[inline(always)]
fn generate(board: &Board, wanted: u64, mut found: impl FnMut(Moves)) {
    let (us, occupied) = (board.side, board.occupied());
    let (own, enemy) = (board.sides[us], board.sides[!us]);
    let king = board.of(us, King).trailing_zeros() as usize;
    let guard = KingSafety::of(board, king);

    let (pawns, pawn_wanted) = (board.of(us, Pawn), wanted | Board::FAR_RANKS);
    pawn_moves(board, pawns & !guard.tied, pawn_wanted & guard.answers, &mut found);
    for from in ones(pawns & guard.tied) {
        pawn_moves(board, 1 << from, pawn_wanted & guard.allowed(board, from), &mut found);
    }
    for from in ones(takers_en_passant(board)) {
        found(Moves::From(from, board.en_passant));
    }
    for piece in [Knight, Bishop, Rook, Queen] {
        for from in ones(board.of(us, piece)) {
            let allowed = wanted & !own & guard.allowed(board, from);
            found(Moves::From(from, attacks(us, piece, from, occupied) & allowed));
        }
    }
    let is_safe = |&to: &usize| attackers(board, enemy, to, occupied ^ 1 << king) == 0;
    let steps = attacks(us, King, king, occupied) & wanted & !own;
    found(Moves::From(king, ones(steps).filter(is_safe).fold(0, |safe, to| safe | 1 << to)));

    for castling in Castling::ALL.into_iter().filter(|_| wanted == EVERYWHERE) {
        if castling.side == us
            && castling.between & occupied == 0
            && check_castling(board, castling).is_ok()
        {
            found(Moves::From(king, 1 << square(castling.landing)));
        }
    }
}

#[inline(always)]
fn pawn_moves(board: &Board, pawns: u64, allowed: u64, found: &mut impl FnMut(Moves)) {
    let (us, empty) = (board.side, !board.occupied());
    let (ahead, back) = (forward(us), -forward(us));
    let open = empty & shift(empty, [0, back]);
    let single = shift(pawns, [0, ahead]) & open;
    let double = shift(single & shift(PAWN_RANKS[us], [0, ahead]), [0, ahead]) & open;
    found(Moves::Pawns([0, back], single & allowed));
    found(Moves::Pawns([0, 2 * back], double & allowed));
    for files in [-1, 1] {
        let prey = shift(pawns, [files, ahead]) & board.sides[!us] & allowed;
        if prey != 0 {
            found(Moves::Pawns([-files, back], prey & shift(empty, [-files, back])));
        }
    }
}

/// The check and pin masks.
struct KingSafety {
    king: usize,
    /// The squares on which a piece answers every check: by taking, blocking or shielding.
    answers: u64,
    /// The pinned pieces, which alone block an attacker from in front of the king or behind it.
    tied: u64,
}

impl KingSafety {
    #[inline(always)]
    fn of(board: &Board, king: usize) -> Self {
        let mut guard = Self { king, answers: EVERYWHERE, tied: 0 };
        let enemy = board.sides[!board.side];
        for_each_xray_attacker(board, enemy, king, |attacker, lane| {
            match lane & board.occupied() {
                0 => guard.answers &= lane | attacker,
                closers if closers & (closers - 1) == 0 => guard.tied |= closers,
                _ => {}
            }
        });
        guard
    }

    /// Where the piece on `from` may go.
    #[inline(always)]
    fn allowed(&self, board: &Board, from: usize) -> u64 {
        let mut allowed = self.answers;
        if self.tied >> from & 1 == 1 {
            let enemy = board.sides[!board.side];
            for_each_xray_attacker(board, enemy, self.king, |attacker, lane| {
                if lane & board.occupied() == 1 << from {
                    allowed &= lane | attacker;
                }
            });
        }
        allowed
    }
}

/// En passant vacates two squares, so each such capture is made and tested.
#[inline]
fn takers_en_passant(board: &Board) -> u64 {
    let Some(to) = ones(board.en_passant).next() else { return 0 };
    let pawns = board.of(board.side, Pawn);
    let is_legal = |&from: &usize| {
        is_safe_after(board, Move { from: point(from), to: point(to), promotion: None })
    };
    let takers = attackers(board, pawns, to, board.occupied());
    ones(takers).filter(is_legal).fold(0, |all, from| all | 1 << from)
}

pub(super) fn can_take_en_passant(board: &Board) -> bool {
    takers_en_passant(board) != 0
}

pub(super) fn check_castling(board: &Board, castling: Castling) -> Result<(), IllegalAction> {
    castling.check_squares(board)?;
    let safe = !in_check(board, board.side)
        && is_safe_after(board, Move { to: castling.crossed, ..castling.as_move() })
        && is_safe_after(board, castling.as_move());
    IllegalAction::CastlingThroughCheck.unless(safe)
}

fn is_safe_after(board: &Board, mv: Move) -> bool {
    let mut after = *board;
    after.make(mv);
    !in_check(&after, board.side)
}
