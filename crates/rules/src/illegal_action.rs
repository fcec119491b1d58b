//! Why an action is not allowed.

use crate::{PieceKind, Point, Role, Route, Text, text};

/// The reason that an action is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum IllegalAction {
    /// The game is over.
    GameOver,
    /// This game has no action of that kind.
    NotInThisGame,
    /// The board has no such point.
    OffBoard(Point),
    /// Nothing stands there to be moved or taken.
    Empty(Point),
    /// The piece there is the opponent's.
    NotYours(Point),
    /// The piece there is one's own, where an enemy's is needed.
    NotEnemy(Point),
    /// The target is taken.
    Occupied(Point),
    /// A piece of this kind does not move that way.
    OutOfReach(PieceKind),
    /// This piece stands between the origin and the target.
    InTheWay(Point, PieceKind),
    /// This piece stands one step beyond the end of the route.
    NoSpace(Route, Point, PieceKind),
    /// The king would be in check along this route, from a piece of this kind.
    KingInCheck(Route, PieceKind),
    /// The king or that rook has moved.
    CastlingRightLost,
    /// The king is in check, or would cross an attacked square.
    CastlingThroughCheck,
    /// A pawn on the far rank must become a queen, rook, bishop or knight.
    MustPromote,
    /// Only a pawn that reaches the far rank promotes.
    CannotPromote,
    /// The move would bring back an earlier position.
    Repeats,
    /// A push goes to one of the eight neighbours.
    PushTooFar,
    /// No line joins the two points.
    NoLine,
    /// A stone has to be placed now.
    MustPlace,
    /// A stone has to be moved now.
    MustMove,
    /// An enemy stone has to be taken now.
    MustRemove,
    /// That stone is in a pattern.
    Protected(Point),
    /// Only a side that cannot move may pass.
    CannotPass,
    /// That piece belongs to this role, which does not have the move.
    OtherRole(Role),
    /// This role has the move already.
    AlreadyDelegated(Role),
    /// The team cannot give the move to that role.
    NoSuchRole(Role),
    /// That role has no legal move.
    RoleCannotMove(Role),
    /// The seat has no hand to raise, or is the acting master.
    NoHand,
    /// Nobody is in that seat.
    SeatEmpty,
    /// There is no draw to claim.
    NoClaim,
    /// Only the acting master proposes a draw, and only once both teams have moved.
    CannotPropose,
    /// A proposal is still waiting for its answers.
    AlreadyProposed,
    /// No proposal is waiting for that seat's answer.
    NotAsked,
}

impl IllegalAction {
    /// The reason in a player's words, to follow "… is refused:".
    pub fn text(self) -> Text {
        match self {
            Self::GameOver => text!("refused-game-over"),
            Self::NotInThisGame => text!("refused-not-in-this-game"),
            Self::OffBoard(at) => text!("refused-off-board", point = at),
            Self::Empty(at) => text!("refused-empty", point = at),
            Self::NotYours(at) => text!("refused-not-yours", point = at),
            Self::NotEnemy(at) => text!("refused-not-enemy", point = at),
            Self::Occupied(at) => text!("refused-occupied", point = at),
            Self::OutOfReach(kind) => text!("refused-out-of-reach", piece = kind),
            Self::InTheWay(at, kind) => text!("refused-in-the-way", point = at, piece = kind),
            Self::NoSpace(_, at, kind) => text!("refused-no-space", point = at, piece = kind),
            Self::KingInCheck(route, kind) => {
                text!("refused-king-in-check", point = route.from, piece = kind)
            }
            Self::CastlingRightLost => text!("refused-castling-right-lost"),
            Self::CastlingThroughCheck => text!("refused-castling-through-check"),
            Self::MustPromote => text!("refused-must-promote"),
            Self::CannotPromote => text!("refused-cannot-promote"),
            Self::Repeats => text!("refused-repeats"),
            Self::PushTooFar => text!("refused-push-too-far"),
            Self::NoLine => text!("refused-no-line"),
            Self::MustPlace => text!("refused-must-place"),
            Self::MustMove => text!("refused-must-move"),
            Self::MustRemove => text!("refused-must-remove"),
            Self::Protected(at) => text!("refused-protected", point = at),
            Self::CannotPass => text!("refused-cannot-pass"),
            Self::OtherRole(role) => text!("refused-other-role", role = role),
            Self::AlreadyDelegated(role) => text!("refused-already-delegated", role = role),
            Self::NoSuchRole(role) => text!("refused-no-such-role", role = role),
            Self::RoleCannotMove(role) => text!("refused-role-cannot-move", role = role),
            Self::NoHand => text!("refused-no-hand"),
            Self::SeatEmpty => text!("refused-seat-empty"),
            Self::NoClaim => text!("refused-no-claim"),
            Self::CannotPropose => text!("refused-cannot-propose"),
            Self::AlreadyProposed => text!("refused-already-proposed"),
            Self::NotAsked => text!("refused-not-asked"),
        }
    }

    /// The piece that makes the action illegal, for a board to point at.
    pub fn culprit(self) -> Option<Point> {
        match self {
            Self::InTheWay(at, _) | Self::NoSpace(_, at, _) => Some(at),
            Self::KingInCheck(route, _) => Some(route.from),
            _ => None,
        }
    }

    /// `Ok` if `allowed`, and otherwise this error.
    pub(crate) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
