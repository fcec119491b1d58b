//! What a review opens with: the story of the game, and praise for the best move.

use bevy_egui::egui::Ui;
use fangyuan_ai::Tablebase;
use fangyuan_rules::text;
use fangyuan_worker::Passage;

use super::Request;
use super::cards::Cards;
use crate::hud::forms;
use crate::hud::sentences::is_pointed_at;
use crate::ui::{UiActions, speech, style};

/// The pointer rests on a sentence for this many seconds before the board goes to its position, so
/// that passing over the story moves nothing.
const DWELL: f32 = 0.35;

impl Cards<'_> {
    pub(super) fn story(&self, ui: &mut Ui, out: &mut UiActions) {
        let Self { status, kit, active, analysis, .. } = *self;
        let title = analysis.outcome.map_or(text!("moments"), |outcome| status.verdict(outcome));
        kit.text(ui, kit.say(&title), style::serif(kit.sizes.heading), kit.palette.text);
        let Some(story) = &analysis.story else {
            let is_checking = analysis.is_checking();
            let text =
                if is_checking { text!("moments-coming") } else { text!("moments-unchecked") };
            return kit.footnote(ui, kit.say(&text));
        };
        let passages = || story.passages.iter().chain(&story.praise);
        let words: Vec<_> = passages().map(|passage| kit.say(&passage.sentence.text)).collect();
        speech::announce(ui.ctx(), "story", &words.join(" "));
        passages().for_each(|passage| self.passage(ui, passage, out));

        let is_taofang = Tablebase::covers(active.game());
        if fangyuan_ai::is_solvable(active.game()) || is_taofang && Tablebase::is_loaded() {
            kit.footnote(ui, kit.say(&text!("moments-exact")));
        } else if is_taofang && kit.capabilities.has_threads {
            kit.footnote(ui, kit.say(&text!("moments-inexact")));
            forms::solve_button(ui, kit, self.solving, out);
        }
    }

    fn passage(&self, ui: &mut Ui, Passage { entry, sentence }: &Passage, out: &mut UiActions) {
        let Self { status, active, .. } = *self;
        let response = status.sentence(ui, sentence);
        let (is_pointed, is_there) = (is_pointed_at(&response), active.here() == *entry);
        if is_pointed && !is_there {
            let has_rested = ui.input(|input| input.pointer.time_since_last_movement() > DWELL);
            if has_rested && response.hovered() || response.gained_focus() || response.clicked() {
                out.trigger(Request::Glance(*entry));
            } else if response.hovered() {
                out.redraw();
            }
        }
        if let Some(turn) = active.played().last() {
            status.light(std::slice::from_ref(sentence), turn.side, is_pointed && is_there, out);
        }
    }
}
