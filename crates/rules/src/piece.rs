//! What stands on a point.

use crate::{Arg, Message, Side, message};

/// A stone, a chessman or a numbered piece, with its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The owner.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

/// The kinds of [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A stone, like every other of its colour.
    Stone,
    /// A chessman.
    Man(Man),
    /// A piece of Simple Geometric Chess, from 1 to 9.
    Number(u8),
}

/// The six chessmen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Man {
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
        Self { side, kind: Kind::Stone }
    }

    /// A side's chessman.
    pub const fn man(side: Side, man: Man) -> Self {
        Self { side, kind: Kind::Man(man) }
    }
}

impl Kind {
    /// The noun for a piece of this kind.
    pub fn name(self) -> Message {
        match self {
            Self::Stone => message!("piece-stone"),
            Self::Number(number) => message!("piece-number", number = number),
            Self::Man(Man::Pawn) => message!("piece-pawn"),
            Self::Man(Man::Knight) => message!("piece-knight"),
            Self::Man(Man::Bishop) => message!("piece-bishop"),
            Self::Man(Man::Rook) => message!("piece-rook"),
            Self::Man(Man::Queen) => message!("piece-queen"),
            Self::Man(Man::King) => message!("piece-king"),
        }
    }
}

impl From<Kind> for Arg {
    fn from(kind: Kind) -> Self {
        Self::Message(kind.name())
    }
}

impl Man {
    /// Every man, from the pawn up.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// What a pawn may become, the usual choice first.
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The man's small letter in FEN and UCI.
    pub(crate) fn letter(self) -> char {
        ['p', 'n', 'b', 'r', 'q', 'k'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|man| man.letter() == letter)
    }
}
