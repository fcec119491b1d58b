//! The system parameters with which a screen draws and sends its results.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Command, Commands, NextState, ResMut, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Id, LayerId, Ui, UiBuilder};
use fangyuan_rules::{Text, text};

use super::dialog::{Dialog, OpenDialog, ToggleDialog};
use super::widgets::UiKit;
use crate::base::{Redraw, Screen};

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    pub contexts: EguiContexts<'w, 's>,
    pub kit: UiKit<'w>,
    pub out: UiActions<'w, 's>,
}

/// Sends a screen's messages, commands and screen changes, and requests a redraw for each.
#[derive(SystemParam)]
pub struct UiActions<'w, 's> {
    pub commands: Commands<'w, 's>,
    screen: ResMut<'w, NextState<Screen>>,
    redraw: ResMut<'w, Redraw>,
}

impl Canvas<'_, '_> {
    /// The whole window.
    pub fn root(&mut self) -> Result<Ui> {
        let context = self.contexts.ctx_mut()?;
        let whole =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        Ok(Ui::new(context.clone(), Id::new("screen"), whole))
    }

    /// A dialog that the player has opened, with the button that closes it.
    pub fn dialog(
        &mut self,
        title: &Text,
        width: f32,
        contents: impl FnOnce(&mut Ui, &UiKit, &mut UiActions),
    ) -> Result {
        let (Self { contexts, kit, out }, mut is_done) = (self, false);
        let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(title), width, |ui| {
            contents(ui, kit, out);
            kit.buttons(ui, |ui| is_done = kit.button(&text!("close")).pressed(ui));
        });
        if dismissed || is_done {
            out.close_dialog();
        }
        Ok(())
    }
}

impl UiActions<'_, '_> {
    pub fn send(&mut self, message: impl bevy::prelude::Message) {
        self.commands.write_message(message);
        self.redraw();
    }

    pub fn run(&mut self, command: impl Command<Out = ()>) {
        self.commands.queue(command);
        self.redraw();
    }

    pub fn trigger<'a>(&mut self, event: impl bevy::prelude::Event<Trigger<'a>: Default>) {
        self.commands.trigger(event);
        self.redraw();
    }

    /// Opens a dialog, or closes it if it is open.
    pub fn toggle(&mut self, dialog: Dialog) {
        self.send(ToggleDialog(dialog));
    }

    /// Unlike a toggle, this is safe beside a change of screen, which closes the dialog too.
    pub fn close_dialog(&mut self) {
        self.commands.insert_resource(OpenDialog(None));
        self.redraw();
    }

    pub fn go_to(&mut self, screen: Screen) {
        self.screen.set(screen);
        self.redraw();
    }

    /// Asks for frames, after a change that a screen has made itself.
    pub fn redraw(&mut self) {
        self.redraw.request();
    }
}
