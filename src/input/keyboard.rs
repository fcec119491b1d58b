//! The keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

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
    window: Single<Entity, With<PrimaryWindow>>,
    mut held: Local<Modifiers>,
) {
    for event in keys.read() {
        let is_down = event.state.is_pressed();
        match &event.logical_key {
            Key::Shift => held.shift = is_down,
            Key::Control | Key::Super => held.control = is_down,
            _ if is_down && event.window == *window => {
                _ = presses.write(Pressed(held.trigger(event)))
            }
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

/// The character that a key types. In a script with no Latin letters, it is the letter that the key
/// has on an American keyboard, which is printed on it too.
fn letter(event: &KeyboardInput) -> Option<char> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];

    let Key::Character(text) = &event.logical_key else { return None };
    let typed = text.chars().next()?;
    let printed =
        ('a'..).zip(LETTERS).find(|&(_, code)| code == event.key_code && !typed.is_ascii());
    Some(printed.map_or(typed.to_ascii_lowercase(), |(letter, _)| letter))
}
