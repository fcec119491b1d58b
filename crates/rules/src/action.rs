//! One decision, in any game, and its notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{ChessPiece, Error, Point, Role, err};

/// One decision. Each game uses a few of these, and refuses the others.
///
/// The notation is the same in every game, so an action is read without knowing the game:
///
/// ```
/// # use fangyuan_rules::{Action, Point};
/// assert_eq!("xd4".parse(), Ok(Action::Remove(Point::new(3, 3))));
/// assert_eq!(Action::Push(Point::new(5, 5), Point::new(4, 4)).to_string(), "f6:e5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// Puts a new stone on a point: `d5`.
    Place(Point),
    /// Takes an own stone or piece from one point to another: `e2-g8`.
    Move(Point, Point),
    /// Moves an enemy stone to a neighbouring point, and takes its place: `f6:e5`.
    Push(Point, Point),
    /// Takes an enemy stone off the board: `xd4`.
    Remove(Point),
    /// Moves a chess piece, with the pawn's promotion if any: `e2e4`, `e1g1`, `a7a8q`.
    Chess(Point, Point, Option<ChessPiece>),
    /// Gives the move to a role: `@rider`.
    Delegate(Role),
    /// Claims the move for a role: `!rider`.
    RaiseHand(Role),
    /// Gives up a turn in which nothing can move: `pass`.
    Pass,
}

impl Action {
    /// The piece that a player picks up first, in an action of two touches.
    pub fn origin(self) -> Option<Point> {
        match self {
            Self::Move(from, _) | Self::Push(from, _) | Self::Chess(from, ..) => Some(from),
            _ => None,
        }
    }

    /// The point that a player touches last, unless the action is not made on the board.
    pub fn target(self) -> Option<Point> {
        match self {
            Self::Place(to) | Self::Remove(to) => Some(to),
            Self::Move(_, to) | Self::Push(_, to) | Self::Chess(_, to, _) => Some(to),
            Self::Delegate(_) | Self::RaiseHand(_) | Self::Pass => None,
        }
    }

    /// The point on which the mover's own piece comes to stand. That is the [target](Self::target),
    /// but for a push, which takes the place of the stone that it moves, and for a removal.
    pub fn landing(self) -> Option<Point> {
        match self {
            Self::Push(at, _) => Some(at),
            Self::Remove(_) => None,
            _ => self.target(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let whole = |text| Point::split_off(text).filter(|(_, rest)| rest.is_empty()).map(|p| p.0);
        if text == "pass" {
            return Some(Self::Pass);
        }
        if let Some(role) = text.strip_prefix('@') {
            return role.parse().ok().map(Self::Delegate);
        }
        if let Some(role) = text.strip_prefix('!') {
            return role.parse().ok().map(Self::RaiseHand);
        }
        // `x4` is a point on a large board, and `xd4` a removal.
        let Some((from, rest)) = Point::split_off(text) else {
            return whole(text.strip_prefix('x')?).map(Self::Remove);
        };
        match rest.chars().next() {
            None => Some(Self::Place(from)),
            Some('-') => Some(Self::Move(from, whole(&rest[1..])?)),
            Some(':') => Some(Self::Push(from, whole(&rest[1..])?)),
            Some(_) => match Point::split_off(rest)? {
                (to, "") => Some(Self::Chess(from, to, None)),
                (to, piece) => {
                    Some(Self::Chess(from, to, Some(ChessPiece::from_letter(piece.parse().ok()?)?)))
                }
            },
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(at) => write!(f, "{at}"),
            Self::Move(from, to) => write!(f, "{from}-{to}"),
            Self::Push(from, to) => write!(f, "{from}:{to}"),
            Self::Remove(at) => write!(f, "x{at}"),
            Self::Chess(from, to, None) => write!(f, "{from}{to}"),
            Self::Chess(from, to, Some(piece)) => write!(f, "{from}{to}{}", piece.letter()),
            Self::Delegate(role) => write!(f, "@{role}"),
            Self::RaiseHand(role) => write!(f, "!{role}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Capitals and surrounding spaces are accepted.
impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(&text.trim().to_ascii_lowercase())
            .ok_or_else(|| err!("not-an-action", text = text))
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
