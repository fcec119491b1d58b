//! Lessons and puzzles on the real board, and the tips that come up in play.

pub mod dialogs;
pub mod ui;

use std::collections::VecDeque;

use bevy::prelude::*;
use fangyuan_learn::{Attempt, Course, Verdict};
use fangyuan_rules::{Action, BySide, Message, message};
use fangyuan_session::{Level, Player, Session, Step};
use fangyuan_store::Progress;

use crate::base::{Phase, Redraw, Screen, Stored};
use crate::board::{Effects, Mark};
use crate::game::active::begin;
use crate::game::{ActiveGame, Advice, Hint, Mode, Pause, Playing, in_mode};
use crate::input::{Intent, ViewChange};
use crate::ui::{Locale, UiTheme};

/// How long a verdict stays on the board, once the action has been shown.
const VERDICT_SECONDS: f64 = 0.8;
/// With no more than these, the torus is rolled to where most of them can be seen.
const FEW_PIECES: usize = 14;

pub fn plugin(app: &mut App) {
    let exercise = (judge, carry_on, advise).chain().run_if(in_mode(Mode::Exercise));
    app.init_resource::<Tip>().add_systems(
        Update,
        (exercise, give_tips.run_if(in_mode(Mode::Play)))
            .in_set(Phase::Play)
            .after(Playing)
            .run_if(in_state(Screen::Play)),
    );
}

/// The lesson or puzzle on the table.
#[derive(Resource)]
pub struct Exercise {
    pub attempt: Attempt,
    pub standing: Standing,
    /// The turns of the session that have been judged.
    judged: usize,
    /// What is still to happen before the player acts again.
    agenda: VecDeque<Beat>,
}

#[derive(Clone, PartialEq)]
pub enum Standing {
    Open,
    Wrong(Message),
    Right,
    Done,
}

enum Beat {
    TakeBack,
    Reply(Action),
    NextStep,
}

/// A rule that has just come up for the first time.
#[derive(Resource, Default)]
pub struct Tip(pub Option<Message>);

/// Begins a lesson or a puzzle, from any screen.
pub fn begin_course(course: Course) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let attempt = Attempt::new(course);
        let session = session(&attempt, world.resource()).expect("a course begins with a position");
        world.insert_resource(Exercise {
            attempt,
            standing: Standing::Open,
            judged: 0,
            agenda: default(),
        });
        begin(session, Mode::Exercise).apply(world);
    }
}

fn session(attempt: &Attempt, locale: &Locale) -> Option<Session> {
    let mut session =
        Session::new(attempt.setup()?, BySide::default()).expect("the positions are sound");
    let side = session.game().side();
    session.set_player(!side, Player::Computer(Level::all().last()?));
    session.details_mut().names = BySide::from_fn(|other| {
        locale.say(&if other == side { message!("you") } else { message!("opponent") })
    });
    Some(session)
}

/// The course that follows one: the next lesson, and then the puzzles that are not solved yet.
pub fn next_course(course: &Course, progress: &Progress) -> Option<Course> {
    let all =
        [fangyuan_learn::lessons(&course.kind), fangyuan_learn::puzzles(&course.kind)].concat();
    all.into_iter()
        .skip_while(|other| other.id != course.id)
        .skip(1)
        .find(|other| !progress.has(&other.id))
}

fn judge(mut active: ResMut<ActiveGame>, mut exercise: ResMut<Exercise>) {
    let Some(action) = active.played().get(exercise.judged).and_then(|turn| turn.step.action())
    else {
        return;
    };
    let mut before = active.game().clone();
    active.played()[exercise.judged..].iter().for_each(|_| _ = before.undo());
    let replies = |replies: Vec<Action>| replies.into_iter().map(Beat::Reply);
    (exercise.standing, exercise.agenda) = match exercise.attempt.attempt(&before, action) {
        Verdict::Wrong(why) => (Standing::Wrong(why), [Beat::TakeBack].into()),
        Verdict::Partial(actions) => (Standing::Right, replies(actions).collect()),
        Verdict::Met(actions) => {
            (Standing::Right, replies(actions).chain([Beat::NextStep]).collect())
        }
    };
    // Two actions in one frame are one too many.
    let judged = exercise.judged + 1;
    if active.played().len() > judged {
        active.jump(|session| session.go_to(judged));
    }
    (exercise.judged, active.pause) =
        (judged, (!exercise.agenda.is_empty()).then_some(Pause::Judging));
}

fn carry_on(
    mut commands: Commands,
    (mut active, mut exercise): (ResMut<ActiveGame>, ResMut<Exercise>),
    (mut progress, mut redraw): (ResMut<Stored<Progress>>, ResMut<Redraw>),
    (effects, time, locale): (Res<Effects>, Res<Time>, Res<Locale>),
) {
    if exercise.agenda.is_empty() {
        return;
    }
    redraw.request();
    // An action's effects are scheduled only later in the frame in which it is taken.
    if active.is_changed() || time.elapsed_secs_f64() < effects.followed_at + VERDICT_SECONDS {
        return;
    }
    match exercise.agenda.pop_front() {
        Some(Beat::TakeBack) => active.jump(|session| session.go_to(session.played().len() - 1)),
        Some(Beat::Reply(action)) => {
            active.submit(Step::Act(action)).expect("the replies are legal")
        }
        _ if exercise.attempt.advance() => {
            exercise.standing = Standing::Open;
            if let Some(session) = session(&exercise.attempt, &locale) {
                exercise.judged = 0;
                return commands.queue(begin(session, Mode::Exercise));
            }
        }
        _ => {
            exercise.standing = Standing::Done;
            progress.add(&exercise.attempt.course().id);
        }
    }
    let is_over = exercise.standing == Standing::Done || !exercise.agenda.is_empty();
    (exercise.judged, active.pause) = (active.played().len(), is_over.then_some(Pause::Judging));
}

fn advise(
    (mut intents, mut commands): (MessageReader<Intent>, Commands),
    (mut hint, mut advice): (ResMut<Hint>, ResMut<Advice>),
    (active, exercise, theme): (Res<ActiveGame>, Res<Exercise>, Res<UiTheme>),
) {
    if intents.read().filter(|intent| **intent == Intent::Hint).count() > 0
        && active.awaits_person()
    {
        exercise.attempt.answers(active.game()).take(1).for_each(|answer| hint.press_for(answer));
    }
    if !(hint.is_changed() || active.is_changed() || advice.is_changed()) {
        return;
    }
    let mut marks = hint.marks(active.game(), &theme);
    if marks.is_empty() && active.awaits_person() {
        marks.extend(exercise.attempt.marked().iter().copied().map(Mark::Hint));
    }
    let mut points: Vec<_> = marks.iter().filter_map(|mark| Some(mark.sought()?.0)).collect();
    let (is_news, pieces) = (advice.set_if_neq(Advice(marks)), active.game().pieces());
    if active.played().is_empty() && pieces.len() <= FEW_PIECES {
        points.extend(pieces.into_iter().map(|(at, _)| at));
        commands.write_message(Intent::View(ViewChange::Survey(points)));
    } else if is_news {
        commands.write_message(Intent::View(ViewChange::Reveal(points)));
    }
}

/// A tip stays until a person has acted twice, so that the computer's reply does not sweep it away.
fn give_tips(
    active: Res<ActiveGame>,
    mut tip: ResMut<Tip>,
    mut progress: ResMut<Stored<Progress>>,
    mut given_at: Local<usize>,
) {
    if !active.is_changed() {
        return;
    }
    let since = active.played().get(*given_at..);
    if since.is_none_or(|turns| {
        turns.iter().filter(|turn| active.author(turn) == Player::Person).count() > 1
    }) {
        tip.0 = None;
    }
    let name = |tip: &Message| format!("tip/{}", tip.id());
    let Some(last) =
        active.played().last().filter(|_| tip.0.is_none() && active.person().is_some())
    else {
        return;
    };
    if let Some(new) = fangyuan_learn::tips(active.game(), &last.events)
        .into_iter()
        .find(|tip| !progress.has(&name(tip)))
    {
        progress.add(&name(&new));
        (tip.0, *given_at) = (Some(new), active.played().len());
    }
}
