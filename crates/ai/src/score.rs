//! Scores, on one scale for every game.

use crate::search::{DECISIVE, WIN};

/// The lead at which the odds are about *e* to 1.
const SCALE: f32 = 200.0;

/// The value of a position or an action to one side.
///
/// ```
/// # use fangyuan_ai::Score;
/// assert_eq!(Score::Cp(0).chances(), 0.5);
/// assert_eq!(-Score::Win(3), Score::Loss(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Score {
    /// A heuristic score in centipawns, or their equivalent in another game. 0 is equal.
    Cp(i32),
    /// A forced win within this many plies.
    Win(u16),
    /// A forced loss within this many plies.
    Loss(u16),
}

impl Score {
    pub(crate) fn of(score: i32) -> Self {
        match score {
            _ if score > DECISIVE => Self::Win((WIN - score) as u16),
            _ if score < -DECISIVE => Self::Loss((WIN + score) as u16),
            _ => Self::Cp(score),
        }
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chances(self) -> f32 {
        match self {
            Self::Cp(cp) => 1.0 / (1.0 + (-cp as f32 / SCALE).exp()),
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
        }
    }
}

/// The score for the other side.
impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Cp(cp) => Self::Cp(-cp),
            Self::Win(actions) => Self::Loss(actions),
            Self::Loss(actions) => Self::Win(actions),
        }
    }
}
