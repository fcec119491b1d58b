//! Game review: assessing each action, explaining it, and finding the best lines.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_ai::{Analysis, Assessment, MistakeKind, PvLine, Score};
use fangyuan_coach::{Coach, Explanation, Stake, Stance};
use fangyuan_rules::{Action, Game, Side};
use fangyuan_session::{EntryId, Session};
use serde::{Deserialize, Serialize};

use crate::story::{self, Assessed, Story};
use crate::{Search, Snapshot};

const NODES: u64 = 300_000;

/// One result of a review. Its scores are for the first side.
#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The best lines of the position in view.
    Lines(Vec<BestLine>),
    /// An action's assessment.
    Annotation(EntryId, Annotation),
    /// The coach's explanation of an action, worded for the position after it.
    Reason(EntryId, Explanation),
    /// The story of the game, which comes last.
    Story(Box<Story>),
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
    /// For a mistake, what it plainly allows or misses, and how much that is worth.
    pub oversight: Option<(Stance, Stake)>,
    /// The best action, as a move list shows it.
    pub best: String,
    /// The raw assessment, scored for the side that acted.
    pub assessment: Assessment,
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

/// Assesses every action of the main line, and then tells the story of the game.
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
        let (whole, mut actions) = (reviewer.session.clone(), Vec::new());
        for (index, turn) in whole.line().iter().enumerate() {
            reviewer.session.go_to(index);
            let assessment = known.get(&turn.entry).copied().or_else(|| reviewer.assess(index));
            let coach = Coach::new(whole.setup(), stop);
            actions.extend(assessment.and_then(|it| Assessed::next(&reviewer.session, coach, it)));
            if stop.load(Ordering::Relaxed) {
                return;
            }
        }
        let mut reasons = HashMap::new();
        let story = story::tell(&whole, &actions, &mut |index, assessment| {
            reasons.entry(index).or_insert_with(|| reviewer.explain(index, assessment)).clone()
        });
        if !stop.load(Ordering::Relaxed) {
            report(Finding::Story(Box::new(story)));
        }
    }
}

/// Looks at the position in view: at the action that led to it, and then at its best lines.
#[derive(Serialize, Deserialize)]
pub struct ReviewPosition {
    /// The game, at the position in view.
    pub session: Snapshot,
    /// Whether to assess the last action, and to explain it if the coach has anything to say.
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
            let mut reviewer = Reviewer { session, stop, report };
            if let Some(assessment) = self.known.or_else(|| reviewer.assess(index)) {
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
        let coach = Coach::new(self.session.setup(), self.stop);
        let action = turn.step.action()?;
        let assessment = coach.assess(game, action)?;
        let plain =
            assessment.mistake.and_then(|_| coach.oversights(game, &[action]).into_iter().next());
        let oversight = plain.map(|why| (why.stance, why.stake));
        let (score, best) =
            (for_first(assessment.score, game.side()), notation(game, &[assessment.best]));
        let annotation =
            Annotation { score, mistake: assessment.mistake, oversight, best, assessment };
        (self.report)(Finding::Annotation(turn.entry, annotation));
        Some(assessment)
    }

    fn explain(&mut self, index: usize, assessment: Assessment) -> Option<Explanation> {
        self.session.go_to(index);
        let (turn, game) = (&self.session.line()[index], self.session.game());
        let coach = Coach::new(self.session.setup(), self.stop);
        let why = coach.explain(game, &[turn.step.action()?], assessment)?;
        (self.report)(Finding::Reason(turn.entry, why.clone()));
        Some(why)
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
