//! Game review: assessing each action, explaining it, and finding the best lines.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_ai::{Analysis, Assessment, MistakeKind, PvLine, Score};
use fangyuan_coach::{Coach, Explanation, Stance, deciding_moments};
use fangyuan_rules::{Action, BySide, Game, GameEvent, Side, Text, text};
use fangyuan_session::{EntryId, Session, Turn};
use serde::{Deserialize, Serialize};

use crate::{Search, Snapshot};

const NODES: u64 = 300_000;

/// One result of a review. Its scores are for the first side.
#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The best lines of the position in view.
    Lines(Vec<BestLine>),
    /// An action's assessment.
    Annotation(EntryId, Annotation),
    /// The coach's explanation of an action.
    Reason(EntryId, Explanation),
    /// The actions that decided the game, and a summary of it.
    Moments(Vec<Moment>, Option<Text>),
}

/// A principal variation, ready to be shown.
#[derive(Serialize, Deserialize)]
pub struct BestLine {
    /// For the first side.
    pub score: Score,
    /// Its first actions, as a move list shows them.
    pub text: String,
    /// The first action, and the first that is made on the board.
    pub actions: [Action; 2],
}

/// An action's assessment, ready to be shown.
#[derive(Serialize, Deserialize)]
pub struct Annotation {
    /// For the first side.
    pub score: Score,
    /// The kind of mistake, if it was one.
    pub mistake: Option<MistakeKind>,
    /// The best action, as a move list shows it.
    pub best: String,
    /// The raw assessment, scored for the side that acted.
    pub assessment: Assessment,
}

/// One of the actions that decided the game.
#[derive(Serialize, Deserialize)]
pub struct Moment {
    /// The action's entry in the record.
    pub entry: EntryId,
    /// Its move number, side and notation.
    pub title: Text,
}

impl Finding {
    /// The lines of an analysis of `game`, by the computer or by an outside engine.
    pub fn lines(game: &Game, analysis: &Analysis) -> Self {
        let line = |best: &PvLine| BestLine {
            score: for_first(best.score, game.side()),
            text: notation(game, &best.actions),
            actions: [best.action, best.actions[0]],
        };
        Self::Lines(analysis.pvs.iter().map(line).collect())
    }
}

/// Assesses every action of the main line, and then explains those that decided the game.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame {
    /// The game to review.
    pub session: Snapshot,
    /// The actions that have been assessed already.
    pub known: Vec<(EntryId, Assessment)>,
}

impl Search for ReviewGame {
    type Report = Finding;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Finding)) {
        let mut reviewer = Reviewer { session: self.session.0, stop, report };
        let known: HashMap<_, _> = self.known.into_iter().collect();
        reviewer.session.go_to_end();
        let winner = reviewer.session.outcome().and_then(|outcome| outcome.winner);
        let (mut places, mut actions) = (Vec::new(), Vec::new());
        for index in 0..reviewer.session.line().len() {
            if stop.load(Ordering::Relaxed) {
                return;
            }
            let turn = &reviewer.session.line()[index];
            let (side, action, known) = (turn.side, turn.step.action(), known.get(&turn.entry));
            let assessment = known.copied().or_else(|| reviewer.assess(index));
            if let Some((action, assessment)) = action.zip(assessment) {
                places.push(index);
                actions.push((side, action, assessment));
            }
        }
        let has_reason = |moment: usize| {
            let stance = reviewer.explain(places[moment], actions[moment].2);
            stance.is_some_and(|stance| stance != Stance::LongTerm)
        };
        let moments = deciding_moments(&actions, winner, has_reason).into_iter();
        let moments = moments.map(|moment| moment_at(&reviewer.session, places[moment])).collect();
        report(Finding::Moments(moments, summary(&reviewer.session)));
    }
}

/// Looks at the position in view: at the action that led to it, and then at its best lines.
#[derive(Serialize, Deserialize)]
pub struct ReviewPosition {
    /// The game, at the position in view.
    pub session: Snapshot,
    /// Whether to assess the last action, and to explain it if it is a mistake or the best.
    pub looks_back: bool,
    /// That action's assessment, if it is known.
    pub known: Option<Assessment>,
    /// How many lines to find.
    pub lines: usize,
}

impl Search for ReviewPosition {
    type Report = Finding;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Finding)) {
        let Snapshot(session) = self.session;
        let (game, is_over) = (session.game().clone(), session.outcome().is_some());
        if let Some(index) = session.played().len().checked_sub(1).filter(|_| self.looks_back) {
            let action = session.line()[index].step.action();
            let mut reviewer = Reviewer { session, stop, report };
            if let Some(assessment) = self.known.or_else(|| reviewer.assess(index))
                && (assessment.mistake.is_some() || Some(assessment.best) == action)
            {
                reviewer.explain(index, assessment);
            }
        }
        if self.lines > 0 && !is_over {
            let report = |found: &Analysis| report(Finding::lines(&game, found));
            let found = fangyuan_ai::analyse(&game, self.lines, NODES, stop, report);
            // On a crowded board the budget may end before the first depth has been reported.
            if found.depth == 0 && !found.pvs.is_empty() {
                report(&found);
            }
        }
    }
}

struct Reviewer<'a> {
    session: Session,
    stop: &'a AtomicBool,
    report: &'a dyn Fn(Finding),
}

impl Reviewer<'_> {
    fn assess(&mut self, index: usize) -> Option<Assessment> {
        self.session.go_to(index);
        let (turn, game) = (&self.session.line()[index], self.session.game());
        let assessment = fangyuan_ai::assess(game, turn.step.action()?, self.stop)?;
        let (score, best) =
            (for_first(assessment.score, game.side()), notation(game, &[assessment.best]));
        let annotation = Annotation { score, mistake: assessment.mistake, best, assessment };
        (self.report)(Finding::Annotation(turn.entry, annotation));
        Some(assessment)
    }

    fn explain(&mut self, index: usize, assessment: Assessment) -> Option<Stance> {
        self.session.go_to(index);
        let (turn, game) = (&self.session.line()[index], self.session.game());
        let coach = Coach::new(self.session.setup(), self.stop);
        let why = turn.step.action().and_then(|action| match action == assessment.best {
            true => coach.merit(game, action),
            false => coach.mistake(game, action, assessment.best),
        })?;
        let stance = why.stance;
        (self.report)(Finding::Reason(turn.entry, why));
        Some(stance)
    }
}

/// Converts a score for `side` into one for the first side.
pub fn for_first(score: Score, side: Side) -> Score {
    if side == Side::First { score } else { -score }
}

fn notation(game: &Game, actions: &[Action]) -> String {
    let mut game = game.clone();
    let words = actions.iter().take(8).map_while(|&action| {
        if game.first_step(action) != action {
            game.play(game.first_step(action)).ok()?;
        }
        Some(game.play(action).ok()?.notation)
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A summary: the points that each side scored, or its removals at the opening.
fn summary(session: &Session) -> Option<Text> {
    let (turns, colours) = (session.line(), session.game().colours());
    let is_opening =
        |turn: &&Turn| turn.events.iter().any(|it| matches!(it, GameEvent::Opening(..)));
    let is_removal = |turn: &&Turn| matches!(turn.step.action(), Some(Action::Remove(_)));
    let opening = turns.iter().skip_while(|turn| !is_opening(turn)).skip(1).take_while(is_removal);
    let (mut points, mut stones) = (BySide::new(0, 0), BySide::new(0_u32, 0));
    for turn in turns {
        points[turn.side] += turn.events.iter().map(GameEvent::points).sum::<u32>();
    }
    opening.for_each(|turn| stones[turn.side] += 1);
    let sums = [(text!("summary-points"), points), (text!("summary-opening"), stones)];
    let (text, sum) = sums.into_iter().find(|(_, sum)| sum.first + sum.second > 0)?;
    let ahead = if sum.first < sum.second { Side::Second } else { Side::First };
    let text = text.with("ahead", colours[ahead]).with("more", sum[ahead]);
    Some(text.with("behind", colours[!ahead]).with("fewer", sum[!ahead]))
}

fn moment_at(session: &Session, index: usize) -> Moment {
    let (turn, so_far) = (&session.line()[index], &session.line()[..=index]);
    let sides: Vec<_> =
        so_far.iter().filter(|turn| turn.step.action().is_some()).map(|turn| turn.side).collect();
    let number = 1 + sides.windows(2).filter(|pair| *pair == [Side::Second, Side::First]).count();
    let colour = session.game().colours()[turn.side];
    let title = text!("moment", number = number, colour = colour, action = &*turn.notation);
    Moment { entry: turn.entry, title }
}
