//! A reason, with what it takes to show it on the board.

use fangyuan_rules::{Action, Point, Route, Text, text};

/// Why an action is good or bad, or what is threatened.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Explanation {
    /// What kind of reason it is.
    pub stance: Stance,
    /// The reason, in a sentence.
    pub claim: Text,
    /// A sentence that names the idea behind it, such as a fork.
    pub idea: Option<Text>,
    /// In a solved game, a sentence on what perfect play makes of the action.
    pub verdict: Option<Text>,
    /// The play that shows the claim, from the position that was asked about. For a threat, the
    /// side that threatens acts first.
    pub line: Vec<Action>,
    /// For a mistake, as many turns of the other line: the better action's, or for a missed chance
    /// the mistake's own.
    pub contrast: Vec<Action>,
    /// The action that the claim begins with.
    pub key: Option<Action>,
    /// The way that the key action takes, if it moves anything.
    pub route: Option<Route>,
    /// The other points that the sentences are about.
    pub points: Vec<Point>,
}

/// The kinds of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Stance {
    /// A mistake lets the opponent win something.
    Allows,
    /// A mistake passes over something that was there to be won.
    Misses,
    /// A good action wins something.
    Achieves,
    /// A good action stops a threat, or answers a check.
    Parries,
    /// A side would win something, were it to act.
    Threatens,
    /// Nothing is won or lost within the coach's horizon.
    LongTerm,
}

impl Explanation {
    /// A reason that points at nothing on the board.
    pub(crate) fn plain(stance: Stance, claim: Text, line: Vec<Action>) -> Self {
        Self {
            stance,
            claim,
            idea: None,
            verdict: None,
            line,
            contrast: Vec::new(),
            key: None,
            route: None,
            points: Vec::new(),
        }
    }

    /// All of its sentences as one text.
    pub fn text(&self) -> Text {
        let more = self.idea.iter().chain(&self.verdict).cloned();
        more.fold(self.claim.clone(), |first, then| text!("why-both", first = first, then = then))
    }
}
