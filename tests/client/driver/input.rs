//! The pointer, the keyboard and the window, as winit reports them.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{PrimaryEguiContext, egui};

use super::Driver;

impl Driver {
    pub fn window(&mut self) -> Entity {
        let world = self.world();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap()
    }

    /// Reports an event both ways, as the window's backend does.
    pub fn report<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.world().write_message::<WindowEvent>(event.clone().into());
        self.world().write_message(event);
    }

    pub fn move_to(&mut self, position: Vec2) {
        let window = self.window();
        self.report(CursorMoved { window, position, delta: None });
        self.app.update();
    }

    pub fn button(&mut self, state: ButtonState) {
        let window = self.window();
        self.report(MouseButtonInput { button: MouseButton::Left, state, window });
        self.app.update();
    }

    /// Clicks, and does not wait for what follows.
    pub fn tap(&mut self, at: Vec2) {
        self.clicks.push(at);
        self.drag(&[at]);
    }

    pub fn click(&mut self, at: Vec2) {
        self.tap(at);
        self.settle();
    }

    pub fn drag(&mut self, way: &[Vec2]) {
        self.move_to(way[0]);
        self.button(ButtonState::Pressed);
        way[1..].iter().for_each(|&at| self.move_to(at));
        self.button(ButtonState::Released);
    }

    /// Strikes a key, and does not wait for what follows.
    pub fn strike(&mut self, key: Key) {
        self.chord(&[key]);
    }

    /// Presses keys in order and lets them go again, all within one frame.
    pub fn chord(&mut self, keys: &[Key]) {
        let (window, key_code) =
            (self.window(), KeyCode::Unidentified(NativeKeyCode::Unidentified));
        let presses = keys.iter().map(|key| (key.clone(), ButtonState::Pressed));
        let releases = keys.iter().rev().map(|key| (key.clone(), ButtonState::Released));
        for (logical_key, state) in presses.chain(releases) {
            let (text, repeat) = (None, false);
            self.report(KeyboardInput { key_code, logical_key, state, text, repeat, window });
        }
        self.app.update();
    }

    pub fn resize(&mut self, size: Vec2) {
        let window = self.window();
        self.world().get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        self.report(WindowResized { window, width: size.x, height: size.y });
        self.app.update();
    }

    pub fn size(&mut self) -> Vec2 {
        let window = self.window();
        self.world().get::<Window>(window).unwrap().size()
    }

    /// Turns the wheel, by this many pixels down the page.
    pub fn scroll(&mut self, pixels: f32) {
        let (window, unit, phase) = (self.window(), MouseScrollUnit::Pixel, TouchPhase::Moved);
        self.report(MouseWheel { unit, x: 0.0, y: -pixels, window, phase });
        self.app.update();
    }

    pub fn key(&mut self, key: Key) {
        self.strike(key);
        self.settle();
    }

    /// Hands egui an event that the window's backend would have made.
    pub fn tell_egui(&mut self, event: egui::Event) {
        let world = self.world();
        let context =
            world.query_filtered::<Entity, With<PrimaryEguiContext>>().single(world).unwrap();
        world.write_message(EguiInputEvent { context, event });
        self.settle();
    }

    #[track_caller]
    pub fn write(&mut self, field: &str, text: &str) {
        self.press(field);
        self.tell_egui(egui::Event::Text(text.into()));
    }

    /// Replaces what a field holds.
    #[track_caller]
    pub fn rewrite(&mut self, field: &str, text: &str) {
        self.press(field);
        let command = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
        self.chord(&[command, Key::Character("a".into())]);
        self.tell_egui(egui::Event::Text(text.into()));
    }

    /// Opens a game or a position through the Open dialog's field. Only a real desktop has a clipboard.
    pub fn open_text(&mut self, text: &str) {
        self.letter("o");
        self.write("The file’s path", text);
        self.key(Key::Enter);
    }

    pub fn letter(&mut self, letter: &str) {
        self.key(Key::Character(letter.into()));
    }
}
