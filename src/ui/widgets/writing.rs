//! Text input fields.

use bevy_egui::egui::{Key, Response, RichText, Stroke, StrokeKind, TextEdit, Ui, vec2};
use fangyuan_rules::Text;

use super::UiKit;
use crate::ui::style;
use crate::ui::theme::Paint;

pub trait Entered {
    /// Whether Enter has just been pressed in the field.
    fn entered(&self) -> bool;
}

impl Entered for Response {
    fn entered(&self) -> bool {
        self.lost_focus() && self.ctx.input(|keys| keys.key_pressed(Key::Enter))
    }
}

impl UiKit<'_> {
    /// A single-line field, with its name as the placeholder.
    pub fn text_field(&self, ui: &mut Ui, text: &mut String, name: &Text, width: f32) -> Response {
        self.written(ui, TextEdit::singleline(text).char_limit(1024), name, width)
    }

    /// A password field.
    pub fn masked_field(
        &self,
        ui: &mut Ui,
        text: &mut String,
        name: &Text,
        width: f32,
    ) -> Response {
        self.written(ui, TextEdit::singleline(text).char_limit(24).password(true), name, width)
    }

    pub fn written(&self, ui: &mut Ui, field: TextEdit, name: &Text, width: f32) -> Response {
        let (palette, name) = (self.palette, self.capitalised(name));
        let frame = self
            .frame(palette.line)
            .fill(palette.ink.egui())
            .corner_radius(8.0)
            .inner_margin(vec2(10.0, self.layout.pick(8.0, 13.0)));
        let field = field
            .hint_text(RichText::new(&name).color(palette.muted.faded(0.8).egui()))
            .font(style::sans(self.sizes.body));
        let response = ui.add(field.frame(frame).desired_width(width));
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                8.0,
                Stroke::new(2.0, palette.teal.egui()),
                StrokeKind::Inside,
            );
        }
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
        response
    }
}
