//! What stands on a point.

use crate::{Side, Text, text};

/// A stone, a chess piece or a numbered piece, with its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The owner.
    pub side: Side,
    /// What it is.
    pub kind: PieceKind,
}

/// The kinds of [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceKind {
    /// A stone, like every other of its colour.
    Stone,
    /// A chess piece.
    Chess(ChessPiece),
    /// A piece of Simple Geometric Chess, from 1 to 9.
    Number(u8),
}

/// The six chess pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ChessPiece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Piece {
    /// A side's stone.
    pub const fn stone(side: Side) -> Self {
        Self { side, kind: PieceKind::Stone }
    }

    /// A side's chess piece.
    pub const fn chess(side: Side, piece: ChessPiece) -> Self {
        Self { side, kind: PieceKind::Chess(piece) }
    }

    /// The piece's letter in a position's text.
    pub(crate) fn letter(self) -> char {
        let small = match self.kind {
            PieceKind::Stone => return self.side.letter(),
            PieceKind::Chess(kind) => kind.letter(),
            PieceKind::Number(number) => (b'a' + number.clamp(1, 9) - 1).into(),
        };
        if self.side == Side::First { small.to_ascii_uppercase() } else { small }
    }
}

impl PieceKind {
    /// The noun for a piece of this kind.
    pub fn name(self) -> Text {
        match self {
            Self::Stone => text!("piece-stone"),
            Self::Number(number) => text!("piece-number", number = number),
            Self::Chess(ChessPiece::Pawn) => text!("piece-pawn"),
            Self::Chess(ChessPiece::Knight) => text!("piece-knight"),
            Self::Chess(ChessPiece::Bishop) => text!("piece-bishop"),
            Self::Chess(ChessPiece::Rook) => text!("piece-rook"),
            Self::Chess(ChessPiece::Queen) => text!("piece-queen"),
            Self::Chess(ChessPiece::King) => text!("piece-king"),
        }
    }
}

impl ChessPiece {
    /// Every piece, from the pawn up.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// What a pawn may become, the usual choice first.
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The piece's small letter in FEN and UCI.
    pub(crate) fn letter(self) -> char {
        ['p', 'n', 'b', 'r', 'q', 'k'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }
}
