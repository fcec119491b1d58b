//! A reason, with what it takes to show it on the board.

use fangyuan_rules::{Action, Text, text};
use serde::{Deserialize, Serialize};

use crate::Sentence;

/// Why an action is good or bad, or what is threatened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// What kind of reason the first sentence gives.
    pub stance: Stance,
    /// How much the first sentence's reason is worth.
    pub stake: Stake,
    /// The nearest plain fact, and then whatever else there is to say. It is never empty.
    pub sentences: Vec<Sentence>,
    /// For a mistake, what to do instead. It stands apart so that it can be kept from a player who
    /// wants to try again.
    pub remedy: Option<Sentence>,
    /// What is won, as a phrase that follows "to". It gives no piece's place, so it suits any board.
    pub gist: Option<Text>,
    /// The play that shows the first sentence, from the position that was asked about. For a threat,
    /// the side that threatens acts first.
    pub line: Vec<Action>,
    /// For a mistake, as many turns of the other line: the better action's, or for a missed chance
    /// the mistake's own.
    pub contrast: Vec<Action>,
}

/// The kinds of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// An action lets the opponent win something.
    Allows,
    /// An action passes over something that was there to be won.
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

/// What is won or lost, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stake {
    /// Nothing that can be counted.
    Position,
    /// So many pawns, points or stones.
    Material(u32),
    /// The game.
    Game,
}

impl Explanation {
    /// A reason in which nothing is won.
    pub(crate) fn plain(stance: Stance, claim: Sentence, line: Vec<Action>) -> Self {
        Self {
            stance,
            stake: Stake::Position,
            sentences: vec![claim],
            remedy: None,
            gist: None,
            line,
            contrast: Vec::new(),
        }
    }

    /// The first sentence.
    pub fn claim(&self) -> &Sentence {
        &self.sentences[0]
    }

    /// Its sentences as one text, without the remedy.
    pub fn text(&self) -> Text {
        let more = self.sentences[1..].iter().map(|sentence| sentence.text.clone());
        let join = |first, then| text!("why-both", first = first, then = then);
        more.fold(self.claim().text.clone(), join)
    }
}
