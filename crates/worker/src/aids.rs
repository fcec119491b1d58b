//! The aids that take a search.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Insight, Point};
use serde::{Deserialize, Serialize};

use crate::{Search, Snapshot};

/// Finds the aids that are switched on, the quickest first.
#[derive(Serialize, Deserialize)]
pub struct FindAids {
    /// The position to look at.
    pub session: Snapshot,
    /// Whether to find both sides' scoring actions.
    pub scoring: bool,
    /// Whether to find Shape Chess's mirrors.
    pub mirrors: bool,
    /// Whether to find Shape Chess's secure shapes.
    pub secure_shapes: bool,
}

/// One aid's result.
#[derive(Serialize, Deserialize)]
pub enum Aid {
    /// Where the opponent's piece would land in scoring.
    Threats(BTreeSet<Point>),
    /// Each action that would score, and how much.
    Gains(Vec<(Action, u32)>),
    /// Mirrors or secure shapes.
    Insights(Vec<Insight>),
}

impl Search for FindAids {
    type Report = Aid;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Aid)) {
        let game = self.session.0.game();
        if self.scoring {
            let gains = |side| game.gains(side).into_iter();
            report(Aid::Threats(
                gains(!game.side()).filter_map(|it| it.action.landing()).collect(),
            ));
            report(Aid::Gains(gains(game.side()).map(|gain| (gain.action, gain.size)).collect()));
        }
        if self.mirrors {
            report(Aid::Insights(game.mirrors()));
        }
        if self.secure_shapes {
            report(Aid::Insights(game.secure_shapes(stop).unwrap_or_default()));
        }
    }
}
