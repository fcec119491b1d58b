//! What a visitor is doing, from its beginning to its end.

use bevy::prelude::*;
use fangyuan_learn::Course;
use fangyuan_rules::GameKind;
use fangyuan_store::{Activity, Counts, Progress};

use super::FAREWELL;
use super::short_game::ShortGame;

use crate::base::{Redraw, Screen, Stored};
use crate::board::{Arrangement, Effects};
use crate::game::{
    ActiveGame, BeginCourse, CurrentCourse, OpenTour, ProjectorFeed, Streak, TourSteps,
};

/// How long the final position stays on screen after its animations.
const LINGER_SECONDS: f64 = 1.0;

#[derive(Resource, Default)]
pub struct Visit {
    pub activity: Option<Activity>,
    is_counted: bool,
}

/// Begins an activity, and counts it.
pub fn begin(kind: GameKind, activity: Activity) -> impl Command<Out = ()> {
    move |world: &mut World| {
        reset(world);
        world.insert_resource(Visit { activity: Some(activity), is_counted: false });
        world.resource_mut::<Stored<Counts>>().start(kind.id(), activity);
        match activity {
            Activity::Lesson => begin_first_open(fangyuan_learn::lessons(&kind), world),
            Activity::Puzzle => begin_first_open(fangyuan_learn::puzzles(&kind), world),
            Activity::Streak => Streak::begin(kind, None).apply(world),
            Activity::Tour => {
                let first = world.get_resource::<TourSteps>().map(|steps| steps.0[0]);
                first.into_iter().for_each(|step| world.trigger(OpenTour(step.to_owned())));
            }
            _ => ShortGame::begin(&kind, activity == Activity::Friend, world),
        }
    }
}

fn begin_first_open(courses: Vec<Course>, world: &mut World) {
    let progress = world.resource::<Stored<Progress>>();
    let open = courses.iter().find(|course| !progress.has(&course.id));
    if let Some(course) = open.or(courses.first()) {
        world.trigger(BeginCourse(course.clone()));
    }
}

/// Ends the current activity.
pub fn reset(world: &mut World) {
    world.remove_resource::<ShortGame>();
    world.remove_resource::<Streak>();
    world.insert_resource(Visit::default());
    world.insert_resource(Arrangement::default());
    world.insert_resource(ProjectorFeed::default());
}

/// Counts a finished activity, and goes to the end screen once its animations are over.
pub fn finish(
    (mut visit, mut counts): (ResMut<Visit>, ResMut<Stored<Counts>>),
    (active, course, streak): (Res<ActiveGame>, Option<Res<CurrentCourse>>, Option<Res<Streak>>),
    (effects, time): (Res<Effects>, Res<Time>),
    (mut next, mut redraw): (ResMut<NextState<Screen>>, ResMut<Redraw>),
) {
    let Some(activity) = visit.activity else { return };
    let course = course.filter(|_| matches!(activity, Activity::Lesson | Activity::Puzzle));
    let is_finished = match activity {
        Activity::Lesson | Activity::Puzzle => course.as_ref().is_some_and(|it| it.is_solved),
        Activity::Streak => streak.is_some_and(|streak| streak.is_over),
        _ => active.outcome().is_some(),
    };
    if !is_finished {
        return;
    }
    if !std::mem::replace(&mut visit.is_counted, true) {
        counts.finish(active.setup().kind.id(), activity);
    }
    redraw.request();
    // `settled_at` is updated later in the frame than the game, so it is stale on a change.
    let is_seen = time.elapsed_secs_f64() >= effects.settled_at + LINGER_SECONDS
        && course.is_none_or(|course| course.is_done);
    if is_seen && !active.is_changed() && effects.finale.is_none() {
        next.set(FAREWELL);
    }
}
