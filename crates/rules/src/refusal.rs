//! Why an action is not allowed.

use crate::{Arg, Kind, Message, Point, Role, Route, message};

/// The reason that an action is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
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
    OutOfReach(Kind),
    /// This piece stands between the origin and the target.
    InTheWay(Point, Kind),
    /// This man stands one step beyond the end of the route.
    NoSpace(Route, Point, Kind),
    /// The king would be in check along this route, from a man of this kind.
    KingInCheck(Route, Kind),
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
    /// That man belongs to this role, which does not have the move.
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

impl Refusal {
    /// The reason in a player's words, to follow "… is refused:".
    pub fn message(self) -> Message {
        match self {
            Self::GameOver => message!("refused-game-over"),
            Self::NotInThisGame => message!("refused-not-in-this-game"),
            Self::OffBoard(at) => message!("refused-off-board", point = at),
            Self::Empty(at) => message!("refused-empty", point = at),
            Self::NotYours(at) => message!("refused-not-yours", point = at),
            Self::NotEnemy(at) => message!("refused-not-enemy", point = at),
            Self::Occupied(at) => message!("refused-occupied", point = at),
            Self::OutOfReach(kind) => message!("refused-out-of-reach", piece = kind),
            Self::InTheWay(at, kind) => message!("refused-in-the-way", point = at, piece = kind),
            Self::NoSpace(_, at, kind) => message!("refused-no-space", point = at, piece = kind),
            Self::KingInCheck(route, kind) => {
                message!("refused-king-in-check", point = route.from, piece = kind)
            }
            Self::CastlingRightLost => message!("refused-castling-right-lost"),
            Self::CastlingThroughCheck => message!("refused-castling-through-check"),
            Self::MustPromote => message!("refused-must-promote"),
            Self::CannotPromote => message!("refused-cannot-promote"),
            Self::Repeats => message!("refused-repeats"),
            Self::PushTooFar => message!("refused-push-too-far"),
            Self::NoLine => message!("refused-no-line"),
            Self::MustPlace => message!("refused-must-place"),
            Self::MustMove => message!("refused-must-move"),
            Self::MustRemove => message!("refused-must-remove"),
            Self::Protected(at) => message!("refused-protected", point = at),
            Self::CannotPass => message!("refused-cannot-pass"),
            Self::OtherRole(role) => message!("refused-other-role", role = role),
            Self::AlreadyDelegated(role) => message!("refused-already-delegated", role = role),
            Self::NoSuchRole(role) => message!("refused-no-such-role", role = role),
            Self::RoleCannotMove(role) => message!("refused-role-cannot-move", role = role),
            Self::NoHand => message!("refused-no-hand"),
            Self::SeatEmpty => message!("refused-seat-empty"),
            Self::NoClaim => message!("refused-no-claim"),
            Self::CannotPropose => message!("refused-cannot-propose"),
            Self::AlreadyProposed => message!("refused-already-proposed"),
            Self::NotAsked => message!("refused-not-asked"),
        }
    }

    /// The piece that is to blame, for a board to point at.
    pub fn culprit(self) -> Option<Point> {
        match self {
            Self::InTheWay(at, _) | Self::NoSpace(_, at, _) => Some(at),
            Self::KingInCheck(route, _) => Some(route.from),
            _ => None,
        }
    }

    /// `Ok` if `allowed`, and otherwise this refusal.
    pub(crate) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}

impl From<Refusal> for Arg {
    fn from(refusal: Refusal) -> Self {
        Self::Message(refusal.message())
    }
}
