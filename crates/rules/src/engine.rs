//! The bitboard-level access to positions that `fangyuan-ai` needs.

pub use crate::bits::ones;
pub use crate::geometric::gains::ScoringTable;
pub use crate::shape::stones::Stones;

use crate::{Action, BySide, ChessPiece, Rules, Side};

/// The chess pieces on bitboards. Bit 0 is a1, and bit 63 is h8.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bitboards {
    /// Each side's occupied squares.
    pub sides: BySide<u64>,
    /// The squares of each [`ChessPiece`], of both sides.
    pub kinds: [u64; 6],
}

impl Bitboards {
    /// Every occupied square.
    #[inline]
    pub fn occupied(&self) -> u64 {
        self.sides.first | self.sides.second
    }

    /// A side's pieces of one kind.
    #[inline]
    pub fn of(&self, side: Side, piece: ChessPiece) -> u64 {
        self.sides[side] & self.kinds[piece as usize]
    }

    /// The kind of piece on a square.
    #[inline]
    pub fn at(&self, square: usize) -> Option<ChessPiece> {
        // The three bits of the kind's number are read without a branch.
        let [_, knights, bishops, rooks, queens, kings] = self.kinds;
        let planes = [knights | rooks | kings, bishops | rooks, queens | kings];
        let [ones, twos, fours] = planes.map(|plane| (plane >> square & 1) as usize);
        let piece = ChessPiece::ALL.get(ones + 2 * twos + 4 * fours).copied();
        piece.filter(|_| self.occupied() >> square & 1 == 1)
    }
}

/// The two chess games.
pub trait Chess: Rules {
    /// The position's pieces.
    fn bitboards(position: &Self::Position) -> Bitboards;

    /// Whether the side to act is in check.
    fn in_check(position: &Self::Position) -> bool;

    /// Adds the legal captures, and the pawn moves that promote. En passant may be missing.
    fn add_captures(position: &Self::Position, actions: &mut Vec<Action>);

    /// Whether a move is legal, ignoring repetition. It may wrongly reject castling.
    fn is_legal(position: &Self::Position, action: Action) -> bool;

    /// The squares that a piece attacks, given the `occupied` squares.
    fn attacks(side: Side, piece: ChessPiece, from: usize, occupied: u64) -> u64;

    /// The pieces of both sides that attack `target`, given the `occupied` squares.
    fn attackers(pieces: &Bitboards, target: usize, occupied: u64) -> u64;
}
