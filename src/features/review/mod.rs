//! Reviewing a game: variations, the best lines, and the pass that finds the mistakes.

pub mod ui;

mod graph;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use fangyuan_ai::{Lapse, Prospect, Worth};
use fangyuan_rules::{Action, Game, Side};
use fangyuan_session::{EntryId, Player, Session};

use crate::base::{Errand, Errands, jobs};
use crate::game::active::begin;
use crate::game::{Advice, Mode, Sitting, marks};
use crate::input::{Intent, Reviewing};

const LINES: usize = 3;
const NODES: u64 = 300_000;

/// What the computer makes of the game under review. Its worths are the first side's.
#[derive(Resource, Default)]
pub struct Analyst {
    /// The position that `search` is about.
    at: Option<EntryId>,
    search: Option<Errand<Finding>>,
    pass: Option<Errand<Finding>>,
    pub lines: Vec<BestLine>,
    /// It outlasts the lines, so that the bar does not flicker.
    pub worth: Option<Worth>,
    pub remarks: HashMap<EntryId, Remark>,
    /// The position at which the player is looking for something better.
    pub retrying: Option<EntryId>,
}

pub struct BestLine {
    pub worth: Worth,
    pub text: String,
    /// The first action, and the first that is made on the board.
    pub actions: [Action; 2],
}

pub struct Remark {
    pub worth: Worth,
    pub lapse: Option<Lapse>,
    pub best: String,
}

enum Finding {
    Lines(Vec<BestLine>),
    Remark(EntryId, Remark),
}

impl Analyst {
    /// How far the pass has come, while it runs.
    pub fn progress(&self, session: &Session) -> Option<f32> {
        let actions = session.line().iter().filter(|turn| turn.step.action().is_some());
        let done = actions.clone().filter(|turn| self.remarks.contains_key(&turn.entry)).count();
        self.pass.as_ref().map(|_| done as f32 / actions.count().max(1) as f32)
    }

    pub fn lapse(&self, entry: EntryId) -> Option<Lapse> {
        self.remarks.get(&entry)?.lapse
    }

    /// Whether the answer has to stay hidden.
    pub fn is_hiding(&self, session: &Session) -> bool {
        self.retrying == Some(session.here())
    }
}

pub fn follow_intents(
    (mut intents, mut commands): (MessageReader<Intent>, Commands),
    (mut sitting, mut analyst): (ResMut<Sitting>, ResMut<Analyst>),
    errands: Res<Errands>,
) {
    for intent in intents.read() {
        let Intent::Review(wish) = intent else { continue };
        match wish {
            Reviewing::Begin
                if sitting.mode() == Mode::Play
                    && (!sitting.is_rated() || sitting.outcome().is_some()) =>
            {
                commands.queue(sitting.in_mode(Mode::Review));
            }
            _ if sitting.mode() != Mode::Review => {}
            Reviewing::Begin => {}
            Reviewing::End => commands.queue(sitting.in_mode(Mode::Play)),
            Reviewing::PlayOn => commands.queue(begin(offshoot(&sitting), Mode::Play)),
            &Reviewing::Visit(entry) => sitting.jump(|session| session.visit(entry)),
            Reviewing::MainLine => sitting.jump(Session::return_to_main_line),
            Reviewing::Promote if sitting.details().rated.is_some() => {}
            Reviewing::Promote => sitting.amend(Session::promote),
            Reviewing::Comment(text) => {
                sitting.amend(|session| session.note_mut().comment.clone_from(text))
            }
            Reviewing::TogglePass => {
                analyst.pass = analyst.pass.is_none().then(|| pass(&sitting, &analyst, &errands))
            }
            Reviewing::NextLapse => {
                sitting.jump(Session::return_to_main_line);
                let (turns, shown) = (sitting.line().len(), sitting.played().len());
                let next = (shown..turns)
                    .chain(0..shown)
                    .find(|&index| analyst.lapse(sitting.line()[index].entry).is_some());
                sitting.jump(|session| session.go_to(next.map_or(shown, |index| index + 1)));
            }
            Reviewing::Retry => {
                sitting.jump(|session| session.go_to(session.played().len().saturating_sub(1)));
                analyst.retrying = Some(sitting.here());
            }
        }
    }
}

/// A new game that goes on from here, so that the old one keeps its result.
fn offshoot(session: &Session) -> Session {
    let (mut next, side) = (session.clone(), session.game().side());
    next.end_here();
    (next.details_mut().rated, next.details_mut().study) = default();
    if session.players()[side] != Player::Person && session.players()[!side] != Player::Person {
        next.set_player(side, Player::Person);
    }
    next
}

fn pass(session: &Session, analyst: &Analyst, errands: &Errands) -> Errand<Finding> {
    let (mut session, line) = (session.clone(), session.line().iter().enumerate());
    let wanted: Vec<_> = line
        .filter(|(_, turn)| !analyst.remarks.contains_key(&turn.entry))
        .map(|(index, _)| index)
        .collect();
    errands.start(move |courier| {
        let mut remarks = wanted.into_iter().map_while(|index| {
            let is_wanted = !courier.stop.load(std::sync::atomic::Ordering::Relaxed);
            is_wanted.then(|| remark(&mut session, index, &courier.stop))
        });
        remarks.all(|remark| remark.is_none_or(|remark| courier.send(remark)));
    })
}

/// Weighs one turn of the line in view.
fn remark(session: &mut Session, index: usize, stop: &AtomicBool) -> Option<Finding> {
    session.go_to(index);
    let (turn, game) = (&session.line()[index], session.game());
    let remark = fangyuan_ai::assess(game, turn.step.action()?, stop)?;
    let (worth, best) = (for_first(remark.worth, game.side()), notation(game, &[remark.best]));
    Some(Finding::Remark(turn.entry, Remark { worth, lapse: remark.lapse, best }))
}

fn for_first(worth: Worth, side: Side) -> Worth {
    if side == Side::First { worth } else { -worth }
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

pub fn analyse(
    sitting: Res<Sitting>,
    mut analyst: ResMut<Analyst>,
    mut advice: ResMut<Advice>,
    errands: Res<Errands>,
) {
    if analyst.at.replace(sitting.here()) != Some(sitting.here()) {
        let (mut session, game) = ((**sitting).clone(), sitting.game().clone());
        let last = sitting
            .played()
            .len()
            .checked_sub(1)
            .filter(|_| !analyst.remarks.contains_key(&sitting.here()));
        analyst.lines.clear();
        analyst.search = Some(errands.start(move |courier| {
            let is_over = session.outcome().is_some();
            last.and_then(|index| remark(&mut session, index, &courier.stop))
                .map(|remark| courier.send(remark));
            let line = |best: &Prospect| BestLine {
                worth: for_first(best.worth, game.side()),
                text: notation(&game, &best.play),
                actions: [best.action, best.play[0]],
            };
            if !is_over {
                fangyuan_ai::analyse(&game, LINES, NODES, &courier.stop, |analysis| {
                    courier.send(Finding::Lines(analysis.prospects.iter().map(line).collect()));
                });
            }
        }));
    }
    let analyst = &mut *analyst;
    let findings: Vec<_> =
        jobs::hear(&mut analyst.search).into_iter().chain(jobs::hear(&mut analyst.pass)).collect();
    if findings.is_empty() && !sitting.is_changed() {
        return;
    }
    for finding in findings {
        match finding {
            Finding::Lines(lines) => analyst.lines = lines,
            Finding::Remark(entry, remark) => drop(analyst.remarks.insert(entry, remark)),
        }
    }
    let result = sitting.outcome().map(|outcome| {
        outcome.winner.map_or(Worth::Lead(0), |side| for_first(Worth::Win(0), side))
    });
    analyst.worth = result.or(analyst.lines.first().map(|best| best.worth)).or(analyst.worth);
    let lines =
        analyst.lines.iter().zip([1.0, 0.5, 0.3]).rev().filter(|_| !analyst.is_hiding(&sitting));
    advice.set_if_neq(Advice(
        lines
            .flat_map(|(line, weight)| marks::suggestion(sitting.game(), line.actions[1], weight))
            .collect(),
    ));
}
