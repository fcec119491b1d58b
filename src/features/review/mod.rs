//! Reviewing a game: variations, the best lines, and the pass that finds the mistakes.

pub mod ui;

mod graph;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use fangyuan_ai::{Lapse, Prospect, Worth};
use fangyuan_rules::{Action, Game, Side};
use fangyuan_session::{EntryId, Player, Session};

use crate::base::{Job, Jobs, jobs};
use crate::game::active::begin;
use crate::game::{ActiveGame, Advice, Mode, marks};
use crate::input::{Intent, Reviewing};

const LINES: usize = 3;
const NODES: u64 = 300_000;

/// What the computer makes of the game under review. Its worths are the first side's.
#[derive(Resource, Default)]
pub struct Analysis {
    /// The position that `search` is about.
    at: Option<EntryId>,
    search: Option<Job<Finding>>,
    pass: Option<Job<Finding>>,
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

impl Analysis {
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
    (mut active, mut analysis): (ResMut<ActiveGame>, ResMut<Analysis>),
    jobs: Res<Jobs>,
) {
    for intent in intents.read() {
        let Intent::Review(wish) = intent else { continue };
        match wish {
            Reviewing::Begin
                if active.mode() == Mode::Play
                    && (!active.is_rated() || active.outcome().is_some()) =>
            {
                commands.queue(active.in_mode(Mode::Review));
            }
            _ if active.mode() != Mode::Review => {}
            Reviewing::Begin => {}
            Reviewing::End => commands.queue(active.in_mode(Mode::Play)),
            Reviewing::PlayOn => commands.queue(begin(offshoot(&active), Mode::Play)),
            &Reviewing::Visit(entry) => active.jump(|session| session.visit(entry)),
            Reviewing::MainLine => active.jump(Session::return_to_main_line),
            Reviewing::Promote if active.details().rated.is_some() => {}
            Reviewing::Promote => active.amend(Session::promote),
            Reviewing::Comment(text) => {
                active.amend(|session| session.note_mut().comment.clone_from(text))
            }
            Reviewing::TogglePass => {
                analysis.pass = analysis.pass.is_none().then(|| pass(&active, &analysis, &jobs))
            }
            Reviewing::NextLapse => {
                active.jump(Session::return_to_main_line);
                let (turns, shown) = (active.line().len(), active.played().len());
                let next = (shown..turns)
                    .chain(0..shown)
                    .find(|&index| analysis.lapse(active.line()[index].entry).is_some());
                active.jump(|session| session.go_to(next.map_or(shown, |index| index + 1)));
            }
            Reviewing::Retry => {
                active.jump(|session| session.go_to(session.played().len().saturating_sub(1)));
                analysis.retrying = Some(active.here());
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

fn pass(session: &Session, analysis: &Analysis, jobs: &Jobs) -> Job<Finding> {
    let (mut session, line) = (session.clone(), session.line().iter().enumerate());
    let wanted: Vec<_> = line
        .filter(|(_, turn)| !analysis.remarks.contains_key(&turn.entry))
        .map(|(index, _)| index)
        .collect();
    jobs.start(move |sender| {
        let mut remarks = wanted.into_iter().map_while(|index| {
            let is_wanted = !sender.stop.load(std::sync::atomic::Ordering::Relaxed);
            is_wanted.then(|| remark(&mut session, index, &sender.stop))
        });
        remarks.all(|remark| remark.is_none_or(|remark| sender.send(remark)));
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
    active: Res<ActiveGame>,
    mut analysis: ResMut<Analysis>,
    mut advice: ResMut<Advice>,
    jobs: Res<Jobs>,
) {
    if analysis.at.replace(active.here()) != Some(active.here()) {
        let (mut session, game) = ((**active).clone(), active.game().clone());
        let last = active
            .played()
            .len()
            .checked_sub(1)
            .filter(|_| !analysis.remarks.contains_key(&active.here()));
        analysis.lines.clear();
        analysis.search = Some(jobs.start(move |sender| {
            let is_over = session.outcome().is_some();
            last.and_then(|index| remark(&mut session, index, &sender.stop))
                .map(|remark| sender.send(remark));
            let line = |best: &Prospect| BestLine {
                worth: for_first(best.worth, game.side()),
                text: notation(&game, &best.play),
                actions: [best.action, best.play[0]],
            };
            if !is_over {
                fangyuan_ai::analyse(&game, LINES, NODES, &sender.stop, |analysis| {
                    sender.send(Finding::Lines(analysis.prospects.iter().map(line).collect()));
                });
            }
        }));
    }
    let analysis = &mut *analysis;
    let findings: Vec<_> = jobs::poll(&mut analysis.search)
        .into_iter()
        .chain(jobs::poll(&mut analysis.pass))
        .collect();
    if findings.is_empty() && !active.is_changed() {
        return;
    }
    for finding in findings {
        match finding {
            Finding::Lines(lines) => analysis.lines = lines,
            Finding::Remark(entry, remark) => drop(analysis.remarks.insert(entry, remark)),
        }
    }
    let result = active.outcome().map(|outcome| {
        outcome.winner.map_or(Worth::Lead(0), |side| for_first(Worth::Win(0), side))
    });
    analysis.worth = result.or(analysis.lines.first().map(|best| best.worth)).or(analysis.worth);
    let lines =
        analysis.lines.iter().zip([1.0, 0.5, 0.3]).rev().filter(|_| !analysis.is_hiding(&active));
    advice.set_if_neq(Advice(
        lines
            .flat_map(|(line, weight)| marks::suggestion(active.game(), line.actions[1], weight))
            .collect(),
    ));
}
