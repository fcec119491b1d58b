//! The clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

#[derive(SystemParam)]
pub struct SystemClipboard<'w>(ResMut<'w, EguiClipboard>);

impl SystemClipboard<'_> {
    /// The text on it, which is empty if there is none.
    pub fn read(&mut self) -> String {
        self.0.get_text().unwrap_or_default()
    }

    pub fn write(&mut self, text: &str) {
        super::copy(&mut self.0, text);
    }
}
