//! The card that ends a game: who has won and why, and what to do next.

use bevy_egui::egui::{Rect, Shadow, Stroke, StrokeKind, Ui, vec2};
use fangyuan_rules::{BySide, Colour, Ending, Outcome, Side, Text, text};
use fangyuan_session::{Details, Player};
use fangyuan_table::{Mode, Order};

use super::status::Status;
use super::{challenge, names, seats};
use crate::board::Mood;
use crate::board::geometry::surface::smoothstep;
use crate::game::ending::mood;
use crate::game::levels::next_game;
use crate::game::lifecycle::begin;
use crate::ui::layout::column;
use crate::ui::{Cut, Icon, Paint, Slot, UiActions, style};

pub const HEIGHT: f32 = 132.0;
/// The share of the finale in which the card opens.
const OPENING: f32 = 0.1;
const EMBLEM: f32 = 76.0;
/// The width in which both Review and Rematch can have their names.
const ROOM_FOR_WORDS: f32 = 300.0;

/// The result, by the sides' colours.
pub fn verdict(outcome: Outcome, colours: BySide<Colour>) -> Text {
    outcome.winner.map_or(text!("draw"), |side| text!("wins", colour = colours[side]))
}

/// The result, with the winner's name if they have one of their own.
pub fn named_verdict(
    outcome: Outcome,
    colours: BySide<Colour>,
    players: BySide<Player>,
    details: &Details,
) -> Text {
    match outcome.winner.map(|side| (side, details.name(side), players[side])) {
        Some((_, name, _)) if !name.is_empty() => text!("named-wins", name = name),
        Some((side, _, player))
            if players[!side] != player
                && let Some(name) = player.name() =>
        {
            text!("named-wins", name = name)
        }
        _ => verdict(outcome, colours),
    }
}

/// How the game ended.
pub fn reason(outcome: Outcome, colours: BySide<Colour>) -> Text {
    let winner = outcome.winner.unwrap_or(Side::First);
    outcome.ending.text().with("winner", colours[winner]).with("loser", colours[!winner])
}

impl Status<'_> {
    /// The result, as it is told to whoever is at this screen.
    pub fn verdict(&self, outcome: Outcome) -> Text {
        let (players, details) = (self.active.players(), self.active.details());
        let verdict = match outcome.winner {
            Some(side) if self.your_side() == Some(side) => text!("you-win"),
            None if fangyuan_learn::is_met(self.active) => text!("challenge-held"),
            _ => named_verdict(outcome, self.active.game().colours(), players, details),
        };
        if outcome.ending == Ending::Checkmate {
            text!("by-mate", verdict = verdict)
        } else {
            verdict
        }
    }

    /// How far the card has opened, from 0 to 1.
    pub(super) fn result_share(&self) -> f32 {
        let is_over = self.active.outcome().is_some() && self.active.mode() == Mode::Play;
        if is_over { smoothstep(self.effects.finale_progress(self.now) / OPENING) } else { 0.0 }
    }

    pub fn result(&self, ui: &mut Ui, area: Rect, outcome: Outcome, out: &mut UiActions) {
        if !self.is_settled {
            return;
        }
        let (kit, palette, sizes) = (self.kit, self.kit.palette, self.kit.sizes);
        let ui = &mut column(ui, area);
        ui.set_opacity(self.result_share());
        let mood = mood(self.active, outcome);
        let (icon, accent, title_colour) = match mood {
            Mood::Win => (Icon::Star, palette.gold, palette.gold),
            Mood::Draw => (Icon::Equal, palette.teal, palette.text),
            Mood::Loss => (Icon::Flag, palette.glow, palette.muted),
        };
        if mood == Mood::Win {
            let glow =
                Shadow { offset: [0, 0], blur: 36, spread: 0, color: accent.faded(0.25).egui() };
            ui.painter().add(glow.as_shape(area, sizes.corner));
        }
        let rim = Stroke::new(1.5, accent.egui());
        ui.painter().rect(area, sizes.corner, palette.panel.egui(), rim, StrokeKind::Inside);
        let mut inner = area.shrink2(vec2(kit.layout.dialog_margin, 0.0));
        if kit.layout.has_extras {
            let centre = inner.cut_left(EMBLEM, sizes.margin).center();
            ui.painter().circle_filled(centre, EMBLEM / 2.0, accent.egui());
            let ink = if mood == Mood::Loss { palette.text } else { palette.ink };
            icon.paint(ui.painter(), centre, EMBLEM / 2.0, ink.egui());
        }
        // The title has the whole width, and the buttons stand beside the lines below it.
        let mut inner = inner.shrink2(vec2(0.0, sizes.tight));
        let size = kit.layout.pick(sizes.display, sizes.heading);
        let title = &mut column(ui, inner.cut_top(1.5 * size, 0.0));
        kit.line(title, kit.say(&self.verdict(outcome)), style::serif(size), title_colour);
        let words = self.beside_buttons(ui, inner, |ui| {
            if self.active.allows(Order::Review) {
                self.after_game_buttons(ui, mood, out);
            }
        });
        let ui = &mut column(ui, words);
        ui.spacing_mut().item_spacing.y = sizes.hairline;
        let by_race = self.race.and_then(|race| challenge::reason(self.active, race, outcome));
        let why = by_race.unwrap_or_else(|| reason(outcome, self.active.game().colours()));
        kit.text(
            ui,
            kit.say(&why),
            style::sans(kit.layout.pick(sizes.body, sizes.caption)),
            palette.text,
        );
        let rating =
            self.rating.0.map(|(it, _)| names::rating_change(text!("game-rating-change"), it));
        let changes = self.club_changes.map(str::to_owned).or(rating.map(|it| kit.say(&it)));
        let last = changes.or_else(|| names::versus_if_named(kit, self.active));
        if let Some(last) =
            last.filter(|_| ui.available_height() > kit.layout.pick(sizes.lead, sizes.body))
        {
            kit.line(ui, last, style::sans(sizes.caption), palette.muted);
        }
    }

    /// The buttons after a game, from the right. After a loss, the review is the primary one.
    fn after_game_buttons(&self, ui: &mut Ui, mood: Mood, out: &mut UiActions) {
        let (active, has_lost) = (self.active, mood == Mood::Loss);
        let may_replay = active.allows(Order::Rematch { swap: false });
        let button = |name: Text| self.kit.button(&name).small();
        let is_challenge = active.details().challenge.is_some();
        let is_review_next = has_lost && may_replay && !is_challenge;
        let review = button(text!("review"));
        let has_room = is_review_next && ui.available_width() > ROOM_FOR_WORDS;
        let review = if has_room { review.icon(Icon::Chart) } else { review.short(Icon::Chart) };
        if review.primary(is_review_next).pressed(ui) {
            out.run(active.command(Order::Review));
        }
        if is_challenge || !may_replay {
            let has_failed = is_challenge && !fangyuan_learn::is_met(active);
            for entry in self.kit.entries(Slot::AfterGame) {
                entry.show(ui, self.kit, out, |button, _| button.small().primary(!has_failed));
            }
            if has_failed && button(text!("exercise-wrong")).primary(true).pressed(ui) {
                out.run(active.command(Order::Rematch { swap: false }));
            }
            return;
        }
        let (next, players) =
            (next_game(active, self.rating.0.map(|(_, suited)| suited)), active.players());
        if players.first != players.second
            && button(text!("swap-sides")).only(Icon::Swap).pressed(ui)
        {
            out.run(active.command(Order::Rematch { swap: true }));
        }
        let rematch = button(text!("rematch"));
        if (if next.is_some() { rematch.short(Icon::Reset) } else { rematch.icon(Icon::Reset) })
            .primary(next.is_none() && !has_lost)
            .pressed(ui)
        {
            out.run(active.command(Order::Rematch { swap: false }));
        }
        if let Some((rival, session)) = next {
            let name = text!("next-rival", name = seats::player_name(self.kit, "", rival));
            if button(name).primary(!has_lost).pressed(ui) {
                out.run(begin(session, Mode::Play));
            }
        }
    }
}
