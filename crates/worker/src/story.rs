//! The story of a game in three sentences, and the moments that a review walks through.

use std::cmp::Reverse;

use fangyuan_ai::Assessment;
use fangyuan_coach::{Coach, Explanation, Sentence, Stake, deciding_moments, turning_point};
use fangyuan_rules::{Action, GameEvent, Side, Text, text};
use fangyuan_session::{EntryId, Player, Session};
use serde::{Deserialize, Serialize};

use crate::narrator::Narrator;

/// At most this many good actions are explained in looking for one to praise.
const MAX_PRAISED: usize = 4;

/// What a review opens with. It speaks to the person who played, if one side alone had a person,
/// and otherwise names both sides by colour.
#[derive(Serialize, Deserialize)]
pub struct Story {
    /// How the game ended, where it turned, and what went wrong most often.
    pub passages: [Passage; 3],
    /// The best action that the person found, or either side if the story is neutral.
    pub praise: Option<Passage>,
    /// Up to three mistakes and the praised action, in the order of play.
    pub moments: Vec<Moment>,
}

/// A sentence of a story. Its words give no piece's place, so they suit any position.
#[derive(Serialize, Deserialize)]
pub struct Passage {
    /// The position that its points and arrows are for: the one after this entry.
    pub entry: EntryId,
    /// The sentence.
    pub sentence: Sentence,
}

/// An action that is worth a look. Its reason has been reported before the story is.
#[derive(Serialize, Deserialize)]
pub struct Moment {
    /// The action's entry in the record.
    pub entry: EntryId,
    /// Its move number, side and notation.
    pub title: Text,
    /// Whether it is the praised action, rather than a mistake.
    pub is_praised: bool,
}

/// An action of the game, with what the rules alone say of it.
pub(crate) struct Assessed {
    /// Its place in the session's line.
    pub index: usize,
    assessment: Assessment,
    /// Its largest oversight, unless the computer would have played it too.
    pub oversight: Option<Explanation>,
    /// For a sound action, what it wins or saves.
    worth: Option<Stake>,
}

impl Assessed {
    /// Looks at the action that comes next in the session's line.
    pub fn next(session: &Session, coach: Coach, assessment: Assessment) -> Option<Self> {
        let (index, game) = (session.played().len(), session.game());
        let action = session.line()[index].step.action()?;
        let is_best = action == assessment.best;
        let oversight =
            (!is_best).then(|| coach.oversights(game, &[action]).into_iter().next()).flatten();
        let may_be_praised = assessment.mistake.is_none() && !is_recapture(session, action);
        let worth = may_be_praised.then(|| coach.worth(game, action)).flatten();
        Some(Self { index, assessment, oversight, worth })
    }
}

/// Whether an action takes the chess piece that has just captured, which is all but forced.
fn is_recapture(session: &Session, action: Action) -> bool {
    let last = session.played().iter().rfind(|turn| turn.side != session.game().side());
    let is_there = |event: &GameEvent| matches!(event, GameEvent::Removed(at, _) if Some(*at) == action.target());
    matches!(action, Action::Chess(..)) && last.is_some_and(|turn| turn.events.iter().any(is_there))
}

/// Tells the story of a session that stands at its end. `explain` gives the reason for the action
/// at an index of its line.
pub(crate) fn tell(
    session: &Session,
    actions: &[Assessed],
    explain: &mut dyn FnMut(usize, Assessment) -> Option<Explanation>,
) -> Story {
    let people = Side::BOTH.map(|side| session.players()[side] == Player::Person);
    let person =
        Side::BOTH.into_iter().find(|&side| people[side as usize] && people[0] != people[1]);
    let narrator = Narrator { session, person };
    let loser = session.outcome().and_then(|outcome| outcome.winner).map(|winner| !winner);
    let side_of = |it: &Assessed| session.line()[it.index].side;
    let mut explain = |it: &Assessed| explain(it.index, it.assessment);

    let scores: Vec<_> = actions.iter().map(|it| (side_of(it), it.assessment)).collect();
    let has_reason =
        |at: usize| explain(&actions[at]).is_some_and(|why| why.stake > Stake::Position);
    let turning = turning_point(&scores, loser, has_reason);
    let turned =
        turning.and_then(|at| Some(narrator.turning(actions[at].index, &explain(&actions[at])?)));
    let mistakes = deciding_moments(&scores, turning, person.or(loser));
    let mistakes = mistakes.into_iter().map(|at| &actions[at]).filter(|it| explain(it).is_some());
    let mut moments: Vec<_> = mistakes.map(|it| (it.index, false)).collect();

    let is_own = |it: &&Assessed| {
        person.is_none() || session.author(&session.line()[it.index]) == Player::Person
    };
    let mut good: Vec<_> = actions.iter().filter(is_own).filter(|it| it.worth.is_some()).collect();
    let is_best =
        |it: &Assessed| session.line()[it.index].step.action() == Some(it.assessment.best);
    good.sort_by_key(|it| Reverse((is_best(it) || it.worth == Some(Stake::Game), it.worth)));
    let praise = good.into_iter().take(MAX_PRAISED).find_map(|it| {
        let passage = narrator.praise(it.index, &explain(it)?)?;
        moments.push((it.index, true));
        Some(passage)
    });
    moments.sort_unstable();

    let pupil = person.or(loser).or(turning.map(|at| scores[at].0)).unwrap_or(Side::First);
    let own = actions.iter().filter(is_own).filter(|it| side_of(it) == pupil);
    let turned = turned.unwrap_or_else(|| narrator.at_end(text!("story-steady")));
    Story {
        passages: [narrator.ending(), turned, narrator.habit(pupil, own)],
        praise,
        moments: moments
            .into_iter()
            .map(|(index, is_praised)| narrator.moment(index, is_praised))
            .collect(),
    }
}
