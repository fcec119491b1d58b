//! A game's status apart from the board: score, stones in hand, quiet moves and the current task.

use crate::{BySide, Role, Side, Text, text};

/// The score of a game that is won on points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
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
    /// Pass, since nothing can move.
    Pass,
    /// Move as the master, or name a role.
    Decide,
    /// Move one of this role's pieces.
    MoveAs(Role),
}

impl Task {
    /// The task as a heading. It wants a `colour` argument.
    pub fn heading(self) -> Text {
        match self {
            Self::Move | Self::Step => text!("task-move"),
            Self::Act => text!("task-act"),
            Self::Place => text!("task-place"),
            Self::Fly => text!("task-fly"),
            Self::Remove(owed) => text!("task-remove", owed = owed),
            Self::Pass => text!("task-pass"),
            Self::Decide => text!("task-decide"),
            Self::MoveAs(role) => text!("task-move-as", role = role),
        }
    }

    /// Instructions for doing the task.
    pub fn advice(self) -> Text {
        match self {
            Self::Move | Self::MoveAs(_) => text!("advice-move"),
            Self::Act => text!("advice-act"),
            Self::Place => text!("advice-place"),
            Self::Step => text!("advice-step"),
            Self::Fly => text!("advice-fly"),
            Self::Remove(_) => text!("advice-remove"),
            Self::Pass => text!("advice-pass"),
            Self::Decide => text!("advice-decide"),
        }
    }
}
