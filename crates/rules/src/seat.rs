//! Who acts. Eight games have one seat a side; Battle Group Chess has up to six.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::{ChessPiece, Error, Side, Text, err, text};

/// One player's place at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seat {
    /// The team.
    pub side: Side,
    /// The place within the team.
    pub post: Post,
}

impl Seat {
    /// The only seat of a side that is one player.
    pub const fn solo(side: Side) -> Self {
        Self { side, post: Post::Solo }
    }
}

/// A seat within a team, named by the roles that it starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Post {
    /// The whole side.
    Solo,
    /// One role.
    Single(Role),
    /// Two roles.
    Double(Role, Role),
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solo => f.write_str("solo"),
            Self::Single(role) => write!(f, "{role}"),
            Self::Double(one, other) => write!(f, "{one}+{other}"),
        }
    }
}

/// Reads `solo`, `rider` or `rider+pioneer`.
impl FromStr for Post {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(match text.split_once('+') {
            Some((one, other)) => Self::Double(one.parse()?, other.parse()?),
            None if text == "solo" => Self::Solo,
            None => Self::Single(text.parse()?),
        })
    }
}

impl Post {
    /// The noun for whoever sits there.
    pub fn name(self) -> Text {
        match self {
            Self::Solo => text!("post-solo"),
            Self::Single(role) => role.name(),
            Self::Double(one, other) => text!("post-double", one = one, other = other),
        }
    }
}

/// A role in Battle Group Chess, which moves one kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// Moves the king, and the queen unless there is a maiden. Delegates everything else.
    Master,
    /// Moves the pawns.
    Pioneer,
    /// Moves the bishops.
    Shooter,
    /// Moves the knights.
    Rider,
    /// Moves the rooks.
    Guardian,
    /// Moves the queen, in teams of six.
    Maiden,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Master, Self::Pioneer, Self::Shooter, Self::Rider, Self::Guardian, Self::Maiden];

    /// The noun for whoever holds the role.
    pub fn name(self) -> Text {
        text!("role", role = self.id())
    }

    /// The piece that stands for the role.
    pub fn piece(self) -> ChessPiece {
        [King, Pawn, Bishop, Knight, Rook, Queen][self as usize]
    }

    fn id(self) -> &'static str {
        ["master", "pioneer", "shooter", "rider", "guardian", "maiden"][self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let role = Self::ALL.into_iter().find(|role| role.id() == text);
        role.ok_or_else(|| err!("not-a-role", text = text))
    }
}
