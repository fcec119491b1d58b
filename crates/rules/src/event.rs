//! What an action did, step by step, for whoever shows it.

use crate::{Figure, Piece, Point, Route, Side, Text};

/// An action's effects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The action as a move list shows it: SAN in the chess games.
    pub notation: String,
    /// A sentence that describes the action.
    pub description: Text,
    /// What happened, in order. Applied to the old board, these give the new one.
    pub events: Vec<GameEvent>,
}

/// One thing that an action did. The side concerned is the one that acted, unless it is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A new piece came onto an empty point.
    Placed(Point, Piece),
    /// A piece travelled to an empty point.
    Moved(Route, Movement),
    /// A piece left the board.
    Removed(Point, Piece),
    /// A pawn became this piece.
    Promoted(Point, Piece),
    /// A figure scored these points.
    Scored(Figure, u32),
    /// A figure would have scored, but for one flaw.
    NearMiss(Figure, Flaw),
    /// A Fangqi pattern was made, or counted at the opening, and captures this many stones.
    Formed(Figure, u8),
    /// A side's opening removal begins, with this many stones before its patterns are counted.
    Opening(Side, u8),
    /// The side that scored acts again.
    Bonus,
    /// The enemy king is in check.
    Check,
    /// This round, counted from 1, was won.
    RoundWon(u8),
}

impl GameEvent {
    /// The points that this event scores.
    pub fn points(&self) -> u32 {
        if let Self::Scored(_, points) = self { *points } else { 0 }
    }

    /// The figure that scores or captures in this event.
    pub fn figure(&self) -> Option<&Figure> {
        if let Self::Scored(figure, _) | Self::Formed(figure, 1..) = self {
            Some(figure)
        } else {
            None
        }
    }

    /// The route of the piece that this event moves.
    pub fn route(&self) -> Option<Route> {
        if let Self::Moved(route, _) = self { Some(*route) } else { None }
    }
}

/// How a piece travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// Along the board.
    Slide,
    /// Through the air.
    Leap,
    /// Pushed by the enemy.
    Shove,
}

/// Why a geometric figure is void.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Another piece stands on one of its segments.
    StopPiece(Point),
    /// It has no piece of the opponent's.
    OneColour,
    /// It has more of the opponent's pieces than of the mover's.
    Outnumbered,
}

/// Collects events, or skips building them when a search does not want any.
#[derive(Debug)]
pub struct EventSink(Option<Vec<GameEvent>>);

impl EventSink {
    pub(crate) const IGNORED: Self = Self(None);
    pub(crate) const KEPT: Self = Self(Some(Vec::new()));

    #[inline]
    pub(crate) fn wanted(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn add(&mut self, event: impl FnOnce() -> GameEvent) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub(crate) fn into_vec(self) -> Vec<GameEvent> {
        self.0.unwrap_or_default()
    }
}
