//! Cards, dialogs and the text on them.

use bevy_egui::egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Context, Direction, FontId, Frame, Id, Label, Layout, Modal, Rect, RichText, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, accesskit, vec2,
};
use fangyuan_rules::{Text, text};

use super::UiKit;
use super::icon::Icon;
use crate::ui::layout::row_from_right;
use crate::ui::theme::{Paint, UiTheme};
use crate::ui::{speech, style, wrapping};

/// Laying text out takes memory for every character, so no more than a screen could hold is shown.
const LONGEST_LINE: usize = 400;
const LONGEST_TEXT: usize = 8_000;

/// The beginning of a text that may be of any length.
pub fn excerpt(text: &str, characters: usize) -> String {
    text.char_indices()
        .nth(characters)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl UiKit<'_> {
    /// Draws a card, and returns the area inside its padding.
    pub fn card(&self, ui: &Ui, area: Rect, is_lit: bool) -> Rect {
        let border = if is_lit {
            Stroke::new(1.5, self.palette.text.egui())
        } else {
            Stroke::new(1.0, self.palette.line.egui())
        };
        ui.painter().rect(
            area,
            self.sizes.corner,
            self.palette.panel.egui(),
            border,
            StrokeKind::Inside,
        );
        area.shrink(self.sizes.padding)
    }

    /// A card that grows with what is put in it.
    pub fn frame(&self, border: impl Paint) -> Frame {
        let UiTheme { palette, sizes, .. } = &**self;
        let frame = Frame::new().fill(palette.panel.egui()).stroke(Stroke::new(1.0, border.egui()));
        frame.corner_radius(sizes.corner).inner_margin(vec2(sizes.padding, 10.0))
    }

    /// A dialog over everything else. Returns whether Escape or a click outside has dismissed it.
    pub fn dialog(
        &self,
        context: &Context,
        title: &str,
        width: f32,
        contents: impl FnOnce(&mut Ui),
    ) -> bool {
        let modal = Modal::new(Id::new(title)).backdrop_color(self.palette.ink.faded(0.6).egui());
        let margin = self.layout.dialog_margin;
        let room = context.content_rect().shrink(margin + 6.0).size();
        let frame = self.frame(self.palette.glow).inner_margin(margin);
        let shown = modal.frame(frame).show(context, |ui| {
            ui.set_width(width.min(room.x));
            speech::group(ui, accesskit::Role::Dialog, title);
            speech::announce(context, "dialog", title);
            let all = |ui: &mut Ui| {
                self.text(ui, title, style::serif(self.sizes.title), self.palette.text);
                contents(ui);
            };
            if self.layout.is_column {
                // The fade would lie over the buttons that stay at the foot.
                ui.spacing_mut().scroll.fade.strength = 0.0;
                let scroll = ScrollArea::vertical().scroll_bar_visibility(AlwaysHidden);
                scroll.min_scrolled_height(room.y).max_height(room.y).show(ui, all);
            } else {
                all(ui);
            }
        });
        shown.should_close()
    }

    /// A dialog that asks before something is done. Returns the answer, once there is one.
    pub fn confirm(&self, context: &Context, [title, text, yes]: [Text; 3]) -> Option<bool> {
        let mut answer = None;
        let dismissed = self.dialog(context, &self.say(&title), 440.0, |ui| {
            self.question(ui, &text);
            self.buttons(ui, |ui| {
                if self.button(&yes).primary(true).pressed(ui) {
                    answer = Some(true);
                }
                if self.button(&text!("cancel")).pressed(ui) {
                    answer = Some(false);
                }
            });
        });
        if dismissed { Some(false) } else { answer }
    }

    /// Text that wraps.
    pub fn text(&self, ui: &mut Ui, text: impl Into<String>, font: FontId, colour: impl Paint) {
        wrapped(ui, text.into(), font, |text| text.color(colour.egui()));
    }

    /// Text on one line, cut short if it must be.
    pub fn line(&self, ui: &mut Ui, text: impl Into<String>, font: FontId, colour: impl Paint) {
        let text = RichText::new(excerpt(&text.into(), LONGEST_LINE));
        ui.add(Label::new(text.font(font).color(colour.egui())).truncate());
    }

    /// A line in the middle of `area`. If it would not fit it is set smaller, and then on two lines.
    pub fn banner(
        &self,
        ui: &mut Ui,
        area: Rect,
        text: String,
        mut font: FontId,
        colour: impl Paint,
    ) {
        let text = excerpt(&text, LONGEST_LINE);
        let natural =
            ui.painter().layout_no_wrap(text.clone(), font.clone(), colour.egui()).size().x;
        let fitted = (font.size * ((area.width() - 4.0) / natural).clamp(0.5, 1.0)).floor();
        font.size = fitted.max(self.sizes.caption.min(font.size));
        let middle = Layout::centered_and_justified(Direction::TopDown);
        let max_rows = if area.height() >= 3.0 * font.size { 2 } else { 1 };
        let mut job = LayoutJob::simple(text, font, colour.egui(), area.width());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (max_rows, max_rows == 1);
        job.halign = Align::Center;
        let galley = ui.painter().layout_job(job);
        ui.new_child(UiBuilder::new().max_rect(area).layout(middle)).add(Label::new(galley));
    }

    pub fn paragraph(&self, ui: &mut Ui, text: impl Into<String>) {
        let (colour, height) = (self.palette.muted.egui(), 1.42 * self.sizes.body);
        wrapped(ui, text.into(), style::sans(self.sizes.body), |text| {
            text.color(colour).line_height(Some(height))
        });
    }

    /// The paragraph of a dialog that wants an answer, which a screen reader says at once.
    pub fn question(&self, ui: &mut Ui, text: &Text) {
        self.paragraph(ui, self.say(text));
        speech::announce(ui.ctx(), "question", &self.say(text));
    }

    pub fn footnote(&self, ui: &mut Ui, text: impl Into<String>) {
        self.text(ui, text, style::sans(self.sizes.caption), self.palette.muted);
    }

    /// A heading in small capitals.
    pub fn section_heading(&self, ui: &mut Ui, text: &Text) {
        let text =
            RichText::new(self.say(text).to_uppercase()).font(style::bold(self.sizes.caption));
        ui.label(text.color(self.palette.muted.egui()).extra_letter_spacing(1.2));
    }

    /// A warning, with its icon.
    pub fn warning(&self, ui: &mut Ui, text: &Text) {
        let text = self.capitalised(text);
        speech::announce(ui.ctx(), "warning", &text);
        self.frame(self.palette.amber).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let (_, sign) = ui.allocate_space(vec2(16.0, 16.0));
                Icon::Warning.paint(ui.painter(), sign.center(), 16.0, self.palette.amber.egui());
                self.text(ui, &text, style::sans(self.sizes.caption), self.palette.text);
            });
        });
    }

    /// Columns side by side, or on a narrow screen one below another.
    pub fn columns(&self, ui: &mut Ui, count: usize, mut column: impl FnMut(&mut Ui, usize)) {
        if self.layout.is_column {
            (0..count).for_each(|index| _ = ui.scope(|ui| column(ui, index)));
        } else {
            ui.columns(count, |all| all.iter_mut().zip(0..).for_each(|(ui, i)| column(ui, i)));
        }
    }

    /// A row of a form: a name, what it means, and its control, on the right or else below.
    pub fn field(
        &self,
        ui: &mut Ui,
        name: &str,
        about: Option<String>,
        control: impl FnOnce(&mut Ui),
    ) {
        if !self.layout.is_column {
            return self.short_field(ui, name, about, control);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = self.sizes.tight;
            speech::group(ui, accesskit::Role::Group, name);
            ui.add_space(self.sizes.tight);
            self.text(ui, name, style::sans(self.sizes.body), self.palette.text);
            if let Some(about) = about {
                self.footnote(ui, about);
            }
            ui.horizontal_wrapped(control);
        });
    }

    /// Like [`UiKit::field`], for a control so small that it always stays on the right.
    pub fn short_field(
        &self,
        ui: &mut Ui,
        name: &str,
        about: Option<String>,
        control: impl FnOnce(&mut Ui),
    ) {
        let size = vec2(ui.available_width(), 40.0);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.set_min_size(size);
            speech::group(ui, accesskit::Role::Group, name);
            control(ui);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = self.sizes.hairline;
                ui.add_space(if about.is_some() { 2.0 } else { 11.0 });
                self.text(ui, name, style::sans(self.sizes.body), self.palette.text);
                if let Some(about) = about {
                    self.footnote(ui, about);
                }
            });
        });
    }

    /// A bar that fills from the left, as `share` goes from 0 to 1.
    pub fn progress(&self, ui: &mut Ui, share: f32, width: f32) {
        let (id, bar) = ui.allocate_space(vec2(width, 6.0));
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::ProgressIndicator);
            node.set_max_numeric_value(1.0);
            node.set_numeric_value(share.into());
        });
        ui.painter().rect_filled(bar, 3.0, self.palette.line.egui());
        ui.painter().rect_filled(
            bar.with_max_x(bar.min.x + width * share),
            3.0,
            self.palette.teal.egui(),
        );
    }

    /// A dialog's buttons, from the right. In one that scrolls, they stay in sight at its foot.
    pub fn buttons(&self, ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
        ui.add_space(self.sizes.tight);
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), self.sizes.button));
        let hidden = area.max.y - ui.clip_rect().max.y;
        if self.layout.is_column && hidden > 0.0 {
            area = area.translate(vec2(0.0, -hidden));
            let ground = area.expand(8.0);
            ui.interact(ground, ui.id().with("foot"), Sense::CLICK);
            ui.painter().rect_filled(ground, 0.0, self.palette.panel.egui());
        }
        buttons(&mut row_from_right(ui, area));
    }
}

fn wrapped(ui: &mut Ui, text: String, font: FontId, style: impl FnOnce(RichText) -> RichText) {
    let text = excerpt(&text, LONGEST_TEXT);
    let broken = wrapping::keep_punctuation(ui.ctx(), text.clone(), &font, ui.available_width());
    let label = ui.add(Label::new(style(RichText::new(broken).font(font))).wrap());
    // A screen reader is given the text without our line breaks.
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(text));
}
