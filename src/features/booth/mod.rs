//! Showcase mode: a booth that greets visitors, and tidies up after them.

pub mod plan;
pub mod short_game;
pub mod supervisor;
pub mod ui;

mod attract;

use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow};
use fangyuan_store::{Counts, Keeper, Progress};

use super::learn::{Exercise, Standing};
use crate::base::{Phase, Redraw, Saver, Screen, Settings, Storage, Stored, storage};
use crate::board::Rolling;
use crate::game::{ActiveGame, Mode, Playing};
use crate::input::Arrangement;
use crate::input::gamepad::STEP_LEAN;
use plan::Plan;
use short_game::ShortGame;

/// A pointer that strays less than this in a frame has only been knocked.
const DELIBERATE_PIXELS: f32 = 6.0;

pub fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Booth>() {
        return;
    }
    let counts = Keeper::<Counts>::open(&app.world().resource::<Storage>().dir);
    app.insert_resource(Stored(counts.value().clone())).insert_resource(Saver(counts));
    let at_table = (short_game::referee, count)
        .chain()
        .after(Playing)
        .in_set(Phase::Play)
        .run_if(in_state(Screen::Play));
    app.add_plugins(attract::plugin)
        .add_systems(Update, (watch.before(Phase::Input), fill_screen, at_table))
        .add_systems(OnEnter(Screen::Attract), reset)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<ShortGame>()
        })
        .add_systems(
            Last,
            (storage::save::<Counts>.run_if(resource_changed::<Stored<Counts>>), supervisor::beat),
        );
}

#[derive(Resource)]
pub struct Booth {
    pub plan: Plan,
    /// The seconds since a visitor last did anything.
    idle: f32,
    /// Whether the game on the table has been counted as finished.
    pub is_finished: bool,
}

impl Booth {
    pub fn new(plan: Plan) -> Self {
        Self { plan, idle: 0.0, is_finished: false }
    }

    /// The seconds until the visit is ended, once the visitor is being asked.
    pub fn countdown(&self) -> Option<u32> {
        let asked_for = self.idle - self.plan.idle_seconds as f32;
        (asked_for >= 0.0).then(|| (self.plan.countdown_seconds as f32 - asked_for).ceil() as u32)
    }
}

/// Counts a lesson, a puzzle or a game that a visitor has just begun.
pub fn note_start(world: &mut World) {
    world.resource_mut::<Stored<Counts>>().today().started += 1;
    world.resource_mut::<Booth>().is_finished = false;
}

fn watch(
    (mut keys, mut pointers, pads): (
        MessageReader<KeyboardInput>,
        MessageReader<PointerInput>,
        Query<&Gamepad>,
    ),
    (mut booth, mut counts): (ResMut<Booth>, ResMut<Stored<Counts>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
) {
    let is_asleep = *screen == Screen::Attract;
    // A press that ends the question must not reach the board behind it, so the release ends it.
    let is_deliberate = |input: &&PointerInput| match input.action {
        // A pointer is first reported as having come from the window's corner.
        PointerAction::Move { delta } if delta == input.location.position => false,
        PointerAction::Move { delta } => {
            delta.length() > DELIBERATE_PIXELS * if is_asleep { 8.0 } else { 1.0 }
        }
        PointerAction::Press(_) => false,
        _ => true,
    };
    let is_used = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some()
            || pad.left_stick().length().max(pad.right_stick().length()) > STEP_LEAN
    };
    let is_there = keys.read().count() + pointers.read().filter(is_deliberate).count() > 0
        || pads.iter().any(is_used);
    booth.idle = if is_there || is_asleep { 0.0 } else { booth.idle + time.delta_secs() };
    if is_asleep && is_there {
        counts.today().visits += 1;
        next.set(Screen::Home);
        redraw.request();
    } else if booth.countdown() == Some(0) {
        next.set(Screen::Attract);
        redraw.request();
    }
}

/// A kiosk session may have no window manager to grant a full screen.
fn fill_screen(
    monitor: Single<Ref<Monitor>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if monitor.is_added() {
        window.resolution.set_physical_resolution(monitor.physical_width, monitor.physical_height);
    }
}

/// Forgets everything that a visitor has changed.
fn reset(mut commands: Commands, booth: Res<Booth>, mut settings: ResMut<Settings>) {
    let mut fresh = booth.plan.settings();
    fresh.window = settings.window;
    settings.set_if_neq(fresh);
    commands.remove_resource::<ActiveGame>();
    commands.remove_resource::<Exercise>();
    commands.insert_resource(Stored(Progress::default()));
    commands.insert_resource(Arrangement::default());
    commands.insert_resource(Rolling::default());
}

fn count(
    mut booth: ResMut<Booth>,
    mut counts: ResMut<Stored<Counts>>,
    active: Res<ActiveGame>,
    exercise: Option<Res<Exercise>>,
) {
    let is_finished = match active.mode() {
        Mode::Exercise => exercise.is_some_and(|exercise| exercise.standing == Standing::Done),
        _ => active.outcome().is_some(),
    };
    if is_finished && !std::mem::replace(&mut booth.is_finished, true) {
        counts.today().finished += 1;
    }
}
