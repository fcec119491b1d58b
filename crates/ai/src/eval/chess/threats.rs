//! Where a side's men are in danger, and from where they would endanger the enemy's.

use fangyuan_rules::engine::{Bitboards, ones};
use fangyuan_rules::{ChessPiece, Side};

use super::board::Board;

/// For each kind of man, the squares that a cheaper enemy attacks. Every man is cheaper than a king.
pub(super) struct Threats([u64; 6]);

impl Threats {
    #[inline]
    pub fn against<B: Board>(men: &Bitboards, side: Side) -> Self {
        let by = |man| reach::<B>(men, !side, man, men.of(!side, man));
        let pawns = B::pawn_attacks(men.of(!side, ChessPiece::Pawn), !side, men.occupied());
        let minors = pawns | by(ChessPiece::Knight) | by(ChessPiece::Bishop);
        let rooks = minors | by(ChessPiece::Rook);
        Self([0, pawns, pawns, minors, rooks, rooks | by(ChessPiece::Queen) | by(ChessPiece::King)])
    }

    #[inline]
    pub fn to(&self, man: ChessPiece) -> u64 {
        self.0[man as usize]
    }
}

/// For each kind of piece, the squares from which it would attack a more valuable enemy. On the
/// torus this is approximate, since attacks are not symmetric.
#[inline]
pub(super) fn vantages<B: Board>(men: &Bitboards, side: Side) -> [u64; 6] {
    let [_, knights, bishops, rooks, queens, _] = men.kinds.map(|kind| kind & men.sides[!side]);
    [
        B::pawn_attacks(knights | bishops | rooks | queens, !side, 0),
        reach::<B>(men, !side, ChessPiece::Knight, bishops | rooks | queens),
        reach::<B>(men, !side, ChessPiece::Bishop, rooks | queens),
        reach::<B>(men, !side, ChessPiece::Rook, queens),
        0,
        0,
    ]
}

/// What a man of one kind would attack from any of these squares.
#[inline(always)]
fn reach<B: Board>(men: &Bitboards, side: Side, man: ChessPiece, squares: u64) -> u64 {
    ones(squares).fold(0, |all, at| all | B::attacks(side, man, at, men.occupied()))
}
