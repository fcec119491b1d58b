//! The sentences of a game's story.

use std::cmp::Reverse;

use fangyuan_coach::{Arrow, Explanation, Sentence, Stake, Stance};
use fangyuan_rules::{Action, Arg, BySide, Ending, GameEvent, Side, Text, text};
use fangyuan_session::{Session, Step, Turn};

use crate::story::{Assessed, Moment, Passage};

/// Words the story of a session that stands at its end.
pub(crate) struct Narrator<'a> {
    pub session: &'a Session,
    /// The side that is spoken to.
    pub person: Option<Side>,
}

impl Narrator<'_> {
    pub fn ending(&self) -> Passage {
        let (line, outcome) = (self.session.line(), self.session.outcome());
        let last = line.iter().rposition(|turn| turn.step.action().is_some());
        let text = match outcome.map(|outcome| (outcome.winner, outcome.ending)) {
            None => text!("story-unfinished"),
            Some((None, _)) => text!("story-drawn"),
            Some((Some(winner), ending)) => {
                let side = self.person.unwrap_or(winner);
                let text = if side == winner { text!("story-won") } else { text!("story-lost") };
                text.with("who", self.who(side)).with("how", self.how(ending, side, !winner))
            }
        };
        // A resignation has a number of its own in the move list.
        let number = line.len().checked_sub(1).map_or(1, |index| self.number(index));
        let mut passage = self.at_end(text.with("number", number));
        passage.sentence.arrows.extend(last.and_then(|last| arrow(&line[last])));
        passage
    }

    /// How the game was won or lost, with the score of `side` first.
    fn how(&self, ending: Ending, side: Side, loser: Side) -> Text {
        match (ending, self.session.game().score()) {
            (Ending::Checkmate, _) => text!("how-checkmate"),
            (Ending::Target | Ending::Rounds, Some(score)) => {
                text!("how-points", own = score.points[side], other = score.points[!side])
            }
            (Ending::TooFewStones, _) => text!("how-stones", loser = self.who(loser)),
            (Ending::Resignation, _) => text!("how-resignation"),
            (Ending::Time, _) => text!("how-time"),
            _ => text!("how-other"),
        }
    }

    pub fn turning(&self, index: usize, why: &Explanation) -> Passage {
        let other = self.who(!self.session.line()[index].side);
        let text = match (why.stance, why.gist.clone()) {
            (Stance::Allows, Some(gist)) => text!("story-allowed", other = other, result = gist),
            (_, Some(gist)) => text!("story-missed", result = gist),
            (_, None) => text!("story-slipped"),
        };
        self.at_action(index, text, why)
    }

    pub fn praise(&self, index: usize, why: &Explanation) -> Option<Passage> {
        let (other, gist) = (self.who(!self.session.line()[index].side), why.gist.clone()?);
        let text = match why.stance {
            Stance::Achieves => text!("praise-achieved", result = gist),
            Stance::Parries => text!("praise-parried", other = other, result = gist),
            _ => return None,
        };
        Some(self.at_action(index, text, why))
    }

    /// The oversight that a side made most often, shown by its worst example.
    pub fn habit<'a>(&self, side: Side, own: impl Iterator<Item = &'a Assessed>) -> Passage {
        let mut all: Vec<_> =
            own.filter_map(|it| Some((it.index, it.oversight.as_ref()?))).collect();
        let is_material = |&(_, why): &(usize, &Explanation)| why.stake < Stake::Game;
        // A mate is not the loss of a piece. In the other games a win is a score or a pattern too.
        let prize = match (self.session.setup().kind.is_chess(), self.session.game().score()) {
            (true, _) if all.iter().any(is_material) => {
                all.retain(is_material);
                "piece"
            }
            (true, _) => "mate",
            (_, Some(_)) => "score",
            (_, None) => "pattern",
        };
        let (allowed, missed): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|(_, why)| why.stance == Stance::Allows);
        let (text, examples) = match allowed.len() >= missed.len() {
            true => (text!("story-often-allowed", other = self.who(!side)), allowed),
            false => (text!("story-often-missed"), missed),
        };
        if let Some(opening) = self.opening(side, examples.len()) {
            return self.at_end(opening);
        }
        let Some(&(index, why)) = examples.iter().min_by_key(|(_, why)| Reverse(why.stake)) else {
            return self.at_end(text!("story-careful", who = self.who(side)));
        };
        let times = text!("story-times", times = examples.len());
        let habit = text.with("who", self.who(side)).with("prize", prize).with("times", times);
        let text = match (self.person, why.stance) {
            (None, _) => text!("sentence", text = habit),
            (_, Stance::Allows) => text!("story-look-out", habit = habit, prize = prize),
            _ => text!("story-look-for", habit = habit, prize = prize),
        };
        let sentence = Sentence { text, ..why.claim().clone() };
        Passage { entry: self.session.line()[index].entry, sentence }
    }

    /// What each side removed once the board was full, if `side` fell further behind by that than
    /// its `oversights` account for.
    fn opening(&self, side: Side, oversights: usize) -> Option<Text> {
        let is_opening =
            |turn: &&Turn| turn.events.iter().any(|it| matches!(it, GameEvent::Opening(..)));
        let is_removal = |turn: &&Turn| matches!(turn.step.action(), Some(Action::Remove(_)));
        let turns = self.session.line().iter().skip_while(|turn| !is_opening(turn)).skip(1);
        let mut stones = BySide::new(0, 0);
        turns.take_while(is_removal).for_each(|turn| stones[turn.side] += 1);
        let text = text!("story-opening", ahead = self.who(!side), more = stones[!side]);
        let text = text.with("behind", self.who(side)).with("fewer", stones[side]);
        (stones[!side] > stones[side] + oversights).then_some(text)
    }

    pub fn moment(&self, index: usize, is_praised: bool) -> Moment {
        let (turn, number) = (&self.session.line()[index], self.number(index));
        let colour = self.session.game().colours()[turn.side];
        let title = text!("moment", number = number, colour = colour, action = &*turn.notation);
        Moment { entry: turn.entry, title, is_praised }
    }

    /// A sentence about an action, which lights what the action's reason does.
    fn at_action(&self, index: usize, text: Text, why: &Explanation) -> Passage {
        let turn = &self.session.line()[index];
        let text = text.with("number", self.number(index)).with("who", self.who(turn.side));
        let sentence =
            Sentence { text: text.with("action", &*turn.notation), ..why.claim().clone() };
        Passage { entry: turn.entry, sentence }
    }

    pub fn at_end(&self, text: Text) -> Passage {
        let sentence = Sentence { text, points: Vec::new(), arrows: Vec::new() };
        Passage { entry: self.session.here(), sentence }
    }

    fn who(&self, side: Side) -> Arg {
        match self.person == Some(side) {
            true => text!("story-you").into(),
            false => self.session.game().colours()[side].into(),
        }
    }

    fn number(&self, index: usize) -> usize {
        let is_numbered = |it: &&Turn| matches!(it.step, Step::Act(_) | Step::Resign(_));
        let actions = self.session.line()[..=index].iter().filter(is_numbered);
        let sides: Vec<_> = actions.map(|turn| turn.side).collect();
        1 + sides.windows(2).filter(|pair| *pair == [Side::Second, Side::First]).count()
    }
}

fn arrow(turn: &Turn) -> Option<Arrow> {
    let route = turn.events.iter().find_map(GameEvent::route);
    Some(Arrow { side: turn.side, action: turn.step.action()?, route })
}
