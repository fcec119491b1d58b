//! Check, on bitboards.

use super::geometry::{LEAPS, ray, reverse, shift};
use crate::chess::{Board, forward};
use crate::point::COMPASS;
use crate::{Man, Side};

pub(super) fn in_check(board: &Board, side: Side) -> bool {
    is_attacked(board, board.of(side, Man::King), board.sides[!side], board.occupied(), !side)
}

/// Whether one of `attackers` could capture on `target`, were just `occupied` taken.
/// The board says only what kind each attacker is.
pub(super) fn is_attacked(
    board: &Board,
    target: u64,
    attackers: u64,
    occupied: u64,
    by: Side,
) -> bool {
    let of = |man: Man| board.men[man as usize] & attackers;
    let has_space = |step| shift(target, step) & occupied == 0;
    let sliders = [of(Man::Rook) | of(Man::Queen), of(Man::Bishop) | of(Man::Queen)];

    let leaps = |step| shift(target, reverse(step)) & of(Man::Knight) != 0 && has_space(step);
    let strikes = |(index, step): (usize, [i8; 2])| {
        let diagonal = index % 2;
        let pawns = if diagonal == 1 && step[1] == forward(by) { of(Man::Pawn) } else { 0 };
        has_space(step)
            && (shift(target, reverse(step)) & (of(Man::King) | pawns) != 0
                || ray(target, reverse(step), !occupied) & sliders[diagonal] != 0)
    };
    LEAPS.into_iter().any(leaps) || COMPASS.into_iter().enumerate().any(strikes)
}
