//! Whether anybody is there.

use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use fangyuan_store::{Counts, Progress};

use super::plan::Plan;
use super::{ATTRACT, STAFF};
use crate::base::{Redraw, Screen, Settings, Stored};
use crate::game::opening::close_game;
use crate::input::gamepad::STEP_LEAN;
use crate::ui::OpenDialog;

/// A pointer that strays less than this in a frame has only been knocked.
const DELIBERATE_PIXELS: f32 = 6.0;

/// The seconds since a visitor last did anything.
#[derive(Resource, Default)]
pub struct Idleness(f32);

impl Idleness {
    /// The seconds until the visit is ended, once the visitor is being asked.
    pub fn countdown(&self, plan: &Plan) -> Option<u32> {
        let asked_for = self.0 - plan.idle_seconds as f32;
        (asked_for >= 0.0).then(|| (plan.countdown_seconds as f32 - asked_for).ceil() as u32)
    }
}

pub fn watch(
    (mut keys, mut pointers, pads): (
        MessageReader<KeyboardInput>,
        MessageReader<PointerInput>,
        Query<&Gamepad>,
    ),
    (plan, mut idle, mut counts): (Res<Plan>, ResMut<Idleness>, ResMut<Stored<Counts>>),
    (screen, mut next, open): (Res<State<Screen>>, ResMut<NextState<Screen>>, Res<OpenDialog>),
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
) {
    // The staff are no visitors, and a new screen would close their dialog.
    let is_asleep = *screen == ATTRACT && open.0 != Some(STAFF);
    // A press that ends the question must not reach the board behind it, so the release ends it.
    let is_deliberate = |input: &&PointerInput| match input.action {
        // A move must not wake the booth, or the click that follows would land on the menu.
        PointerAction::Move { delta } => !is_asleep && delta.length() > DELIBERATE_PIXELS,
        PointerAction::Press(_) => false,
        _ => true,
    };
    let is_used = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some()
            || pad.left_stick().length().max(pad.right_stick().length()) > STEP_LEAN
    };
    let presses = keys.read().filter(|key| key.state.is_pressed()).count();
    let is_there =
        presses + pointers.read().filter(is_deliberate).count() > 0 || pads.iter().any(is_used);
    idle.0 = if is_there || is_asleep { 0.0 } else { idle.0 + time.delta_secs() };
    if is_asleep && is_there {
        counts.today().visits += 1;
        next.set(Screen::HOME);
        redraw.request();
    } else if idle.countdown(&plan) == Some(0) {
        next.set(ATTRACT);
        redraw.request();
    }
}

/// Forgets everything that a visitor has changed.
pub fn forget_visitor(mut commands: Commands, plan: Res<Plan>, mut settings: ResMut<Settings>) {
    let mut fresh = plan.settings();
    fresh.window = settings.window;
    settings.set_if_neq(fresh);
    commands.queue(close_game);
    commands.insert_resource(Stored(Progress::default()));
}
