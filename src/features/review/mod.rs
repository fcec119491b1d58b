//! Reviewing a game: variations, the best lines, and the pass that finds the mistakes.

mod comment;
mod graph;
mod ui;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_ai::{Lapse, Prospect, Worth};
use fangyuan_engines::Limit;
use fangyuan_rules::{Action, Fault, Game, Side};
use fangyuan_session::{EntryId, Session};

use crate::base::{Job, JobSender, Jobs, Notices, Phase, Screen, Settings, UiPhase, jobs};
use crate::board::ViewChange;
use crate::game::{
    ActiveGame, Advice, GameOpened, MistakeFound, Mode, Order, OutsideEngine, Playing,
    SharedEngine, engine, in_mode, marks, position,
};
use crate::input::ArrowMode;

const LINES: usize = 3;
const NODES: u64 = 300_000;
const ENGINE_TIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    let reviewing = || in_state(Screen::Play).and_then(in_mode(Mode::Review));
    let systems = (
        forget.run_if(on_message::<GameOpened>),
        survey.run_if(reviewing().and_eager(on_message::<GameOpened>)),
        analyse.run_if(reviewing()),
    );
    app.init_resource::<Analysis>()
        .add_observer(follow_request)
        .add_systems(OnExit(Screen::Play), forget)
        .add_systems(Update, systems.chain().after(Playing).in_set(Phase::Play))
        .add_systems(EguiPrimaryContextPass, ui::show.in_set(UiPhase::Screens).run_if(reviewing()));
}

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
    pub best_action: Action,
}

enum Finding {
    Lines(Vec<BestLine>),
    EngineFailed(Fault),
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

/// What the player can ask of the analysis.
#[derive(Event, Clone, Copy)]
enum Request {
    /// Starts the pass over the whole game, or cancels it.
    TogglePass,
    NextLapse,
    /// Goes back before the last action, and hides the answer.
    Retry,
}

fn follow_request(
    request: On<Request>,
    mut commands: Commands,
    mut analysis: ResMut<Analysis>,
    (active, jobs): (Res<ActiveGame>, Res<Jobs>),
) {
    match *request {
        Request::TogglePass => {
            analysis.pass = analysis.pass.is_none().then(|| pass(&active, &analysis, &jobs))
        }
        Request::NextLapse => {
            let mut main = (**active).clone();
            main.return_to_main_line();
            let (turns, shown) = (main.line().len(), main.played().len());
            let next = (shown..turns)
                .chain(0..shown)
                .find(|&index| analysis.lapse(main.line()[index].entry).is_some());
            commands.queue(active.command(Order::MainLine));
            commands.queue(active.command(Order::GoTo(next.map_or(shown, |index| index + 1))));
        }
        Request::Retry => {
            let before = active.played().len().saturating_sub(1);
            analysis.retrying =
                Some(active.played()[..before].last().map_or(EntryId::START, |turn| turn.entry));
            commands.queue(active.command(Order::GoTo(before)));
        }
    }
}

/// Asks the engine if there is one, and the computer if there is none or it fails.
fn find_lines(
    game: &Game,
    engine: Option<(SharedEngine, fangyuan_engines::Request)>,
    sender: &JobSender<Finding>,
) {
    let line = |best: &Prospect| BestLine {
        worth: for_first(best.worth, game.side()),
        text: notation(game, &best.play),
        actions: [best.action, best.play[0]],
    };
    let report = |found: &fangyuan_ai::Analysis| {
        _ = sender.send(Finding::Lines(found.prospects.iter().map(line).collect()))
    };
    match engine.map(|(engine, request)| {
        engine.with(|engine| engine.analyse(&request, LINES, &sender.stop, report))
    }) {
        Some(Ok(_)) => return,
        Some(Err(fault)) => _ = sender.send(Finding::EngineFailed(fault)),
        None => {}
    }
    fangyuan_ai::analyse(game, LINES, NODES, &sender.stop, report);
}

/// A review opens on the position that it is about.
fn survey(active: Res<ActiveGame>, mut changes: MessageWriter<ViewChange>) {
    changes.write(ViewChange::Survey(position::subjects(active.game(), position::news(&active))));
}

fn forget(mut analysis: ResMut<Analysis>) {
    *analysis = Analysis::default();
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
    Some(Finding::Remark(
        turn.entry,
        Remark { worth, lapse: remark.lapse, best, best_action: remark.best },
    ))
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

fn analyse(
    (active, mut commands): (Res<ActiveGame>, Commands),
    mut analysis: ResMut<Analysis>,
    mut advice: ResMut<Advice>,
    jobs: Res<Jobs>,
    mut arrows: ResMut<ArrowMode>,
    (settings, mut outside, mut notices): (Res<Settings>, ResMut<OutsideEngine>, ResMut<Notices>),
) {
    *arrows = ArrowMode::Moves;
    if analysis.at.replace(active.here()) != Some(active.here()) {
        let (mut session, game) = ((**active).clone(), active.game().clone());
        let last = active
            .played()
            .len()
            .checked_sub(1)
            .filter(|_| !analysis.remarks.contains_key(&active.here()));
        let kind = &active.setup().kind;
        let is_outside = settings.engine_analyses && settings.engine_for(kind).is_some();
        let engine = is_outside.then(|| outside.get(kind, &mut notices)).flatten();
        let engine =
            engine.map(|engine| (engine, engine::request(&active, Limit::Time(ENGINE_TIME))));
        analysis.lines.clear();
        analysis.search = Some(jobs.start(move |sender| {
            let is_over = session.outcome().is_some();
            last.and_then(|index| remark(&mut session, index, &sender.stop))
                .map(|remark| sender.send(remark));
            if !is_over {
                find_lines(&game, engine, sender);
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
            Finding::EngineFailed(fault) => outside.fail(fault, &mut notices),
            Finding::Remark(entry, remark) => {
                if remark.lapse.is_some() {
                    commands.trigger(MistakeFound { entry, best: remark.best_action });
                }
                analysis.remarks.insert(entry, remark);
            }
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
