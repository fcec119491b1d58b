//! Where a side's pieces are in danger, and from where they would endanger the enemy's.

use fangyuan_rules::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use fangyuan_rules::engine::{Bitboards, ones};
use fangyuan_rules::{ChessPiece, Side};

use super::board::Board;

/// For each kind of piece, the squares that a cheaper enemy attacks. For the king, all attacks.
#[inline]
pub(super) fn dangers<B: Board>(pieces: &Bitboards, side: Side) -> [u64; 6] {
    let by = |piece| reach::<B>(pieces, !side, piece, pieces.of(!side, piece));
    let pawns = B::pawn_attacks(pieces.of(!side, Pawn), !side, pieces.occupied());
    let minors = pawns | by(Knight) | by(Bishop);
    let rooks = minors | by(Rook);
    [0, pawns, pawns, minors, rooks, rooks | by(Queen) | by(King)]
}

/// For each kind of piece, the squares from which it would attack a more valuable enemy. On the
/// torus this is approximate, since attacks are not symmetric.
#[inline]
pub(super) fn attack_posts<B: Board>(pieces: &Bitboards, side: Side) -> [u64; 6] {
    let [_, knights, bishops, rooks, queens, _] =
        pieces.kinds.map(|kind| kind & pieces.sides[!side]);
    [
        B::pawn_attacks(knights | bishops | rooks | queens, !side, 0),
        reach::<B>(pieces, !side, Knight, bishops | rooks | queens),
        reach::<B>(pieces, !side, Bishop, rooks | queens),
        reach::<B>(pieces, !side, Rook, queens),
        0,
        0,
    ]
}

/// What a piece of one kind would attack from any of these squares.
#[inline(always)]
fn reach<B: Board>(pieces: &Bitboards, side: Side, piece: ChessPiece, squares: u64) -> u64 {
    ones(squares).fold(0, |all, at| all | B::attacks(side, piece, at, pieces.occupied()))
}
