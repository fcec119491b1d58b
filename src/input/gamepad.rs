//! Gamepads. A pad stands in for the keyboard, so it reaches whatever the keys reach.

use std::collections::HashMap;
use std::thread;

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::math::vec2;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use fangyuan_rules::Seat;

use super::intent::{Intent, Teamwork, ViewChange};
use super::keyboard::Tabber;
use crate::base::{Redraw, Screen, Waker};
use crate::game::ActiveGame;

/// A stick has to lean this far to step, and this far to orbit: less is drift.
pub const STEP_LEAN: f32 = 0.6;
const ORBIT_LEAN: f32 = 0.25;
/// The seconds before a held direction repeats, and then between repeats.
const REPEAT: [f64; 2] = [0.4, 0.12];

/// Bevy reads pads only during a frame, and they do not cause one. So a thread watches them too.
pub fn wake_on_input(waker: Res<Waker>) {
    let waker = waker.clone();
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

/// The pads that belong to one seat of a team.
#[derive(Resource, Default)]
pub struct Pads {
    pub seats: HashMap<Entity, Seat>,
    /// The seat that the next pad to be pressed is for.
    pub joining: Option<Seat>,
}

#[derive(SystemParam)]
pub struct Seats<'w> {
    pads: ResMut<'w, Pads>,
    active: Option<Res<'w, ActiveGame>>,
    screen: Res<'w, State<Screen>>,
}

impl Seats<'_> {
    /// Whether a pad may work the keys. Out of its turn, a seat's pad only raises a hand or votes.
    fn admit(&mut self, id: Entity, pad: &Gamepad, intents: &mut MessageWriter<Intent>) -> bool {
        if pad.get_just_pressed().next().is_some()
            && let Some(seat) = self.pads.joining.take()
        {
            self.pads.seats.retain(|_, other| *other != seat);
            self.pads.seats.insert(id, seat);
            return false;
        }
        let game = self
            .active
            .as_ref()
            .filter(|active| *self.screen == Screen::Play && active.is_team_game());
        let (Some(active), Some(&seat)) = (game, self.pads.seats.get(&id)) else { return true };
        let [south, east, west] = [GamepadButton::South, GamepadButton::East, GamepadButton::West]
            .map(|button| pad.just_pressed(button));
        if active.vote().is_some() {
            intents
                .write_batch((south || east).then_some(Intent::Team(Teamwork::Vote(seat, south))));
            return false;
        }
        let is_its_turn = active.to_act().is_none_or(|(other, _)| other == seat);
        let duties = active
            .game()
            .duties(seat.side)
            .into_iter()
            .filter(|duty| duty.seat == seat && !is_its_turn);
        let hands = duties.zip([south, west]).filter(|(_, is_pressed)| *is_pressed);
        intents
            .write_batch(hands.map(|(duty, _)| Intent::Team(Teamwork::Hand(seat.side, duty.role))));
        is_its_turn
    }
}

/// The arrow that is held, and when it next repeats.
#[derive(Default)]
pub struct Repeat(Option<(Key, f64)>);

pub fn read(
    (pads, mut seats): (Query<(Entity, &Gamepad)>, Seats),
    window: Single<Entity, With<PrimaryWindow>>,
    (mut keys, mut intents): (MessageWriter<KeyboardInput>, MessageWriter<Intent>),
    mut tabber: Tabber,
    mut repeat: Local<Repeat>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
) {
    let (now, seconds) = (time.elapsed_secs_f64(), time.delta_secs().min(0.1));
    let mut struck = Vec::new();
    let pads: Vec<_> = pads
        .iter()
        .filter(|&(id, pad)| seats.admit(id, pad, &mut intents))
        .map(|(_, pad)| pad)
        .collect();
    repeat.0 = pads.iter().copied().find_map(arrow).map(|arrow| match repeat.0.take() {
        Some((held, next)) if held == arrow && now < next => (held, next),
        earlier => {
            struck.push(arrow.clone());
            let is_repeat = earlier.is_some_and(|(held, _)| held == arrow);
            (arrow, now + REPEAT[usize::from(is_repeat)])
        }
    });
    for pad in pads {
        for button in pad.get_just_pressed() {
            match button {
                GamepadButton::South => struck.push(Key::Enter),
                GamepadButton::East => struck.push(Key::Escape),
                GamepadButton::West => struck.push(Key::Character("z".into())),
                GamepadButton::North => struck.push(Key::Character("f".into())),
                GamepadButton::RightThumb => struck.push(Key::Character("r".into())),
                GamepadButton::LeftTrigger => tabber.back(),
                GamepadButton::RightTrigger => tabber.forward(),
                GamepadButton::Select => struck.push(Key::Character("?".into())),
                GamepadButton::Start => struck.push(Key::Character("s".into())),
                _ => {}
            }
        }
        if pad.right_stick().length() > ORBIT_LEAN {
            intents.write(Intent::View(ViewChange::Nudge(
                pad.right_stick() * vec2(2.0, -1.5) * seconds,
            )));
        }
        for (trigger, sign) in
            [(GamepadButton::RightTrigger2, 1.0), (GamepadButton::LeftTrigger2, -1.0)]
        {
            if pad.pressed(trigger) {
                intents.write(Intent::View(ViewChange::Zoom(sign * seconds)));
            }
        }
    }
    if repeat.0.is_some() || !struck.is_empty() {
        redraw.request();
    }
    for logical_key in struck {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let event = |state| KeyboardInput {
            key_code,
            logical_key: logical_key.clone(),
            state,
            text: None,
            repeat: false,
            window: *window,
        };
        keys.write_batch([ButtonState::Pressed, ButtonState::Released].map(event));
    }
}

fn arrow(pad: &Gamepad) -> Option<Key> {
    let arrows = [
        (GamepadButton::DPadRight, Vec2::X, Key::ArrowRight),
        (GamepadButton::DPadLeft, -Vec2::X, Key::ArrowLeft),
        (GamepadButton::DPadUp, Vec2::Y, Key::ArrowUp),
        (GamepadButton::DPadDown, -Vec2::Y, Key::ArrowDown),
    ];
    arrows.into_iter().find_map(|(button, lean, key)| {
        (pad.pressed(button) || pad.just_pressed(button) || pad.left_stick().dot(lean) > STEP_LEAN)
            .then_some(key)
    })
}
