//! What a player can do.

use std::fmt;

use fangyuan_rules::{Action, Seat, Side};
use serde::{Deserialize, Serialize};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// An action in the game.
    Act(Action),
    /// A player leaves the table.
    Leave(Seat),
    /// A side resigns, without a vote.
    Resign(Side),
    /// A side claims a draw by repetition or quiet play.
    Claim(Side),
    /// A side offers a draw, and the other accepts, without a vote.
    Agree(Side),
    /// A side runs out of time.
    TimeOut(Side),
    /// A player puts something to the vote.
    Propose(Seat, Motion),
    /// A player votes for it.
    Endorse(Seat),
    /// A player votes against it, which ends the vote.
    Refuse(Seat),
    /// An imported game ends with this winner, or in a draw, and does not say why.
    Recorded(Option<Side>),
    /// An imported game goes on past an automatic draw. Later automatic draws are waived too.
    PlayOn,
}

/// What teams vote on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// A draw, to which everyone present must agree.
    Draw,
    /// Resigning, to which everyone present in the proposer's team must agree.
    Resign,
}

impl Step {
    /// The action, if the step is one.
    pub fn action(self) -> Option<Action> {
        if let Self::Act(action) = self { Some(action) } else { None }
    }

    /// Whether it is a move on the board, or a pass. Giving the move to a teammate is not.
    pub fn is_move(self) -> bool {
        self.action().is_some_and(|it| !matches!(it, Action::Delegate(_) | Action::RaiseHand(_)))
    }

    /// Whether the step is part of the [`Game`](fangyuan_rules::Game), which has to undo it.
    pub(crate) fn changes_game(self) -> bool {
        matches!(self, Self::Act(_) | Self::Leave(_) | Self::PlayOn)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            other => write!(f, "{other:?}"),
        }
    }
}
