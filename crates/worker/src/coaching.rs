//! What the coach is asked during a game.

use std::sync::atomic::AtomicBool;

use fangyuan_ai::MistakeKind;
use fangyuan_coach::{Coach, Explanation, Stake, Stance};
use fangyuan_rules::{Action, Text, text};
use fangyuan_session::{EntryId, Player, Session, Turn};
use serde::{Deserialize, Serialize};

use crate::{Search, Snapshot};

/// For so many of a player's turns after an offer is declined, only a larger loss brings another.
const QUIET_TURNS: usize = 3;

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

/// Finds the point of a good action that is yet to be played.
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
        let why = Coach::new(session.setup(), stop).hint(session.game(), self.action);
        why.into_iter()
            .filter(|why| !self.must_be_concrete || why.stance != Stance::LongTerm)
            .for_each(report);
    }
}

/// Finds the earliest action of the turn that a person has just made which is worth taking back.
///
/// That is a mistake that loses or misses something at once, or the game by force, whatever the
/// standing. It is also a blunder with any other concrete reason.
#[derive(Serialize, Deserialize)]
pub struct FindBlunder {
    /// The game so far.
    pub session: Snapshot,
    /// The offers that have been made in this game, whether they were taken or not.
    pub offers: Vec<Offer>,
}

/// A mistake that the coach offers to take back.
#[derive(Serialize, Deserialize)]
pub struct Blunder {
    /// After how many turns it was made.
    pub index: usize,
    /// A heading that names the action.
    pub title: Text,
    /// What it allows or misses, worded for the position after the whole turn.
    pub why: Explanation,
    /// What to add to [`FindBlunder::offers`] from now on.
    pub offer: Offer,
}

/// What the coach remembers of an offer, so as not to nag.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Offer {
    index: usize,
    position: EntryId,
    action: Action,
    stake: Stake,
}

impl Offer {
    /// Whether this earlier offer keeps the coach from making a new one. It does if it was at least
    /// as grave, and was either for the same position, or was declined within [`QUIET_TURNS`].
    fn silences(self, new: Self, line: &[Turn]) -> bool {
        let since = line.get(self.index..=new.index).unwrap_or_default();
        let is_declined = since.first().is_some_and(|turn| turn.step.action() == Some(self.action))
            && EntryId::before(line, self.index) == self.position;
        let turns = since.chunk_by(|one, other| one.side == other.side).count() / 2;
        self.stake >= new.stake
            && (self.position == new.position || is_declined && turns <= QUIET_TURNS)
    }
}

impl Search for FindBlunder {
    type Report = Blunder;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Blunder)) {
        let Snapshot(mut session) = self.session;
        let (played, end) = (session.played().to_vec(), session.played().len());
        let is_own = |turn: &&Turn| {
            turn.side == played[end - 1].side && session.author(turn) == Player::Person
        };
        let start = end - played.iter().rev().take_while(is_own).count();
        let blunder = (start..end).find_map(|index| {
            session.go_to(index);
            let blunder = blunder_in(&session, &played[index..], stop)?;
            let is_silenced = self.offers.iter().any(|it| it.silences(blunder.offer, &played));
            (!is_silenced).then_some(blunder)
        });
        blunder.into_iter().for_each(report);
    }
}

/// The first of the `rest` of a turn, which comes next in the session, if it is worth taking back.
fn blunder_in(session: &Session, rest: &[Turn], stop: &AtomicBool) -> Option<Blunder> {
    let (game, index, action) = (session.game(), session.played().len(), rest[0].step.action()?);
    let coach = Coach::new(session.setup(), stop);
    let assessment = coach.assess(game, action)?;
    let mistake = assessment.mistake?;
    let played: Vec<_> = rest.iter().filter_map(|turn| turn.step.action()).collect();
    let why = coach.explain(game, &played, assessment)?;
    let is_worth_it = why.stake == Stake::Game
        || mistake == MistakeKind::Blunder && why.stance != Stance::LongTerm
        || !coach.oversights(game, &played).is_empty();
    let title = match mistake {
        MistakeKind::Blunder => text!("lapse-blunder"),
        MistakeKind::Mistake => text!("lapse-mistake"),
        MistakeKind::MissedScore => text!("lapse-missed"),
    };
    let (title, position) = (title.with("action", &*rest[0].notation), session.here());
    let offer = Offer { index, position, action, stake: why.stake };
    is_worth_it.then_some(Blunder { index, title, why, offer })
}
