//! The dialogs of settings and of keys.

mod engine;
mod keys;
mod ui;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use fangyuan_rules::text;

use crate::base::{Capabilities, Settings};
use crate::input::{Bind, Control, Scope, Trigger};
use crate::ui::{Dialog, Entry, Icon, Register, SettingsPage, Slot};

const SETTINGS: Dialog = Dialog("settings");
const KEYS: Dialog = Dialog("keys");
const ENGINE: Dialog = Dialog("engine");

pub fn plugin(app: &mut App) {
    use Trigger::{Ctrl, Letter, Named, Pad};

    let capabilities = Capabilities::of(app);
    if !capabilities.has_profile {
        return;
    }
    let full_screen = Control::Run(|world| world.resource_mut::<Settings>().full_screen ^= true);
    app.add_dialog(SETTINGS, ui::show)
        .add_dialog(KEYS, keys::show)
        .add_entries((
            Entry::new(Slot::Menu, 210, text!("settings"), Icon::Sliders).opens(SETTINGS).offer(),
            Entry::new(Slot::Menu, 220, text!("keys"), Icon::Keys).opens(KEYS).offer(),
        ))
        .bind(
            &[Letter('s'), Ctrl('s'), Pad(GamepadButton::Start)],
            Scope::AnyScreen,
            Control::Open(SETTINGS),
        )
        .bind(&[Letter('?'), Pad(GamepadButton::Select)], Scope::AnyScreen, Control::Open(KEYS))
        .bind(&[Named(Key::F11)], Scope::Always, full_screen);
    if capabilities.runs_programs {
        app.add_dialog(ENGINE, engine::show).add_setting(
            SettingsPage::General,
            |ui, kit, _, out| {
                kit.field(ui, &kit.say(&text!("outside-engine")), None, |ui| {
                    if kit.button(&text!("engine-set-up")).small().pressed(ui) {
                        out.toggle(ENGINE);
                    }
                });
            },
        );
    }
}
