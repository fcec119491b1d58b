//! How a game ends.

use crate::{Side, Text, text};

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winner, or nobody in a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub ending: Ending,
}

impl Outcome {
    /// A win for `side`.
    pub const fn win(side: Side, ending: Ending) -> Self {
        Self { winner: Some(side), ending }
    }

    /// A draw.
    pub const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}

/// The reasons for a game to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The king is in check, and nothing answers it.
    Checkmate,
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// In renormalized torus chess, the side to move has no move.
    NoMove,
    /// In renormalized torus chess, a king is left alone.
    BareKing,
    /// The pieces that are left cannot mate.
    DeadPosition,
    /// A side reached the target score.
    Target,
    /// A side took most of the rounds.
    Rounds,
    /// A side has too few stones left.
    TooFewStones,
    /// The side to move cannot move a stone.
    Blocked,
    /// No point is empty.
    BoardFull,
    /// A position came about this many times.
    Repetition(u8),
    /// This many moves passed without progress.
    QuietMoves(u32),
    /// A side resigned.
    Resignation,
    /// The sides agreed a draw.
    Agreement,
    /// A side's last player left.
    Abandonment,
    /// A side ran out of time.
    Time,
    /// A side ran out of time, but the other has nothing to mate with.
    TimeUnpunished,
    /// A record gives the result, and no reason.
    Recorded,
}

impl Ending {
    /// The reason in a sentence. A win's wants `winner` and `loser` arguments.
    pub fn text(self) -> Text {
        match self {
            Self::Checkmate => text!("ending-checkmate"),
            Self::Stalemate => text!("ending-stalemate"),
            Self::NoMove => text!("ending-no-move"),
            Self::BareKing => text!("ending-bare-king"),
            Self::DeadPosition => text!("ending-dead-position"),
            Self::Target => text!("ending-target"),
            Self::Rounds => text!("ending-rounds"),
            Self::TooFewStones => text!("ending-too-few-stones"),
            Self::Blocked => text!("ending-blocked"),
            Self::BoardFull => text!("ending-board-full"),
            Self::Repetition(times) => text!("ending-repetition", times = times),
            Self::QuietMoves(count) => text!("ending-quiet-moves", count = count),
            Self::Resignation => text!("ending-resignation"),
            Self::Agreement => text!("ending-agreement"),
            Self::Abandonment => text!("ending-abandonment"),
            Self::Time => text!("ending-time"),
            Self::TimeUnpunished => text!("ending-time-unpunished"),
            Self::Recorded => text!("ending-recorded"),
        }
    }
}
