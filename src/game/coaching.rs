//! What the coach says during a game. A feature decides it, and the board and the panels show it.

use bevy::prelude::*;
use fangyuan_coach::Explanation;
use fangyuan_rules::Text;

/// What the coach has to say of the position on the board.
#[derive(Resource, Default)]
pub enum CoachPanel {
    #[default]
    Silent,
    Warning(Explanation),
    /// An offer to take a blunder back. The computer does not move until it is answered.
    Offer {
        title: Text,
        why: Explanation,
    },
}

/// A person's answer to an offer.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum OfferAnswered {
    TakeBack,
    PlayOn,
}

impl CoachPanel {
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Silent => None,
            Self::Warning(why) | Self::Offer { why, .. } => Some(why),
        }
    }
}
