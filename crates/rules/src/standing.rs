//! How a game stands, beside what is on the board.

use crate::{BySide, Message, Role, Side, message};

/// The score of a game that is won on points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Each side's points.
    pub points: BySide<u32>,
    /// The points that take each round. A game without rounds has one goal.
    pub goals: Vec<u32>,
    /// Who took each round so far.
    pub rounds: Vec<Side>,
}

/// A side's stones in Fangqi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    /// Stones still to be placed.
    pub in_hand: u8,
    /// Stones on the board.
    pub on_board: u8,
    /// The side loses when it has only this many in all.
    pub loses_with: u8,
    /// The side flies with this many or fewer.
    pub flies_with: Option<u8>,
}

/// Progress towards a draw by quiet play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quiet {
    /// Moves since the last capture, pawn move or point.
    pub count: u32,
    /// The count at which a draw may be claimed, where draws are claimed.
    pub claim_at: Option<u32>,
    /// The count at which the game is drawn.
    pub draw_at: u32,
}

/// What the side to act has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Move a piece.
    Move,
    /// Drop, jump or push.
    Act,
    /// Place a stone from the hand.
    Place,
    /// Step a stone along a line.
    Step,
    /// Move a stone to any empty point.
    Fly,
    /// Take this many enemy stones.
    Remove(u8),
    /// Pass, for want of a move.
    Pass,
    /// Move as the master, or name a role.
    Decide,
    /// Move one of this role's men.
    MoveAs(Role),
}

impl Task {
    /// The task as a heading. It wants a `colour` argument.
    pub fn heading(self) -> Message {
        match self {
            Self::Move | Self::Step => message!("task-move"),
            Self::Act => message!("task-act"),
            Self::Place => message!("task-place"),
            Self::Fly => message!("task-fly"),
            Self::Remove(owed) => message!("task-remove", owed = owed),
            Self::Pass => message!("task-pass"),
            Self::Decide => message!("task-decide"),
            Self::MoveAs(role) => message!("task-move-as", role = role),
        }
    }

    /// How a player goes about it.
    pub fn advice(self) -> Message {
        match self {
            Self::Move | Self::MoveAs(_) => message!("advice-move"),
            Self::Act => message!("advice-act"),
            Self::Place => message!("advice-place"),
            Self::Step => message!("advice-step"),
            Self::Fly => message!("advice-fly"),
            Self::Remove(_) => message!("advice-remove"),
            Self::Pass => message!("advice-pass"),
            Self::Decide => message!("advice-decide"),
        }
    }
}
