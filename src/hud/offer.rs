//! The coach's offer to take a blunder back.

use bevy_egui::egui::{Color32, Key, Rect, Ui, vec2};
use fangyuan_rules::{Text, text};

use super::status::Status;
use crate::game::OfferAnswered;
use crate::ui::{Icon, UiActions, speech, style};

/// The room that the two answers take beside the words.
const BUTTONS_WIDTH: f32 = 260.0;

impl Status<'_> {
    /// Draws the offer over the whole status strip.
    pub(super) fn offer(
        &self,
        ui: &mut Ui,
        area: Rect,
        [title, why]: [Text; 2],
        out: &mut UiActions,
    ) {
        let kit = self.kit;
        let question = kit.say(&text!("offer-spoken", title = title.clone(), why = why.clone()));
        speech::announce(ui.ctx(), ("offer", self.active.here()), &question);
        // Beside a board, the card grows downwards until the whole reason fits.
        let width = area.width() - kit.layout.pick(BUTTONS_WIDTH, 0.0) - 2.0 * kit.sizes.padding;
        let words = ui.painter().layout(
            kit.say(&why),
            style::sans(kit.sizes.caption),
            Color32::WHITE,
            width,
        );
        let frame = kit.sizes.name
            + 2.0 * kit.sizes.gap
            + kit.layout.pick(0.0, kit.layout.target + kit.sizes.snug);
        let grown = area.with_max_y(area.max.y.max(area.min.y + words.size().y + frame));
        let area = kit.layout.pick(grown, area);
        let inner = kit
            .card(ui, area, true)
            .expand2(vec2(0.0, kit.layout.pick(kit.sizes.padding, kit.sizes.gap)));
        let words = self.beside_buttons(ui, inner, |ui| {
            let is_escaped = ui.input(|keys| keys.key_pressed(Key::Escape))
                && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
            if kit.button(&text!("offer-play-on")).small().pressed(ui) || is_escaped {
                out.trigger(OfferAnswered::PlayOn);
            }
            let take_back = kit.button(&text!("offer-take-back")).icon(Icon::Undo).small();
            let take_back = take_back.primary(true).show(ui);
            // The game is on hold until this is answered, so the button takes the keyboard focus.
            if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
            {
                take_back.request_focus();
            }
            if take_back.clicked() {
                out.trigger(OfferAnswered::TakeBack);
            }
        });
        let title = (kit.say(&title), style::bold(kit.sizes.name), kit.palette.amber);
        self.two_lines(ui, words, title, kit.say(&why));
    }
}
