//! The journey: a map of the nine games, with a few tasks at each.

mod map;
mod ui;

use bevy::prelude::*;
use fangyuan_learn::{Learner, Task};
use fangyuan_rules::text;
use fangyuan_store::Progress;
use fangyuan_table::Mode;

use crate::base::{BoardUse, Capabilities, Notices, Screen, Stored};
use crate::game::{
    ActiveGame, BeginCourse, CurrentCourse, GameInView, Journey, OpenTour, PractiseTheme, Records,
    catalogue, lifecycle, records,
};
use crate::ui::{Entries, Entry, Icon, Register, Slot, WayBack};

const JOURNEY: Screen = Screen::new("Journey", BoardUse::None);

pub fn plugin(app: &mut App) {
    if !Capabilities::of(app).has_full_interface {
        return;
    }
    app.init_resource::<Place>()
        .add_systems(OnEnter(JOURNEY), (catalogue::reload, arrive))
        .add_systems(OnEnter(Screen::HOME), |mut place: ResMut<Place>| *place = default())
        .add_screen(JOURNEY, ui::show)
        .allow_return(JOURNEY)
        .add_entries((
            invite.run_if(in_state(Screen::HOME)),
            lead_on.run_if(in_state(Screen::PLAY)),
        ));
}

/// Where the player is on the journey.
#[derive(Resource, Default)]
struct Place {
    /// The stop in view.
    stop: usize,
    /// The task that was begun there, and the medals that the player then had.
    begun: Option<(Task, usize)>,
}

/// The first stop that has something left to do.
fn first_open(journey: &Journey, learner: Learner) -> Option<usize> {
    journey.iter().position(|stop| stop.next(learner).is_some())
}

fn arrive(
    (mut place, mut way_back, mut notices): (ResMut<Place>, ResMut<WayBack>, ResMut<Notices>),
    (journey, records): (Res<Journey>, Records),
) {
    let learner = records.learner();
    way_back.0 = None;
    match place.begun.take() {
        Some((_, before)) if journey.medals(learner).0 > before => {
            notices.tell(text!("medal-earned"))
        }
        Some(_) => {}
        None => place.stop = first_open(&journey, learner).unwrap_or(0),
    }
}

/// Begins a task of the stop in view.
fn begin(task: Task) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let (journey, learner) = (world.resource::<Journey>(), records::learner(world));
        let stop = journey[world.resource::<Place>().stop].clone();
        let (medals, session) = (journey.medals(learner).0, stop.session(&task, learner));
        world.resource_mut::<Place>().begun = Some((task.clone(), medals));
        world.insert_resource(WayBack(Some((JOURNEY, text!("journey-back")))));
        world.insert_resource(GameInView(stop.kind.clone()));
        match (&task, session) {
            (_, Some(session)) => lifecycle::begin(session, Mode::Play).apply(world),
            (Task::Tour(step), _) => {
                world.resource_mut::<Stored<Progress>>().add(&stop.id(&task));
                world.trigger(OpenTour(step.clone()));
            }
            (Task::Lesson, _) => {
                world.trigger(BeginCourse(fangyuan_learn::lessons(&stop.kind).remove(0)))
            }
            _ => world.trigger(PractiseTheme(stop.kind, None)),
        }
    }
}

/// The home screen's banner, and for a newcomer a button besides.
fn invite(mut entries: ResMut<Entries>, journey: Res<Journey>, records: Records) {
    let learner = records.learner();
    let (medals, total) = journey.medals(learner);
    let banner = Entry::new(Slot::HomeBanners, 10, text!("journey"), Icon::Star);
    entries.add(
        banner.about(text!("journey-medals", medals = medals, total = total)).goes_to(JOURNEY),
    );
    if !journey.iter().any(|stop| learner.knows(&stop.kind)) {
        entries.add(
            Entry::new(Slot::Welcome, 10, text!("journey-begin"), Icon::Arrow).goes_to(JOURNEY),
        );
    }
}

/// After a task, the way to the next puzzle or back to the map.
fn lead_on(
    mut entries: ResMut<Entries>,
    (place, journey, records): (Res<Place>, Res<Journey>, Records),
    (active, current): (Res<ActiveGame>, Option<Res<CurrentCourse>>),
) {
    let (stop, task) = (&journey[place.stop], place.begun.as_ref().map(|(task, _)| task));
    let go_on = |slot| Entry::new(slot, 10, text!("journey-go-on"), Icon::Right).goes_to(JOURNEY);
    if let Some(challenge) = &active.details().challenge {
        // A game that is taken up after a restart was not begun from the map.
        let is_own =
            journey.iter().any(|stop| stop.tasks().any(|task| stop.id(task) == challenge.id));
        if is_own || task.is_some() {
            entries.add(go_on(Slot::AfterGame));
        }
    } else if let Some((task, current)) = task.zip(current)
        && current.attempt.course().kind == stop.kind
    {
        let learner = records.learner();
        if stop.is_done(task, learner) {
            entries.add(go_on(Slot::AfterExercise));
        } else if let Task::Puzzles(count) = *task {
            let number = learner.puzzles_solved(&stop.kind) + 1;
            let name = text!("journey-next-puzzle", number = number, count = count);
            let next = Entry::new(Slot::AfterExercise, 10, name, Icon::Right);
            entries.add(next.does(move |out| out.run(begin(Task::Puzzles(count)))));
        }
    }
}
