//! The squares of castling, which are the same on the torus as on the flat board.

use super::{Board, Move, bit};
use crate::{ChessPiece, IllegalAction, Point, Side};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Castling {
    /// Its letter in FEN.
    pub letter: char,
    pub side: Side,
    pub king: Point,
    /// The square that the king passes, and on which the rook lands.
    pub crossed: Point,
    pub landing: Point,
    pub rook: Point,
    /// The squares between king and rook.
    pub between: u64,
}

impl Castling {
    pub const ALL: [Self; 4] = [
        Self::new('K', Side::First, true),
        Self::new('Q', Side::First, false),
        Self::new('k', Side::Second, true),
        Self::new('q', Side::Second, false),
    ];

    const fn new(letter: char, side: Side, short: bool) -> Self {
        let rank = if matches!(side, Side::First) { 0 } else { 7 };
        let (crossed, landing, rook, between) =
            if short { (5, 6, 7, 0b0110_0000) } else { (3, 2, 0, 0b0000_1110) };
        Self {
            letter,
            side,
            king: Point::new(4, rank),
            crossed: Point::new(crossed, rank),
            landing: Point::new(landing, rank),
            rook: Point::new(rook, rank),
            between: between << (8 * rank),
        }
    }

    /// The castling that a move attempts: the king's two steps from home.
    pub fn of(board: &Board, mv: Move) -> Option<Self> {
        if board.of(board.side, ChessPiece::King) != bit(mv.from) {
            return None;
        }
        let fits = |c: &Self| (c.side, c.king, c.landing) == (board.side, mv.from, mv.to);
        Self::ALL.into_iter().find(fits)
    }

    pub fn as_move(self) -> Move {
        Move { from: self.king, to: self.landing, promotion: None }
    }

    /// Checks the right and the empty squares. Each game checks attacks itself.
    pub fn check_squares(self, board: &Board) -> Result<(), IllegalAction> {
        IllegalAction::CastlingRightLost.unless(board.castling & bit(self.rook) != 0)?;
        board.check_clear(self.between)
    }
}
