//! What the coach says during a game, and its offer to take a blunder back.

use bevy::prelude::{Event, Resource};
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_coach::Explanation;
use fangyuan_rules::{Message, message};

use super::status::Status;
use crate::ui::{Icon, Outbox, style};

/// What the coach has to say of the position on the board.
#[derive(Resource, Default)]
pub enum Counsel {
    #[default]
    Silent,
    Warning(Explanation),
    /// The computer waits until the person has answered.
    Offer {
        title: Message,
        why: Explanation,
    },
}

/// A person's answer to an offer.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum OfferAnswered {
    TakeBack,
    PlayOn,
}

impl Counsel {
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Self::Silent => None,
            Self::Warning(why) | Self::Offer { why, .. } => Some(why),
        }
    }
}

impl Status<'_> {
    /// The offer takes the whole strip, as a result does.
    pub(super) fn offer(
        &self,
        ui: &mut Ui,
        area: Rect,
        [title, why]: [Message; 2],
        out: &mut Outbox,
    ) {
        let kit = self.kit;
        let inner = kit.card(ui, area, true).expand2(vec2(0.0, kit.sizes.padding));
        let words = self.beside_buttons(ui, inner, |ui| {
            if kit.button(&message!("offer-play-on")).small().pressed(ui) {
                out.trigger(OfferAnswered::PlayOn);
            }
            let take_back = kit.button(&message!("offer-take-back")).icon(Icon::Undo).small();
            if take_back.primary(true).pressed_or_entered(ui) {
                out.trigger(OfferAnswered::TakeBack);
            }
        });
        let title = (kit.say(&title), style::bold(kit.sizes.name), kit.palette.amber);
        self.two_lines(ui, words, title, kit.say(&why));
    }
}
