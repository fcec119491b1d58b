//! Facts about a position that a board can point out.

use crate::{Action, Mirror, Point, Route};

/// Something that the side to act may want to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Insight {
    /// An enemy piece checks the king along this route.
    Check(Route),
    /// An enemy piece could capture along this route.
    Attack(Route),
    /// The piece on this point alone stops a check along this route, by standing behind the king.
    Shield(Route, Point),
    /// This enemy stone is in a pattern, and so may not be taken.
    Protected(Point),
    /// This stone has this many empty neighbours.
    Liberties(Point, u8),
    /// The shape within these corners is symmetric about this mirror, or is one action from it. On
    /// the torus, a shape across a seam has its second corner before its first.
    Axis(Mirror, Point, Point),
    /// This stone's shape can be made symmetric whatever the opponent does first.
    Secure(Point),
}

/// An action that scores or captures at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gain {
    /// The action.
    pub action: Action,
    /// The points that it scores, or the stones that it captures.
    pub size: u32,
}

/// A route that a piece could take on the torus, if the square beyond its end is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The route.
    pub route: Route,
    /// The piece one step beyond the end, which makes the move illegal.
    pub blocker: Option<Point>,
}
