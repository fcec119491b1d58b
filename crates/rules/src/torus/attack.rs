//! Who attacks what, on bitboards.

use super::geometry::{AROUND, beyond, bishop_landings, lanes, rook_landings, shift};
use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::bits::ones;
use crate::chess::{Board, forward};
use crate::engine::Bitboards;
use crate::{ChessPiece, Side};

pub(super) fn in_check(board: &Board, side: Side) -> bool {
    let king = board.of(side, King).trailing_zeros() as usize;
    attackers(board, board.sides[!side], king, board.occupied()) != 0
}

/// The squares that a piece attacks, given the `occupied` squares.
#[inline]
pub(super) fn attacks(side: Side, piece: ChessPiece, from: usize, occupied: u64) -> u64 {
    let with_space = |squares| {
        ones(squares)
            .filter(|&to| beyond(from, to) & occupied == 0)
            .fold(0, |all, to| all | 1 << to)
    };
    match piece {
        Pawn => with_space(pawn_steps(1 << from, side)),
        Knight => (AROUND[from].beyond_leaps.iter())
            .fold(0, |all, &(far, landings)| all | if far & occupied == 0 { landings } else { 0 }),
        Bishop => bishop_landings(from, occupied),
        Rook => rook_landings(from, occupied),
        Queen => bishop_landings(from, occupied) | rook_landings(from, occupied),
        King => {
            (bishop_landings(from, occupied) | rook_landings(from, occupied)) & AROUND[from].king
        }
    }
}

/// Those of `among` that attack `target`, given the `occupied` squares.
#[inline]
pub(super) fn attackers(pieces: &Bitboards, among: u64, target: usize, occupied: u64) -> u64 {
    let mut found = 0;
    for_each_xray_attacker(pieces, among, target, |attacker, lane| {
        found |= if lane & occupied == 0 { attacker } else { 0 };
    });
    found
}

/// Visits those of `among` that are aimed at `target`, with the squares that each needs empty.
/// A slider comes once for each way round.
#[inline]
pub(super) fn for_each_xray_attacker(
    pieces: &Bitboards,
    among: u64,
    target: usize,
    mut visit: impl FnMut(u64, u64),
) {
    let (around, of) = (&AROUND[target], |piece: ChessPiece| pieces.kinds[piece as usize]);
    let pawns = |side: Side| pawn_steps(1 << target, !side) & pieces.of(side, Pawn);
    let steppers = around.knight & of(Knight)
        | around.king & of(King)
        | pawns(Side::First)
        | pawns(Side::Second);
    for from in ones(steppers & among) {
        visit(1 << from, beyond(from, target));
    }
    let sliders = around.straight & (of(Rook) | of(Queen))
        | (around.diagonals[0] | around.diagonals[1]) & (of(Bishop) | of(Queen));
    for from in ones(sliders & among) {
        lanes(from, target).for_each(|lane| visit(1 << from, lane));
    }
}

#[inline(always)]
fn pawn_steps(pawns: u64, side: Side) -> u64 {
    shift(pawns, [-1, forward(side)]) | shift(pawns, [1, forward(side)])
}
