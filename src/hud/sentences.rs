//! The coach's sentences, which light what they speak of while they are pointed at.

use bevy::prelude::World;
use bevy_egui::egui::{Rect, Response, Sense, Shape, Ui};
use fangyuan_coach::{Explanation, Sentence};
use fangyuan_rules::Side;

use super::status::Status;
use crate::game::explanation::{self, PointedSentences};
use crate::ui::{Paint, UiActions, style};

impl Status<'_> {
    /// A sentence as a paragraph. A finger or the keyboard can point at it too.
    pub fn sentence(&self, ui: &mut Ui, sentence: &Sentence) -> Response {
        let (kit, backdrop) = (self.kit, ui.painter().add(Shape::Noop));
        let words = kit.say(&sentence.text);
        let paragraph = ui.scope(|ui| {
            ui.set_min_height(kit.layout.pick(0.0, kit.layout.target));
            kit.text(ui, &words, style::sans(kit.sizes.body), kit.palette.text);
        });
        let area = paragraph.response.rect;
        let response = ui.interact(area, paragraph.response.id.with("sentence"), Sense::click());
        if response.clicked() {
            response.request_focus();
        }
        if is_pointed_at(&response) {
            let (area, colour) = (area.expand(kit.sizes.hairline), kit.palette.glow.egui());
            ui.painter().set(backdrop, Shape::rect_filled(area, kit.sizes.tight, colour));
        }
        kit.respond(ui, response, kit.sizes.tight, &words)
    }

    /// The sentences of an explanation, one under another.
    pub fn explanation(&self, ui: &mut Ui, why: &Explanation, out: &mut UiActions) {
        let reader = explanation::reader(self.active, why);
        for sentence in why.sentences.iter().chain(&why.remedy) {
            let is_lit = is_pointed_at(&self.sentence(ui, sentence));
            self.light(std::slice::from_ref(sentence), reader, is_lit, out);
        }
    }

    /// Lights all that the coach is saying in play while the pointer is over `area`.
    pub(super) fn light_coach(&self, ui: &Ui, area: Rect, out: &mut UiActions) {
        if let Some(why) = self.coach.explanation() {
            let reader = explanation::reader(self.active, why);
            self.light(&why.sentences, reader, ui.rect_contains_pointer(area), out);
        }
    }

    /// Turns the light of some sentences on or off. Other sentences keep theirs.
    pub fn light(&self, sentences: &[Sentence], reader: Side, is_lit: bool, out: &mut UiActions) {
        if is_lit == (self.pointed.sentences == sentences) {
            return;
        }
        let own = PointedSentences { sentences: sentences.to_vec(), reader: Some(reader) };
        out.run(move |world: &mut World| {
            let mut pointed = world.resource_mut::<PointedSentences>();
            if is_lit {
                *pointed = own;
            } else if pointed.sentences == own.sentences {
                *pointed = PointedSentences::default();
            }
        });
    }
}

pub fn is_pointed_at(response: &Response) -> bool {
    response.hovered() || response.has_focus()
}
