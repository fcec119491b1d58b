//! The keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::bindings::Trigger;
use super::dispatch::Pressed;

/// The modifiers that are held, followed event by event: a slow frame may hold a whole chord.
#[derive(Default)]
pub struct Modifiers {
    shift: bool,
    control: bool,
}

pub fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut presses: MessageWriter<Pressed>,
    mut held: Local<Modifiers>,
) {
    for event in keys.read() {
        let is_down = event.state.is_pressed();
        match &event.logical_key {
            Key::Shift => held.shift = is_down,
            Key::Control | Key::Super => held.control = is_down,
            _ if is_down => _ = presses.write(Pressed(held.trigger(event))),
            _ => {}
        }
    }
}

impl Modifiers {
    fn trigger(&self, event: &KeyboardInput) -> Trigger {
        let key = event.logical_key.clone();
        match (letter(event), self.control, self.shift) {
            (Some(letter), true, true) => Trigger::CtrlShift(letter),
            (Some(letter), true, false) => Trigger::Ctrl(letter),
            (Some(letter), false, true) if letter.is_alphabetic() => Trigger::Capital(letter),
            (Some(letter), false, _) => Trigger::Letter(letter),
            (None, _, true) => Trigger::ShiftWith(key),
            (None, true, false) => Trigger::CtrlWith(key),
            (None, false, false) => Trigger::Named(key),
        }
    }
}

fn letter(event: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &event.logical_key else { return None };
    text.chars().next().map(|letter| letter.to_ascii_lowercase())
}
