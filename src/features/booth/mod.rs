//! Showcase mode: a booth that greets visitors, and tidies up after them.

mod attract;
mod log;
mod plan;
mod short_game;
mod staff;
mod supervisor;
mod ui;

use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fangyuan_content::Texts;
use fangyuan_store::{Counts, Keeper, Progress};

use crate::base::platform::{dialogs, storage};
use crate::base::{Host, Launch, Phase, Redraw, Saver, Screen, Settings, Stored, UiPhase};
use crate::board::{Arrangement, Rolling};
use crate::game::opening::close_game;
use crate::game::{ActiveGame, CurrentCourse, Mode, OfferedGames, Playing};
use crate::input::gamepad::STEP_LEAN;
use crate::ui::{Dialog, dialog};
use plan::Plan;
use short_game::ShortGame;

/// A pointer that strays less than this in a frame has only been knocked.
const DELIBERATE_PIXELS: f32 = 6.0;

/// It is added before the window exists, since the booth's file has the settings, and since the
/// first process opens no window: it starts and watches a second.
pub fn plugin(app: &mut App) {
    let mut launch = app.world_mut().resource_mut::<Launch>();
    let Some(file) = &launch.kiosk else { return };
    let plan = file.as_deref().map_or(Ok(Plan::default()), Plan::read);
    let plan = plan.unwrap_or_else(|fault| dialogs::give_up(fault.message()));
    if launch.host == Host::Desktop && !supervisor::is_watched() {
        if let Some(notice) = file.as_deref().and_then(fangyuan_store::encoding_notice) {
            dialogs::complain(&Texts::system().say(&notice));
        }
        supervisor::run(launch.dir.path());
    }
    launch.first_screen = Screen::Attract;
    let counts = Keeper::<Counts>::open(&launch.dir);

    let at_table = (short_game::referee, count).chain().after(Playing).in_set(Phase::Play);
    let screens =
        (ui::welcome.run_if(in_state(Screen::Home)), ui::attract.run_if(in_state(Screen::Attract)));
    let prompts = (
        ui::end_card.run_if(in_state(Screen::Play)),
        ui::countdown,
        staff::open_by_touch,
        staff::show.run_if(dialog::is_open(Dialog::Staff)),
    );
    app.insert_resource(plan.settings())
        .insert_resource(OfferedGames(plan.kinds.clone()))
        .insert_resource(Booth { plan, idle: 0.0, is_finished: false })
        .insert_resource(Stored(counts.value().clone()))
        .insert_resource(Saver(counts))
        .add_plugins(attract::plugin)
        .add_systems(Update, (watch.before(Phase::Input), at_table.run_if(in_state(Screen::Play))))
        .add_systems(
            EguiPrimaryContextPass,
            (screens.in_set(UiPhase::Screens), prompts.chain().in_set(UiPhase::Prompts)),
        )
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

/// Forgets everything that a visitor has changed.
fn reset(mut commands: Commands, booth: Res<Booth>, mut settings: ResMut<Settings>) {
    let mut fresh = booth.plan.settings();
    fresh.window = settings.window;
    settings.set_if_neq(fresh);
    commands.queue(close_game);
    commands.insert_resource(Stored(Progress::default()));
    commands.insert_resource(Arrangement::default());
    commands.insert_resource(Rolling::default());
}

fn count(
    mut booth: ResMut<Booth>,
    mut counts: ResMut<Stored<Counts>>,
    active: Res<ActiveGame>,
    course: Option<Res<CurrentCourse>>,
) {
    let is_finished = match active.mode() {
        Mode::Exercise => course.is_some_and(|course| course.is_done),
        _ => active.outcome().is_some(),
    };
    if is_finished && !std::mem::replace(&mut booth.is_finished, true) {
        counts.today().finished += 1;
    }
}
