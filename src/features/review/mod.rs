//! Reviewing a game: its story, the reason for each mistake, and the best lines.

mod cards;
mod comment;
mod graph;
mod story;
mod ui;

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use fangyuan_ai::{MistakeKind, Score};
use fangyuan_coach::{Explanation, Stance};
use fangyuan_engines::Limit;
use fangyuan_rules::{Error, Outcome};
use fangyuan_session::{EntryId, Session};
use fangyuan_table::{Mode, Order};
use fangyuan_worker::{
    Annotation, BestLine, Finding, Moment, ReviewGame, ReviewPosition, Snapshot, Story, for_first,
};

use crate::base::{Job, Jobs, Notices, Phase, Screen, Settings, jobs};
use crate::board::{Mark, ViewChange};
use crate::game::{
    ActiveGame, AdviceMarks, GameOpened, MistakeFound, OutsideEngine, OversightFound, Playing,
    SharedEngine, Solving, engine, explanation, in_mode, marks, position,
};
use crate::input::ArrowMode;
use crate::ui::Register;

const LINES: usize = 3;
const ENGINE_TIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    let reviewing = || in_state(Screen::PLAY).and_then(in_mode(Mode::Review));
    let systems = (
        forget.run_if(on_message::<GameOpened>),
        (survey, ui::set_fold).run_if(reviewing().and_eager(on_message::<GameOpened>)),
        (check_again_once_solved, analyse).chain().run_if(reviewing()),
    );
    app.init_resource::<Analysis>()
        .add_observer(follow_request)
        .add_systems(OnExit(Screen::PLAY), forget)
        .add_systems(Update, systems.chain().after(Playing).in_set(Phase::Play))
        .add_screen(Screen::PLAY, ui::show.run_if(in_mode(Mode::Review)));
}

/// The computer's analysis of the game under review. Scores are from the first side's view.
#[derive(Resource, Default)]
pub struct Analysis {
    /// The position that `search` is about.
    at: Option<EntryId>,
    /// The search of the current position. Only the outside engine can return an error.
    search: Option<Job<Result<Finding, Error>>>,
    pass: Option<Job<Finding>>,
    pub lines: Vec<BestLine>,
    /// Kept while `lines` is being recomputed, so that the advantage bar does not flicker.
    pub score: Option<Score>,
    pub annotations: HashMap<EntryId, Annotation>,
    /// Why an action is a mistake, or why it is the best.
    pub reasons: HashMap<EntryId, Explanation>,
    /// The last thing that the pass finds.
    pub story: Option<Box<Story>>,
    /// How the game ended, whichever position is in view.
    pub outcome: Option<Outcome>,
    /// Whether the player has left the story to move through the game.
    pub has_moved: bool,
    /// The position that a sentence of the story has put on the board.
    glanced: Option<EntryId>,
    /// The action whose explanation is being played out, and the number of turns before it.
    pub walkthrough: Option<(EntryId, usize)>,
    /// The position at which the player is looking for something better.
    pub retrying: Option<EntryId>,
}

impl Analysis {
    /// The fraction of the main line's actions that have been annotated.
    pub fn share_checked(&self, session: &Session) -> f32 {
        let (record, mut actions) = (session.record(), session.record().main_line());
        actions.retain(|&entry| record.step(entry).is_some_and(|step| step.action().is_some()));
        let left = actions.iter().filter(|entry| !self.annotations.contains_key(entry)).count();
        1.0 - left as f32 / actions.len().max(1) as f32
    }

    /// Starts the analysis pass over the whole game.
    fn survey(&self, session: &Session, jobs: &Jobs) -> Job<Finding> {
        let known =
            self.annotations.iter().map(|(&entry, annotation)| (entry, annotation.assessment));
        jobs.search(ReviewGame { session: Snapshot::of(session), known: known.collect() })
    }

    /// Whether the story is on show, in place of the verdict on one action.
    pub fn is_telling(&self, session: &Session) -> bool {
        !self.has_moved && !session.record().is_empty()
    }

    pub fn is_checking(&self) -> bool {
        self.pass.is_some()
    }

    /// Whether an action is a mistake, or else one of the moments that decided the game.
    pub fn is_flagged(&self, entry: EntryId) -> bool {
        self.mistake(entry).is_some() || self.moment(entry).is_some_and(|it| !it.is_praised)
    }

    pub fn moment(&self, entry: EntryId) -> Option<&Moment> {
        self.story.as_ref()?.moments.iter().find(|it| it.entry == entry)
    }

    /// The story's first moment after the position in view, or its very first from the story itself.
    pub fn next_moment(&self, session: &Session) -> Option<EntryId> {
        let main = session.record().main_line();
        let passed = session.played().iter().zip(&main).take_while(|(turn, it)| turn.entry == **it);
        // A better move that is being tried stands in for the mistake, which is thus passed too.
        let passed =
            passed.count() + usize::from(!session.is_on_main_line() || self.is_hiding(session));
        let ahead = main.iter().skip(if self.has_moved { passed } else { 0 });
        // The example of a habit is worth a look too, though it may have decided nothing.
        let habit = &self.story.as_ref()?.passages[2];
        let is_example = |entry| habit.entry == entry && !habit.sentence.arrows.is_empty();
        ahead.copied().find(|&entry| self.moment(entry).is_some() || is_example(entry))
    }

    /// The reason that is being played out, and how many of its actions are on the board.
    pub fn walkthrough_step(&self, session: &Session) -> Option<(&Explanation, usize)> {
        let (entry, from) = self.walkthrough?;
        let why = self.reasons.get(&entry)?;
        let in_view = session.line().get(from..from + why.line.len())?;
        let is_in_view =
            in_view.iter().map(|turn| turn.step.action()).eq(why.line.iter().copied().map(Some));
        let steps = session.played().len().checked_sub(from)?;
        (is_in_view && steps <= why.line.len()).then_some((why, steps))
    }

    pub fn mistake(&self, entry: EntryId) -> Option<MistakeKind> {
        self.annotations.get(&entry)?.mistake
    }

    /// Whether the player is retrying this position, so that the best action must stay hidden.
    pub fn is_hiding(&self, session: &Session) -> bool {
        self.retrying == Some(session.here())
    }
}

#[derive(Event, Clone, Copy)]
enum Request {
    /// Starts the pass over the whole game, or cancels it.
    TogglePass,
    /// Shows the story again.
    Story,
    /// Shows a position without leaving the story.
    Glance(EntryId),
    /// Goes back before the last action, and hides the answer.
    Retry,
    /// Plays out the reason for the last action.
    Walkthrough,
    /// Plays the best action in place of the last.
    Better,
    /// Goes to an action, and leaves any reason that is being played out.
    Visit(EntryId),
}

fn follow_request(
    request: On<Request>,
    mut commands: Commands,
    mut analysis: ResMut<Analysis>,
    (active, jobs): (Res<ActiveGame>, Res<Jobs>),
) {
    let before = active.played().len().saturating_sub(1);
    match *request {
        Request::TogglePass => {
            analysis.pass = analysis.pass.is_none().then(|| analysis.survey(&active, &jobs))
        }
        Request::Story => {
            let end = active.record().main_line().last().copied().unwrap_or(EntryId::START);
            (analysis.walkthrough, analysis.has_moved) = (None, false);
            commands.trigger(Request::Glance(end));
        }
        Request::Glance(entry) => {
            analysis.glanced = Some(entry);
            commands.queue(active.command(Order::Visit(entry)));
        }
        Request::Retry => {
            analysis.retrying = Some(EntryId::before(active.line(), before));
            commands.queue(active.command(Order::GoTo(before)));
        }
        Request::Walkthrough => {
            let Some(why) = analysis.reasons.get(&active.here()) else { return };
            let line = why.line.clone();
            commands.queue(active.command(Order::Explore { from: before, line }));
            analysis.walkthrough = Some((active.here(), before));
        }
        Request::Better => {
            let Some(annotation) = analysis.annotations.get(&active.here()) else { return };
            let line = vec![annotation.assessment.best];
            commands.queue(active.command(Order::Explore { from: before, line }));
        }
        Request::Visit(entry) => {
            (analysis.walkthrough, analysis.has_moved) = (None, true);
            commands.queue(active.command(Order::Visit(entry)));
        }
    }
}

/// Asks the engine for the best lines, and the computer if it fails.
fn inspect_with(
    engine: SharedEngine,
    inspect: ReviewPosition,
    session: &Session,
    jobs: &Jobs,
) -> Job<Result<Finding, Error>> {
    let (request, game) =
        (engine::request(session, Limit::Time(ENGINE_TIME)), session.game().clone());
    jobs.start(move |sender| {
        let ours =
            ReviewPosition { session: inspect.session.clone(), looks_back: false, ..inspect };
        sender.run(ReviewPosition { lines: 0, ..inspect });
        let report =
            |found: &fangyuan_ai::Analysis| _ = sender.send(Ok(Finding::lines(&game, found)));
        if let Err(error) = engine.with(|it| it.analyse(&request, LINES, &sender.stop, report)) {
            sender.send(Err(error));
            sender.run(ours);
        }
    })
}

/// When a review opens, frames the last action and starts the pass over the whole game.
fn survey(
    (active, jobs, mut analysis): (Res<ActiveGame>, Res<Jobs>, ResMut<Analysis>),
    mut changes: MessageWriter<ViewChange>,
) {
    changes.write(position::frame_pieces(active.game(), position::recent_points(&active)));
    analysis.pass = Some(analysis.survey(&active, &jobs));
}

fn forget(mut analysis: ResMut<Analysis>) {
    *analysis = Analysis::default();
}

/// Taofang's solution replaces the search's opinions with exact results.
fn check_again_once_solved(
    (active, jobs, mut analysis): (Res<ActiveGame>, Res<Jobs>, ResMut<Analysis>),
    (solving, mut was_solving): (Res<Solving>, Local<bool>),
) {
    if std::mem::replace(&mut *was_solving, solving.is_running()) && !solving.is_running() {
        *analysis = Analysis::default();
        analysis.pass = Some(analysis.survey(&active, &jobs));
    }
}

fn analyse(
    (active, mut commands): (Res<ActiveGame>, Commands),
    mut analysis: ResMut<Analysis>,
    mut advice: ResMut<AdviceMarks>,
    jobs: Res<Jobs>,
    mut arrows: ResMut<ArrowMode>,
    (settings, mut outside, mut notices): (Res<Settings>, ResMut<OutsideEngine>, ResMut<Notices>),
) {
    *arrows = ArrowMode::Moves;
    let was_asked = analysis.is_changed();
    let last_seen = analysis.at.replace(active.here());
    if last_seen != Some(active.here()) {
        analysis.has_moved |= last_seen.is_some() && analysis.glanced != Some(active.here());
        analysis.walkthrough =
            analysis.walkthrough.filter(|_| analysis.walkthrough_step(&active).is_some());
        let inspect = ReviewPosition {
            session: Snapshot::of(&active),
            looks_back: analysis.walkthrough.is_none()
                && !analysis.reasons.contains_key(&active.here()),
            known: analysis.annotations.get(&active.here()).map(|annotation| annotation.assessment),
            lines: LINES,
        };
        let kind = &active.setup().kind;
        let is_outside = settings.engine_analyses && settings.engine_for(kind).is_some();
        let engine = is_outside.then(|| outside.get(kind, &mut notices)).flatten();
        analysis.lines.clear();
        analysis.search = Some(match engine.filter(|_| active.outcome().is_none()) {
            Some(engine) => inspect_with(engine, inspect, &active, &jobs),
            None => jobs.search_as(inspect, Ok),
        });
    }
    let analysis = &mut *analysis;
    let findings: Vec<_> = jobs::poll(&mut analysis.search)
        .into_iter()
        .chain(jobs::poll(&mut analysis.pass).into_iter().map(Ok))
        .collect();
    if findings.is_empty() && !active.is_changed() && !was_asked {
        return;
    }
    for finding in findings {
        match finding {
            Ok(Finding::Lines(lines)) => analysis.lines = lines,
            Err(error) => outside.fail(error, &mut notices),
            Ok(Finding::Annotation(entry, annotation)) => {
                if annotation.mistake.is_some() {
                    commands.trigger(MistakeFound { entry, best: annotation.assessment.best });
                }
                if let Some((stance, stake)) = annotation.oversight {
                    commands.trigger(OversightFound(entry, stance, stake));
                }
                analysis.annotations.insert(entry, annotation);
            }
            Ok(Finding::Reason(entry, why)) => drop(analysis.reasons.insert(entry, why)),
            Ok(Finding::Story(story)) => analysis.story = Some(story),
        }
    }
    if active.is_on_main_line() {
        analysis.outcome = analysis.outcome.or(active.outcome());
    }
    let result = active
        .outcome()
        .map(|outcome| outcome.winner.map_or(Score::Cp(0), |side| for_first(Score::Win(0), side)));
    analysis.score = result.or(analysis.lines.first().map(|best| best.score)).or(analysis.score);
    advice.set_if_neq(AdviceMarks(advice_marks(analysis, &active)));
}

/// The next step of a reason that is being played out, or a mistake's reason, or the best lines.
fn advice_marks(analysis: &Analysis, session: &Session) -> Vec<Mark> {
    let suggest = |(action, weight)| marks::suggestion(session.game(), action, weight);
    let is_praised = analysis.moment(session.here()).is_some_and(|it| it.is_praised);
    let reason = analysis
        .reasons
        .get(&session.here())
        .filter(|why| matches!(why.stance, Stance::Allows | Stance::Misses) || is_praised);
    match (analysis.walkthrough_step(session), reason) {
        _ if analysis.is_hiding(session) || analysis.is_telling(session) => Vec::new(),
        (Some((why, steps)), _) => {
            why.line.get(steps).map_or(Vec::new(), |&next| suggest((next, 1.0)))
        }
        (None, Some(why)) => explanation::marks(session, why),
        (None, None) => {
            let firsts = analysis.lines.iter().map(|line| line.actions[1]);
            firsts.zip([1.0, 0.5, 0.3]).rev().flat_map(suggest).collect()
        }
    }
}
