//! The bitboard-level access to positions that `fangyuan-ai` needs.

pub use crate::bits::ones;
pub use crate::fangqi::families::Family;
pub use crate::geometric::gains::ScoringTable;
pub use crate::shape::stones::Stones;

use crate::{Action, BySide, ChessPiece, Rules, Side};

/// The chessmen on bitboards. Bit 0 is a1, and bit 63 is h8.
#[derive(Clone, Copy, Debug)]
pub struct Bitboards {
    pub sides: BySide<u64>,
    pub kinds: [u64; 6],
}

impl Bitboards {
    #[inline]
    pub fn occupied(&self) -> u64 {
        self.sides.first | self.sides.second
    }

    #[inline]
    pub fn of(&self, side: Side, man: ChessPiece) -> u64 {
        self.sides[side] & self.kinds[man as usize]
    }

    #[inline]
    pub fn at(&self, square: usize) -> Option<ChessPiece> {
        // The three bits of the kind's number are read without a branch.
        let [_, knights, bishops, rooks, queens, kings] = self.kinds;
        let planes = [knights | rooks | kings, bishops | rooks, queens | kings];
        let [ones, twos, fours] = planes.map(|plane| (plane >> square & 1) as usize);
        let man = ChessPiece::ALL.get(ones + 2 * twos + 4 * fours).copied();
        man.filter(|_| self.occupied() >> square & 1 == 1)
    }
}

/// The two chess games.
pub trait Chess: Rules {
    fn men(position: &Self::Position) -> Bitboards;

    fn in_check(position: &Self::Position) -> bool;

    /// Adds the legal captures, and the pawn moves that promote. En passant may be missing.
    fn add_captures(position: &Self::Position, actions: &mut Vec<Action>);

    /// Whether a move is legal, ignoring repetition. It may wrongly reject castling.
    fn is_legal(position: &Self::Position, action: Action) -> bool;

    /// The squares that a piece attacks, given the `occupied` squares.
    fn attacks(side: Side, man: ChessPiece, from: usize, occupied: u64) -> u64;

    /// The pieces of both sides that attack `target`, given the `occupied` squares.
    fn attackers(men: &Bitboards, target: usize, occupied: u64) -> u64;
}
