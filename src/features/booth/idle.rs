//! Detects when a visitor arrives and when the booth has been left idle.

use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use fangyuan_store::{Counts, Progress};

use super::config::BoothConfig;
use super::{ATTRACT, STAFF};
use crate::base::{Redraw, Screen, Settings, Stored};
use crate::game::ProjectorFeed;
use crate::game::lifecycle::close_game;
use crate::input::gamepad::STEP_DEAD_ZONE;
use crate::ui::OpenDialog;

/// Pointer movement below this in one frame is taken as accidental.
const DELIBERATE_PIXELS: f32 = 6.0;

/// The seconds since a visitor last did anything.
#[derive(Resource, Default)]
pub struct IdleTime(f32);

impl IdleTime {
    /// The seconds until the booth resets, once the "still there?" prompt is showing.
    pub fn countdown(&self, config: &BoothConfig) -> Option<u32> {
        let asked_for = self.0 - config.idle_seconds as f32;
        (asked_for >= 0.0).then(|| (config.countdown_seconds as f32 - asked_for).ceil() as u32)
    }
}

pub fn watch(
    (mut keys, mut pointers, pads): (
        MessageReader<KeyboardInput>,
        MessageReader<PointerInput>,
        Query<&Gamepad>,
    ),
    (config, mut idle, mut counts): (Res<BoothConfig>, ResMut<IdleTime>, ResMut<Stored<Counts>>),
    (screen, mut next, open): (Res<State<Screen>>, ResMut<NextState<Screen>>, Res<OpenDialog>),
    (time, mut redraw, feed): (Res<Time<Real>>, ResMut<Redraw>, Res<ProjectorFeed>),
) {
    // Input to the staff's dialog must not wake the booth, since a change of screen closes it.
    let is_asleep = *screen == ATTRACT && open.0 != Some(STAFF);
    // A release counts and a press does not, or dismissing the prompt would also touch the board.
    let is_deliberate = |input: &&PointerInput| match input.action {
        // A move must not wake the booth, or the click that follows would land on the menu.
        PointerAction::Move { delta } => !is_asleep && delta.length() > DELIBERATE_PIXELS,
        PointerAction::Press(_) => false,
        _ => true,
    };
    let is_used = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some()
            || pad.left_stick().length().max(pad.right_stick().length()) > STEP_DEAD_ZONE
    };
    let presses = keys.read().filter(|key| key.state.is_pressed()).count();
    let is_there =
        presses + pointers.read().filter(is_deliberate).count() > 0 || pads.iter().any(is_used);
    let is_voting = feed.crowd.as_ref().is_some_and(|crowd| crowd.seconds.is_some());
    idle.0 = if is_there || is_voting || is_asleep { 0.0 } else { idle.0 + time.delta_secs() };
    if is_asleep && is_there {
        counts.today().visits += 1;
        next.set(Screen::HOME);
        redraw.request();
    } else if idle.countdown(&config) == Some(0) {
        next.set(ATTRACT);
        redraw.request();
    }
}

/// Forgets everything that a visitor has changed.
pub fn forget_visitor(
    mut commands: Commands,
    config: Res<BoothConfig>,
    mut settings: ResMut<Settings>,
) {
    let mut fresh = config.settings();
    fresh.window = settings.window;
    settings.set_if_neq(fresh);
    commands.queue(close_game);
    commands.insert_resource(Stored(Progress::default()));
}
