//! How a position stands, on one scale for every game.

use crate::search::{DECISIVE, WIN};

/// The lead at which the odds are about *e* to 1.
const SCALE: f32 = 200.0;

/// What a position or an action is worth to one side.
///
/// ```
/// # use fangyuan_ai::Score;
/// assert_eq!(Score::Lead(0).chances(), 0.5);
/// assert_eq!(-Score::Win(3), Score::Loss(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Score {
    /// An opinion. 0 is level, and 100 is about a pawn in chess.
    Lead(i32),
    /// A win, within this many actions of both sides.
    Win(u16),
    /// A loss, within this many.
    Loss(u16),
}

impl Score {
    pub(crate) fn of(score: i32) -> Self {
        match score {
            _ if score > DECISIVE => Self::Win((WIN - score) as u16),
            _ if score < -DECISIVE => Self::Loss((WIN + score) as u16),
            _ => Self::Lead(score),
        }
    }

    /// The share of the game's point to expect, from 0 to 1.
    pub fn chances(self) -> f32 {
        match self {
            Self::Lead(lead) => 1.0 / (1.0 + (-lead as f32 / SCALE).exp()),
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
        }
    }
}

/// The worth to the other side.
impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Lead(lead) => Self::Lead(-lead),
            Self::Win(actions) => Self::Loss(actions),
            Self::Loss(actions) => Self::Win(actions),
        }
    }
}
