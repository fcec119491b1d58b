//! What the coach is asked during a game.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::{MistakeKind, Score};
use fangyuan_coach::{Coach, Explanation, Stance};
use fangyuan_rules::{Action, Text, text};
use serde::{Deserialize, Serialize};

use crate::{Search, Snapshot};

/// Finds what the side that waits is threatening.
#[derive(Serialize, Deserialize)]
pub struct FindThreat(pub Snapshot);

impl Search for FindThreat {
    type Report = Explanation;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Explanation)) {
        let Snapshot(session) = self.0;
        Coach::new(session.setup(), stop).threat(session.game()).into_iter().for_each(report);
    }
}

/// Finds the point of a good action.
#[derive(Serialize, Deserialize)]
pub struct FindMerit {
    /// The position before the action.
    pub session: Snapshot,
    /// The action to explain.
    pub action: Action,
    /// Whether to say nothing, rather than that the gain is a long-term one.
    pub must_be_concrete: bool,
}

impl Search for FindMerit {
    type Report = Explanation;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Explanation)) {
        let Snapshot(session) = self.session;
        let why = Coach::new(session.setup(), stop).merit(session.game(), self.action);
        why.into_iter()
            .filter(|why| !self.must_be_concrete || why.stance != Stance::LongTerm)
            .for_each(report);
    }
}

/// Finds the earliest of some turns that is a blunder with a concrete reason.
#[derive(Serialize, Deserialize)]
pub struct FindBlunder {
    /// The game so far.
    pub session: Snapshot,
    /// The turns' indices in the session's line, the latest first.
    pub suspects: Vec<usize>,
}

/// A blunder that the coach offers to take back.
#[derive(Serialize, Deserialize)]
pub struct Blunder {
    /// After how many turns it was made.
    pub index: usize,
    /// A heading that names the action.
    pub title: Text,
    /// What it allows or misses.
    pub why: Explanation,
}

impl Search for FindBlunder {
    type Report = Blunder;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Blunder)) {
        let Snapshot(mut session) = self.session;
        let blunder = self.suspects.into_iter().rev().find_map(|index| {
            session.go_to(index);
            let (turn, game) = (&session.line()[index], session.game());
            let action = turn.step.action()?;
            let assessment = fangyuan_ai::assess(game, action, stop)?;
            // A missed score is named as that, even when it loses the game.
            if assessment.mistake? != MistakeKind::Blunder
                && !matches!(assessment.score, Score::Loss(_))
            {
                return None;
            }
            let why = Coach::new(session.setup(), stop).mistake(game, action, assessment.best)?;
            let title = text!("lapse-blunder", action = &*turn.notation);
            (why.stance != Stance::LongTerm).then_some(Blunder { index, title, why })
        });
        blunder.into_iter().for_each(report);
    }
}
