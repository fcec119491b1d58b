//! What differs between the flat board and the torus.

use fangyuan_rules::Side;
use fangyuan_rules::battle_group::BattleGroup;
use fangyuan_rules::engine::Chess;
use fangyuan_rules::torus::Torus;

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

pub(crate) trait Board: Chess {
    const IS_TORUS: bool;

    #[inline(always)]
    fn west(squares: u64) -> u64 {
        (squares & !FILE_A) >> 1 | if Self::IS_TORUS { (squares & FILE_A) << 7 } else { 0 }
    }

    #[inline(always)]
    fn east(squares: u64) -> u64 {
        (squares & !FILE_H) << 1 | if Self::IS_TORUS { (squares & FILE_H) >> 7 } else { 0 }
    }

    #[inline(always)]
    fn beside(squares: u64) -> u64 {
        Self::west(squares) | Self::east(squares)
    }

    /// The squares with their neighbours.
    #[inline(always)]
    fn around(squares: u64) -> u64 {
        let row = squares | Self::beside(squares);
        row | if Self::IS_TORUS {
            row.rotate_left(8) | row.rotate_right(8)
        } else {
            row << 8 | row >> 8
        }
    }

    /// The squares that pawns attack. On the torus the square beyond must be empty.
    #[inline(always)]
    fn pawn_attacks(pawns: u64, side: Side, occupied: u64) -> u64 {
        let (front, turn) = (ahead(pawns, side), if side == Side::First { 8 } else { 56 });
        let blockers = if Self::IS_TORUS { occupied.rotate_right(turn) } else { 0 };
        Self::west(front) & !Self::east(blockers) | Self::east(front) & !Self::west(blockers)
    }

    /// The files and the ranks between two squares, by the shorter way.
    #[inline(always)]
    fn offset(one: usize, other: usize) -> [usize; 2] {
        let along = |a: usize, b: usize| {
            let gap = a.abs_diff(b);
            if Self::IS_TORUS { gap.min(8 - gap) } else { gap }
        };
        [along(one % 8, other % 8), along(one / 8 % 8, other / 8 % 8)]
    }

    #[inline(always)]
    fn distance(one: usize, other: usize) -> usize {
        let [files, ranks] = Self::offset(one, other);
        files.max(ranks)
    }
}

impl Board for Torus {
    const IS_TORUS: bool = true;
}

impl Board for BattleGroup {
    const IS_TORUS: bool = false;
}

#[inline(always)]
pub(super) fn ahead(squares: u64, side: Side) -> u64 {
    if side == Side::First { squares << 8 } else { squares >> 8 }
}

/// The front span: the squares ahead of these, on their files.
#[inline(always)]
pub(super) fn span(squares: u64, side: Side) -> u64 {
    let fill = |all: u64, by| all | if side == Side::First { all << by } else { all >> by };
    fill(fill(fill(ahead(squares, side), 8), 16), 32)
}

/// A square's rank, counted from a side's own end.
#[inline(always)]
pub(super) fn rank(square: usize, side: Side) -> usize {
    if side == Side::First { square / 8 % 8 } else { 7 - square / 8 % 8 }
}
