//! A part of a screen that stays folded away until the player asks for it.

use bevy_egui::egui::{Context, Id, Ui};

use super::button::Button;

/// A fold's name. It stays as the player left it until the program ends.
#[derive(Clone, Copy)]
pub struct Fold(pub &'static str);

impl Fold {
    pub fn is_open(self, context: &Context) -> bool {
        context.data(|data| data.get_temp(Id::new(self.0))).unwrap_or(false)
    }

    pub fn set_open(self, context: &Context, is_open: bool) {
        if self.is_open(context) != is_open {
            context.data_mut(|data| data.insert_temp(Id::new(self.0), is_open));
            context.request_repaint();
        }
    }

    /// Draws the button that opens and closes it.
    pub fn toggle(self, ui: &mut Ui, button: Button) {
        let is_open = self.is_open(ui.ctx());
        let response = button.lit(is_open).show(ui);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
        self.set_open(ui.ctx(), is_open != response.clicked());
    }
}
