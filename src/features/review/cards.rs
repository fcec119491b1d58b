//! The coach's column of a review: the story, or the verdict on the last action.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};
use fangyuan_ai::MistakeKind;
use fangyuan_coach::{Explanation, Stance};
use fangyuan_content::Rgb;
use fangyuan_rules::{Text, text};
use fangyuan_session::EntryId;
use fangyuan_table::Order;

use super::{Analysis, Request, for_first, graph};
use crate::game::{ActiveGame, Solving};
use crate::hud::{Status, moves};
use crate::ui::layout::{column, row};
use crate::ui::widgets::panels::excerpt;
use crate::ui::{Cut, Icon, Paint, UiActions, UiKit, speech, style};

const LINE_HEIGHT: f32 = 22.0;
/// In a taller column the buttons would be far from the words.
const TALLEST: f32 = 460.0;
/// The characters of a comment that are shown outside its field.
const LONGEST_COMMENT: usize = 400;

pub struct Cards<'a> {
    pub status: &'a Status<'a>,
    pub kit: &'a UiKit<'a>,
    pub active: &'a ActiveGame,
    pub analysis: &'a Analysis,
    pub solving: &'a Solving,
}

impl Cards<'_> {
    /// `is_analysing` says that the comment has a field of its own.
    pub fn show(&self, ui: &mut Ui, area: Rect, is_analysing: bool, out: &mut UiActions) {
        let Self { kit, active, analysis, .. } = *self;
        let ui = &mut column(ui, area);
        ui.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.snug);
        let walkthrough = analysis.walkthrough_step(active);
        let is_mistake = walkthrough.is_none()
            && !analysis.is_telling(active)
            && !analysis.is_hiding(active)
            && analysis.is_flagged(active.here());
        let has_next = walkthrough.is_none()
            && !active.record().is_empty()
            && (analysis.is_checking() || !active.is_on_main_line() || self.onward().is_some());
        let rows = f32::from(u8::from(has_next) + u8::from(is_mistake));
        let height = area.height().min(TALLEST) - rows * (kit.sizes.button + kit.sizes.snug);
        // The words take all their room, so that Next stays under the pointer.
        let words = ScrollArea::vertical().id_salt("coach").auto_shrink(false);
        words.min_scrolled_height(0.0).max_height(height).show(ui, |ui| {
            match walkthrough {
                Some((why, steps)) => self.walkthrough(ui, why, steps, out),
                None if analysis.is_telling(active) => self.story(ui, out),
                None => self.annotation(ui, out),
            }
            let comment = &active.record().note(active.here()).comment;
            if !is_analysing && !comment.is_empty() {
                kit.paragraph(ui, excerpt(comment, LONGEST_COMMENT));
            }
        });
        if is_mistake {
            ui.horizontal(|ui| {
                ui.set_height(kit.sizes.button);
                self.remedies(ui, out)
            });
        }
        if has_next {
            ui.horizontal(|ui| self.next(ui, out));
        }
    }

    /// Shows the progress of the pass, and then goes through what it found.
    fn next(&self, ui: &mut Ui, out: &mut UiActions) {
        let Self { kit, active, analysis, .. } = *self;
        ui.set_height(kit.sizes.button);
        if analysis.is_checking() {
            if kit.button(&text!("cancel")).small().pressed(ui) {
                out.trigger(Request::TogglePass);
            }
            return kit.progress(ui, analysis.share_checked(active), ui.available_width());
        }
        if !active.is_on_main_line() && kit.button(&text!("main-line")).pressed(ui) {
            out.run(active.command(Order::MainLine));
        }
        if let Some((name, request)) = self.onward()
            && kit.button(&name).primary(true).width(ui.available_width()).pressed(ui)
        {
            out.trigger(request);
        }
    }

    /// The review's next step, unless the story is all that there is to see.
    fn onward(&self) -> Option<(Text, Request)> {
        let Self { active, analysis, .. } = *self;
        if analysis.story.is_none() || analysis.share_checked(active) < 1.0 {
            return Some((text!("review-pass"), Request::TogglePass));
        }
        match analysis.next_moment(active) {
            Some(entry) => Some((text!("review-next"), Request::Visit(entry))),
            None => analysis.has_moved.then(|| (text!("review-story"), Request::Story)),
        }
    }

    fn title(&self, ui: &mut Ui, title: &Text, colour: Rgb) {
        self.kit.text(ui, self.kit.say(title), style::bold(self.kit.sizes.name), colour);
    }

    /// What the computer says of the action that led here.
    fn annotation(&self, ui: &mut Ui, out: &mut UiActions) {
        let Self { status, kit, active, analysis, .. } = *self;
        let (played, here) = (active.played(), active.here());
        let known = analysis.annotations.get(&here).zip(played.last());
        let Some((annotation, turn)) = known.filter(|_| !analysis.is_hiding(active)) else {
            let [title, text] = match analysis.is_hiding(active) {
                true => [text!("retry-title"), text!("retry-text")],
                false => [text!("review-lines"), text!("review-advice")],
            };
            self.title(ui, &title, kit.palette.text);
            return kit.footnote(ui, kit.say(&text));
        };
        let before = EntryId::before(active.line(), played.len() - 1);
        let (is_flagged, is_best) = (analysis.is_flagged(here), annotation.best == turn.notation);
        let why = analysis.reasons.get(&here);
        let has_cost = why.is_some_and(|why| matches!(why.stance, Stance::Allows | Stance::Misses));
        let is_praised = analysis.moment(here).is_some_and(|moment| moment.is_praised);
        let title = match annotation.mistake {
            Some(MistakeKind::MissedScore) => text!("lapse-missed"),
            Some(MistakeKind::Blunder) => text!("lapse-blunder"),
            Some(_) => text!("lapse-mistake"),
            None if is_praised || analysis.retrying == Some(before) => text!("retry-found"),
            None if has_cost || is_flagged => text!("lapse-cost"),
            None => text!("lapse-none"),
        };
        let colour = if is_flagged { kit.palette.amber } else { kit.palette.text };
        self.title(ui, &title.with("action", &*turn.notation), colour);
        match why {
            Some(why) if is_flagged => speech::announce(ui.ctx(), here, &kit.say(&why.text())),
            None if is_flagged => kit.footnote(ui, kit.say(&text!("lapse-coming"))),
            _ if has_cost => {}
            _ if is_best => kit.footnote(ui, kit.say(&text!("lapse-best"))),
            _ => kit.footnote(ui, kit.say(&text!("lapse-other", best = &*annotation.best))),
        }
        if let Some(why) = why.filter(|why| is_flagged || why.stance != Stance::LongTerm) {
            status.explanation(ui, why, out);
        }
    }

    /// The ways to look into a mistake.
    fn remedies(&self, ui: &mut Ui, out: &mut UiActions) {
        let has_reason = self.analysis.reasons.contains_key(&self.active.here());
        for (name, is_enabled, request) in [
            (text!("walk-begin"), has_reason, Request::Walkthrough),
            (text!("retry"), true, Request::Retry),
            (text!("lapse-better"), true, Request::Better),
        ] {
            if self.kit.button(&name).small().enabled(is_enabled).pressed(ui) {
                out.trigger(request);
            }
        }
    }

    /// A reason, while its line is played out one action at a time.
    fn walkthrough(&self, ui: &mut Ui, why: &Explanation, steps: usize, out: &mut UiActions) {
        let Self { kit, active, analysis, .. } = *self;
        let (next, shown) = (why.line.get(steps), active.played().len());
        kit.text(ui, kit.say(&why.claim().text), style::sans(kit.sizes.body), kit.palette.text);
        ui.add_space(kit.sizes.tight);
        kit.section_heading(ui, &text!("walk-step", step = steps, steps = why.line.len()));
        let description = (steps > 0).then(|| moves::describe(kit, active, shown - 1));
        // The buttons stay under the pointer, however long each step's words are.
        let (_, words) = ui.allocate_space(vec2(ui.available_width(), 40.0));
        let words = &mut ui.new_child(UiBuilder::new().max_rect(words));
        kit.text(
            words,
            description.unwrap_or_default(),
            style::sans(kit.sizes.body),
            kit.palette.teal,
        );
        ui.horizontal(|ui| {
            let back = kit.button(&text!("walk-previous")).small().enabled(steps > 0);
            if back.pressed(ui) {
                out.run(active.command(Order::GoTo(shown - 1)));
            }
            let forward = kit.button(&text!("walk-next")).icon(Icon::Play).small();
            if forward.primary(next.is_some()).enabled(next.is_some()).pressed(ui)
                && let Some(&action) = next
            {
                out.run(active.command(Order::Act(action)));
            }
            if kit.button(&text!("walk-end")).small().primary(next.is_none()).pressed(ui)
                && let Some((entry, _)) = analysis.walkthrough
            {
                out.trigger(Request::Visit(entry));
            }
        });
    }

    pub fn best_lines(&self, ui: &mut Ui, out: &mut UiActions) {
        let Self { kit, active, analysis, .. } = *self;
        if analysis.lines.is_empty() || analysis.is_hiding(active) {
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        kit.section_heading(
            ui,
            &text!("review-replies", colour = active.game().colours()[active.game().side()]),
        );
        for (index, line) in analysis.lines.iter().enumerate() {
            let size = vec2(ui.available_width(), LINE_HEIGHT);
            // A line is too thin for a finger, which can follow its arrow on the board instead.
            let sense = kit.layout.pick(Sense::click(), Sense::hover());
            let (mut area, response) = ui.allocate_exact_size(size, sense);
            let (place, font) =
                (area.cut_left(48.0, 0.0).left_center(), style::bold(kit.sizes.caption));
            let (figure, anchor) = (
                graph::score_text(for_first(line.score, active.game().side())),
                Align2::LEFT_CENTER,
            );
            ui.painter().text(place, anchor, figure, font, kit.palette.text.egui());
            let colour = if response.hovered() { kit.palette.text } else { kit.palette.muted };
            kit.line(&mut row(ui, area), &line.text, style::sans(kit.sizes.caption), colour);
            let name = kit.say(&text!("review-line", number = index + 1));
            if sense.senses_click() && kit.respond(ui, response, 4.0, &name).clicked() {
                out.run(active.command(Order::Act(line.actions[0])));
            }
        }
    }
}
