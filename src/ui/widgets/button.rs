//! The button.

use bevy_egui::egui::{
    Color32, CursorIcon, Key, Modifiers, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, accesskit, pos2, vec2,
};
use fangyuan_rules::Text;

use super::UiKit;
use super::icon::Icon;
use crate::ui::theme::Paint;
use crate::ui::{speech, style};

const ICON: f32 = 16.0;
const LARGE_HEIGHT: f32 = 60.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// Text alone, until it is pointed at.
    Quiet,
    Plain,
    /// The chosen one of several.
    Chosen,
    /// The likely thing to press. A dialog has only one.
    Primary,
}

#[must_use = "a button has to be shown"]
pub struct Button<'a> {
    kit: &'a UiKit<'a>,
    text: String,
    icon: Option<Icon>,
    shows_text: bool,
    weight: Weight,
    height: f32,
    width: Option<f32>,
    is_centred: bool,
    is_pill: bool,
    enabled: bool,
    /// Whether it is the chosen one, if it is one of a choice.
    is_chosen: Option<bool>,
}

impl UiKit<'_> {
    pub fn button(&self, text: &Text) -> Button<'_> {
        self.labelled_button(self.capitalised(text))
    }

    pub fn labelled_button(&self, text: String) -> Button<'_> {
        let height = self.sizes.button;
        Button {
            kit: self,
            text,
            icon: None,
            shows_text: true,
            weight: Weight::Plain,
            height,
            width: None,
            is_centred: true,
            is_pill: false,
            enabled: true,
            is_chosen: None,
        }
    }

    /// Gives a custom widget a button's accessible name, focus ring and hand cursor.
    pub fn respond(&self, ui: &Ui, response: Response, corner: f32, name: &str) -> Response {
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Button, response.sense.senses_click(), name)
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect.expand(1.0),
                corner,
                Stroke::new(2.0, self.palette.teal.egui()),
                StrokeKind::Outside,
            );
        }
        if response.sense.senses_click() {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        }
    }
}

impl Button<'_> {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows only an icon, with the text as its tooltip.
    pub fn only(self, icon: Icon) -> Self {
        Self { shows_text: false, ..self.icon(icon).small() }
    }

    /// A quiet button of a bar, which on a narrow screen is just its icon.
    pub fn brief(self, icon: Icon) -> Self {
        Self { shows_text: self.kit.layout.has_extras, ..self.icon(icon).quiet() }
    }

    /// A small button, which on a narrow screen is just its icon.
    pub fn short(self, icon: Icon) -> Self {
        Self { shows_text: self.kit.layout.has_extras, ..self.icon(icon).small() }
    }

    pub fn quiet(self) -> Self {
        Self { weight: Weight::Quiet, ..self.small() }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { weight: if is_primary { Weight::Primary } else { self.weight }, ..self }
    }

    /// Makes it a radio button.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self.lit(is_chosen) }
    }

    /// Gives it the look of a chosen button.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { weight: if is_lit { Weight::Chosen } else { self.weight }, ..self }
    }

    /// Gives it round ends.
    pub fn pill(self) -> Self {
        Self { is_pill: true, ..self }
    }

    pub fn small(self) -> Self {
        Self { height: self.kit.layout.target, ..self }
    }

    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "only the phones' sign needs it")
    )]
    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// For a touch screen, and for reading from a step away.
    pub fn large(self) -> Self {
        Self { height: LARGE_HEIGHT, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Makes it a row of a list, this wide, with its words at the left.
    pub fn listed(self, width: f32) -> Self {
        Self { is_centred: false, ..self.quiet().width(width) }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Draws the button, and says whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    /// Like [`Button::pressed`], and Enter presses a primary button while nothing has the focus.
    pub fn pressed_or_entered(self, ui: &mut Ui) -> bool {
        let is_free = ui.memory(|memory| {
            memory.focused().is_none() && memory.allows_interaction(ui.layer_id())
        });
        let is_default = is_free && self.enabled && self.weight == Weight::Primary;
        self.pressed(ui)
            || is_default && ui.input_mut(|keys| keys.consume_key(Modifiers::NONE, Key::Enter))
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (palette, sizes) = (self.kit.palette, self.kit.sizes);
        let size = if self.height == LARGE_HEIGHT { sizes.lead } else { sizes.body };
        let font = if matches!(self.weight, Weight::Primary | Weight::Chosen) {
            style::bold(size)
        } else {
            style::sans(size)
        };
        let text = if self.shows_text { self.text.clone() } else { String::new() };
        let galley = ui.painter().layout_no_wrap(text, font, Color32::PLACEHOLDER);
        let icon_width = self.icon.map_or(0.0, |_| ICON + if self.shows_text { 9.0 } else { 0.0 });
        let content = icon_width + galley.size().x;
        let padding = if self.height > self.kit.layout.target { 22.0 } else { 10.0 };
        let natural = (content + 2.0 * padding).max(self.kit.layout.target);
        let size = vec2(self.width.unwrap_or(natural).max(self.kit.layout.target), self.height);
        let (area, response) = ui
            .allocate_exact_size(size, if self.enabled { Sense::click() } else { Sense::hover() });

        let is_lit = self.enabled && response.hovered();
        let (fill, ink) = match self.weight {
            // A cream button cannot be read once it is faded, so a disabled one is plain.
            Weight::Primary if self.enabled => {
                (palette.text.faded(if is_lit { 0.8 } else { 1.0 }).egui(), palette.ink)
            }
            Weight::Chosen if self.is_pill => (palette.text.egui(), palette.ink),
            Weight::Chosen => (palette.line.egui(), palette.text),
            Weight::Quiet if !is_lit => (Color32::TRANSPARENT, palette.text),
            _ => (if is_lit { palette.line } else { palette.raised }.egui(), palette.text),
        };
        let ink = ink.faded(if self.enabled { 1.0 } else { 0.45 }).egui();
        let border = match self.weight {
            Weight::Plain => Stroke::new(1.0, palette.line.egui()),
            Weight::Chosen if !self.is_pill => Stroke::new(1.5, ink),
            _ => Stroke::NONE,
        };
        let corner = if self.is_pill { area.height() / 2.0 } else { 0.7 * sizes.corner };
        let painter = ui.painter();
        painter.rect(area, corner, fill, border, StrokeKind::Inside);
        let left = if self.is_centred { (area.width() - content) / 2.0 } else { padding };
        let inner = area.left_center() + vec2(left, -galley.size().y / 2.0);
        if let Some(icon) = self.icon {
            icon.paint(painter, pos2(inner.x + ICON / 2.0, area.center().y), ICON, ink);
        }
        painter.galley(inner + vec2(icon_width, 0.0), galley, ink);

        let response = self.kit.respond(ui, response, corner, &self.text);
        if let Some(is_chosen) = self.is_chosen {
            speech::set_state(&response, accesskit::Role::RadioButton, is_chosen);
        }
        if self.shows_text || !self.kit.layout.has_hover {
            response
        } else {
            response.on_hover_text(self.text)
        }
    }
}
