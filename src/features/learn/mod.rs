//! Lessons and puzzles on the real board, and the tips that come up in play.

mod areas;
mod dialogs;

mod puzzles;
mod run;
mod tips;
mod training;
mod ui;

use std::collections::VecDeque;

use bevy::prelude::*;
use fangyuan_learn::{Attempt, Verdict};
use fangyuan_rules::{Action, BySide, Game, Side, Text, text};
use fangyuan_session::{Level, Player, Session};
use fangyuan_store::{Journal, Progress};
use fangyuan_table::{Actor, Mode, Order};

use crate::base::{Capabilities, Phase, Redraw, Screen, Stored};
use crate::board::{Effects, Mark, ViewChange};
use crate::game::lifecycle::begin;
use crate::game::{
    ActiveGame, AdviceMarks, BeginCourse, CurrentCourse, GameCommand, GameOpened, Hint, HintAsked,
    Playing, in_mode, position,
};
use crate::ui::{Locale, Register, UiTheme};

/// How long a verdict stays on the board, once the action has been shown.
const VERDICT_SECONDS: f64 = 0.8;
/// The same for what takes longer to understand, and is then gone: the reply that refutes a wrong
/// action, or a position that a lesson is about to leave.
const STUDY_SECONDS: f64 = 2.0;

pub fn plugin(app: &mut App) {
    let exercise = (judge, run_follow_ups, training::score, advise, note_flaws, keep_place)
        .chain()
        .run_if(in_mode(Mode::Exercise));
    let playing =
        (exercise, tips::give.run_if(in_mode(Mode::Play))).in_set(Phase::Play).after(Playing);
    app.add_plugins((training::plugin, dialogs::plugin, run::plugin))
        .add_observer(begin_course)
        .add_systems(Update, playing.run_if(in_state(Screen::PLAY)))
        .add_screen(Screen::PLAY, ui::show.run_if(in_mode(Mode::Exercise)));
}

/// The judging state of the current lesson or puzzle.
#[derive(Resource)]
pub struct Exercise {
    pub state: ExerciseState,
    /// The turns of the session that have been judged.
    judged: usize,
    /// What is still to happen before the player acts again.
    follow_ups: VecDeque<FollowUp>,
}

#[derive(Clone, PartialEq)]
pub enum ExerciseState {
    Open,
    Wrong(Text),
    Right,
    Done,
}

enum FollowUp {
    TakeBack { to: usize, is_rebutted: bool },
    Reply(Action),
    NextStep,
}

fn begin_course(
    request: On<BeginCourse>,
    mut commands: Commands,
    (locale, journal): (Res<Locale>, Res<Stored<Journal>>),
) {
    let place = journal.places.get(&request.0.id).copied().unwrap_or(0);
    let attempt = Attempt::resume(request.0.clone(), place);
    let session = session(&attempt, &locale).expect("a course begins with a position");
    commands.insert_resource(CurrentCourse {
        attempt,
        is_solved: false,
        is_done: false,
        is_flawless: true,
    });
    commands.insert_resource(Exercise {
        state: ExerciseState::Open,
        judged: 0,
        follow_ups: default(),
    });
    commands.queue(begin(session, Mode::Exercise));
}

fn referee(order: Order) -> GameCommand {
    GameCommand { by: Actor::Referee, order }
}

fn session(attempt: &Attempt, locale: &Locale) -> Option<Session> {
    let mut session =
        Session::new(attempt.setup()?, BySide::default()).expect("the positions are sound");
    let side = session.game().side();
    session.set_player(!side, Player::Computer(Level::TOP));
    session.details_mut().names = BySide::from_fn(|other| {
        locale.say(&if other == side { text!("you") } else { text!("opponent") })
    });
    Some(session)
}

fn judge(
    mut commands: Commands,
    (active, mut exercise, mut current): (Res<ActiveGame>, ResMut<Exercise>, ResMut<CurrentCourse>),
    mut progress: ResMut<Stored<Progress>>,
) {
    let Some(action) = active.played().get(exercise.judged).and_then(|turn| turn.step.action())
    else {
        return;
    };
    let mut before = active.game().clone();
    active.played()[exercise.judged..].iter().for_each(|_| _ = before.undo());
    let replies = |replies: Vec<Action>| replies.into_iter().map(FollowUp::Reply);
    (exercise.state, exercise.follow_ups) = match current.attempt.attempt(&before, action) {
        Verdict::Wrong(why) => {
            let rebuttal = current.attempt.rebuttal(&before, action);
            let why = with_reply(why, before, action, &rebuttal);
            let take_back =
                FollowUp::TakeBack { to: exercise.judged, is_rebutted: !rebuttal.is_empty() };
            (ExerciseState::Wrong(why), replies(rebuttal).chain([take_back]).collect())
        }
        Verdict::Partial(actions) => (ExerciseState::Right, replies(actions).collect()),
        Verdict::Met(actions) => {
            // The player may leave before the verdict has been shown to its end.
            let (step, steps) = current.attempt.place();
            if step + 1 == steps {
                current.is_solved = true;
                progress.add(&current.attempt.course().id);
            }
            (ExerciseState::Right, replies(actions).chain([FollowUp::NextStep]).collect())
        }
    };
    // If two actions arrived in one frame, `GoTo` takes back the second.
    exercise.judged += 1;
    commands.queue(referee(Order::GoTo(exercise.judged)));
    commands.queue(referee(Order::Hold(!exercise.follow_ups.is_empty())));
}

/// Adds the opponent's refutation to the message for a wrong action.
fn with_reply(why: Text, mut game: Game, action: Action, rebuttal: &[Action]) -> Text {
    let line = [action].into_iter().chain(rebuttal.iter().copied());
    let mut played = line.map_while(|action| Some((action, game.play(action).ok()?))).skip(1);
    match played.find(|(action, _)| action.target().is_some()) {
        Some((_, reply)) => text!("wrong-reply", why = why, reply = reply.description),
        None => why,
    }
}

fn run_follow_ups(
    mut commands: Commands,
    (active, mut exercise, mut current): (Res<ActiveGame>, ResMut<Exercise>, ResMut<CurrentCourse>),
    mut redraw: ResMut<Redraw>,
    (effects, time, locale): (Res<Effects>, Res<Time>, Res<Locale>),
) {
    if exercise.follow_ups.is_empty() {
        return;
    }
    redraw.request();
    let (step, steps) = current.attempt.place();
    let pause = match exercise.follow_ups[0] {
        FollowUp::TakeBack { is_rebutted: true, .. } => STUDY_SECONDS,
        FollowUp::NextStep if step + 1 < steps && !current.attempt.goes_on() => STUDY_SECONDS,
        _ => VERDICT_SECONDS,
    };
    // `settled_at` is updated later in the frame than the game, so it is stale on a change.
    if active.is_changed() || time.elapsed_secs_f64() < effects.settled_at + pause {
        return;
    }
    match exercise.follow_ups.pop_front() {
        Some(FollowUp::TakeBack { to, .. }) => {
            exercise.judged = to;
            commands.queue(referee(Order::GoTo(exercise.judged)));
        }
        Some(FollowUp::Reply(action)) => {
            exercise.judged += 1;
            commands.queue(referee(Order::Act(action)));
        }
        _ if current.attempt.advance() => {
            exercise.state = ExerciseState::Open;
            if let Some(session) = session(&current.attempt, &locale) {
                exercise.judged = 0;
                return commands.queue(begin(session, Mode::Exercise));
            }
        }
        _ => (exercise.state, current.is_done) = (ExerciseState::Done, true),
    }
    commands.queue(referee(Order::Hold(current.is_done || !exercise.follow_ups.is_empty())));
}

/// Notes the step at which a lesson stands. A booth's next visitor begins at the first.
fn keep_place(
    (current, capabilities): (Res<CurrentCourse>, Res<Capabilities>),
    mut journal: ResMut<Stored<Journal>>,
) {
    let (course, (step, _)) = (current.attempt.course(), current.attempt.place());
    let place = Some(step).filter(|&step| step > 0 && !current.is_solved);
    if capabilities.has_profile && journal.places.get(&course.id).copied() != place {
        match place {
            Some(step) => journal.places.insert(course.id.clone(), step),
            None => journal.places.remove(&course.id),
        };
    }
}

/// Plays a solved puzzle again from its start, by itself.
fn replay(world: &mut World) {
    let played = world.resource::<ActiveGame>().played().iter();
    let actions = played.filter_map(|turn| turn.step.action()).map(FollowUp::Reply);
    let follow_ups = actions.chain([FollowUp::NextStep]).collect();
    world.insert_resource(Exercise { state: ExerciseState::Done, judged: 0, follow_ups });
    referee(Order::GoTo(0)).apply(world);
}

/// Opens a solved puzzle as a study.
fn analyse(world: &mut World) {
    let mut session = world.resource::<ActiveGame>().session().clone();
    Side::BOTH.into_iter().for_each(|side| session.set_player(side, Player::Person));
    let details = session.details_mut();
    (details.study, details.names) = (true, default());
    begin(session, Mode::Review).apply(world);
    world.resource::<ActiveGame>().command(Order::GoTo(0)).apply(world);
}

fn note_flaws(
    mut hints: MessageReader<HintAsked>,
    exercise: Res<Exercise>,
    mut current: ResMut<CurrentCourse>,
) {
    if hints.read().count() > 0 || matches!(exercise.state, ExerciseState::Wrong(_)) {
        current.is_flawless = false;
    }
}

fn advise(
    (mut asked, mut commands): (MessageReader<HintAsked>, Commands),
    mut opened: MessageReader<GameOpened>,
    (mut hint, mut advice): (ResMut<Hint>, ResMut<AdviceMarks>),
    (active, current, theme): (Res<ActiveGame>, Res<CurrentCourse>, Res<UiTheme>),
) {
    if asked.read().count() > 0 {
        current.attempt.answer(active.game()).into_iter().for_each(|answer| hint.reveal(answer));
    }
    let is_opened = opened.read().count() > 0;
    if !(is_opened || hint.is_changed() || active.is_changed() || advice.is_changed()) {
        return;
    }
    let mut marks = hint.marks(active.game(), &theme);
    if marks.is_empty() && active.awaits_person() {
        marks.extend(current.attempt.marked().iter().copied().map(Mark::Hint));
    }
    let hinted = |mark: &Mark| if let Mark::Hint(at) = *mark { Some(at) } else { None };
    let points: Vec<_> = marks.iter().filter_map(hinted).collect();
    let has_changed = advice.set_if_neq(AdviceMarks(marks));
    if is_opened {
        commands.write_message(position::frame_pieces(active.game(), points));
    } else if has_changed {
        commands.write_message(ViewChange::Reveal(points));
    }
}
