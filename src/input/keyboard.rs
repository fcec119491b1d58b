//! The keyboard, for the bindings and for egui.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::input::{EguiInputEvent, ModifierKeysState};
use bevy_egui::{EguiGlobalSettings, EguiInputSet, PrimaryEguiContext, egui, helpers};

use super::bindings::Trigger;
use super::dispatch::TriggerPressed;
use crate::base::SystemClipboard;
use crate::base::platform::CAPABILITIES;

pub fn plugin(app: &mut App) {
    // bevy_egui gives every key of a frame the modifiers that are held at the frame's end. A slow
    // frame can hold a whole chord, so `read` takes its place and follows them event by event.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, read.in_set(EguiInputSet::ReadBevyMessages));
}

fn read(
    (mut keys, mut losses): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (mut presses, mut to_egui): (MessageWriter<TriggerPressed>, MessageWriter<EguiInputEvent>),
    window: Single<Entity, With<PrimaryWindow>>,
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut clipboard: SystemClipboard,
    mut held: Local<ModifierKeysState>,
) {
    for event in keys.read() {
        let is_down = event.state.is_pressed();
        match &event.logical_key {
            Key::Shift => held.shift = is_down,
            Key::Control => held.ctrl = is_down,
            Key::Alt => held.alt = is_down,
            Key::Super | Key::Meta => held.win = is_down,
            _ if event.window == *window => {
                presses.write_batch(is_down.then(|| TriggerPressed(trigger(event, &held))));
                let events = egui_events(event, &held, &mut clipboard);
                to_egui
                    .write_batch(events.map(|event| EguiInputEvent { context: *context, event }));
            }
            _ => {}
        }
    }
    if losses.read().count() > 0 {
        *held = default();
    }
}

fn trigger(event: &KeyboardInput, held: &ModifierKeysState) -> Trigger {
    let key = event.logical_key.clone();
    match (letter(event), held.ctrl || held.win, held.shift) {
        (Some(letter), true, true) => Trigger::CtrlShift(letter),
        (Some(letter), true, false) => Trigger::Ctrl(letter),
        (Some(letter), false, true) if letter.is_alphabetic() => Trigger::Capital(letter),
        (Some(letter), false, _) => Trigger::Letter(letter),
        (None, _, true) => Trigger::ShiftWith(key),
        (None, true, false) => Trigger::CtrlWith(key),
        (None, false, false) => Trigger::Named(key),
    }
}

/// The egui events for a key: its text, the key itself, and any clipboard action.
fn egui_events(
    event: &KeyboardInput,
    held: &ModifierKeysState,
    clipboard: &mut SystemClipboard,
) -> impl Iterator<Item = egui::Event> + use<> {
    let (pressed, modifiers) = (event.state.is_pressed(), held.to_egui_modifiers());
    let typed = match &event.logical_key {
        _ if !pressed || !held.text_input_is_allowed() => None,
        Key::Character(text) if !text.contains(char::is_control) => Some(text.to_string()),
        Key::Space => Some(" ".into()),
        _ => None,
    };
    let physical_key = helpers::bevy_to_egui_physical_key(&event.key_code);
    let key = helpers::bevy_to_egui_key(&event.logical_key).or(physical_key);
    // A browser delivers clipboard events by itself.
    let clipped = match key.filter(|_| pressed && modifiers.command && CAPABILITIES.reads_clipboard)
    {
        Some(egui::Key::C) => Some(egui::Event::Copy),
        Some(egui::Key::X) => Some(egui::Event::Cut),
        Some(egui::Key::V) => Some(egui::Event::Paste(clipboard.read())),
        _ => None,
    };
    let key =
        key.map(|key| egui::Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    [typed.map(egui::Event::Text), key, clipped].into_iter().flatten()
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
