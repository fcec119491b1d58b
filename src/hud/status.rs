//! The strip above the board: whose turn it is, what has just happened, and at last the result.

use bevy_egui::egui::{FontId, Rect, Stroke, StrokeKind, Ui, vec2};
use fangyuan_coach::Holding;
use fangyuan_content::Rgb;
use fangyuan_rules::{
    Action, BySide, Colour, Ending, Error, Flaw, GameEvent, Outcome, Point, Side, Task, Text, text,
};
use fangyuan_session::{Player, Step};
use fangyuan_table::{Mode, Order, Pause};

use super::{bonus, names, seats};
use crate::board::Effects;
use crate::game::levels::next_level;
use crate::game::lifecycle::begin;
use crate::game::{ActiveGame, CoachPanel, Hint, Selection, hover};
use crate::ui::layout::{column, row_from_right};
use crate::ui::paint::paint_glyphs;
use crate::ui::{Cut, Icon, Paint, Slot, UiActions, UiKit, UiTheme, style};

const HEIGHT: f32 = 76.0;
/// A callout of more bytes than this gets a wider card.
const LONG_CALLOUT: usize = 100;

pub struct Status<'a> {
    pub kit: &'a UiKit<'a>,
    pub active: &'a ActiveGame,
    pub selection: &'a Selection,
    pub hint: &'a Hint,
    pub focus: Option<Point>,
    /// Whether the last action's animation has finished.
    pub is_settled: bool,
    /// Why the game is not on disk.
    pub unsaved: Option<Error>,
    pub effects: &'a Effects,
    pub tips: &'a [Text],
    pub coach: &'a CoachPanel,
    /// The removals that each side has earned, while a Fangqi board is being filled.
    pub holdings: Option<&'a BySide<Holding>>,
    pub marks_patterns: bool,
}

pub struct Callout {
    icon: Icon,
    pub colour: Rgb,
    pub title: Text,
    pub text: Text,
}

pub fn verdict(outcome: Outcome, colours: BySide<Colour>) -> Text {
    outcome.winner.map_or(text!("draw"), |side| text!("wins", colour = colours[side]))
}

/// How the game ended.
pub fn reason(outcome: Outcome, colours: BySide<Colour>) -> Text {
    let winner = outcome.winner.unwrap_or(Side::First);
    outcome.ending.text().with("winner", colours[winner]).with("loser", colours[!winner])
}

impl Status<'_> {
    fn your_side(&self) -> Option<Side> {
        let side = names::your_side(self.active.players(), self.active.details());
        side.filter(|_| self.active.mode() != Mode::Review)
    }

    /// The result, as the people at the screen would say it.
    pub fn verdict(&self, outcome: Outcome) -> Text {
        let verdict = match self.your_side().zip(outcome.winner) {
            Some((you, winner)) if you == winner => text!("you-win"),
            Some(_) => text!("you-lose"),
            None => verdict(outcome, self.active.game().colours()),
        };
        match outcome.ending {
            Ending::Checkmate => text!("by-mate", verdict = verdict),
            _ => verdict,
        }
    }

    pub fn show(&self, ui: &mut Ui, mut area: Rect, out: &mut UiActions) {
        area.max.y -= 6.0;
        match self.active.outcome() {
            Some(outcome) if self.is_settled => return self.result(ui, area, outcome, out),
            Some(_) => return,
            None => {}
        }
        if let CoachPanel::Offer { title, why } = self.coach {
            return self.offer(ui, area, [title.clone(), why.text()], out);
        }
        area = self.beside_buttons(ui, area, |ui| self.buttons(ui, out));
        if let Some(callout) = self.callout() {
            if bonus::is_bonus(&callout) && self.kit.layout.has_extras {
                return bonus::show(ui, self.kit, area, &callout);
            }
            if self.kit.layout.is_column {
                return self.card(ui, area, &callout);
            }
            let is_long = self.kit.say(&callout.text).len() > LONG_CALLOUT;
            let width =
                if is_long { area.width() * 0.66 } else { (area.width() * 0.56).min(480.0) };
            self.card(ui, area.cut_right(width, self.kit.sizes.gap), &callout);
        }
        let [heading, advice] = self.task();
        let ui = &mut column(ui, area.translate(vec2(0.0, 8.0)));
        ui.spacing_mut().item_spacing.y = 4.0;
        self.kit.line(
            ui,
            self.kit.say(&heading),
            style::bold(self.kit.sizes.name + 2.0),
            self.kit.palette.text,
        );
        self.kit.text(
            ui,
            self.kit.capitalised(&advice),
            style::sans(self.kit.sizes.body),
            self.kit.palette.muted,
        );
    }

    /// Lays out buttons at the right of `area`, or at its bottom if narrow, and returns the rest.
    pub(super) fn beside_buttons(
        &self,
        ui: &mut Ui,
        area: Rect,
        buttons: impl FnOnce(&mut Ui),
    ) -> Rect {
        let foot = area.with_min_y(area.max.y - self.kit.layout.target).translate(vec2(0.0, -8.0));
        let mut row = row_from_right(ui, self.kit.layout.pick(area, foot));
        row.spacing_mut().item_spacing.x = 6.0;
        buttons(&mut row);
        match row.cursor().max.x {
            end if end < area.max.x && self.kit.layout.is_column => area.with_max_y(foot.min.y),
            end => area.with_max_x(end),
        }
    }

    /// The strip's height. A narrow one has room for a long warning, or for an offer's buttons, so
    /// that the board does not jump when they come.
    pub fn height(&self) -> f32 {
        let is_tall = self.kit.layout.is_column && self.active.mode() == Mode::Play;
        HEIGHT + if is_tall { self.kit.layout.target } else { 0.0 }
    }

    /// One line, upside down, for the side that sits across the table.
    pub fn show_across(&self, ui: &Ui, area: Rect, side: Side) {
        let (kit, game) = (self.kit, self.active.game());
        let heading = match self.active.outcome() {
            Some(outcome) => verdict(outcome, game.colours()),
            None => self.task()[0].clone(),
        };
        let score =
            game.score().map(|score| format!("{} : {}", score.points[side], score.points[!side]));
        let parts: Vec<_> = [kit.say(&heading)]
            .into_iter()
            .chain(score)
            .chain(self.active.time_left(side).map(seats::clock_text))
            .collect();
        let pill = Rect::from_center_size(area.center(), vec2(420.0, area.height() - 6.0));
        kit.card(ui, pill, self.active.is_to_act(side));
        paint_glyphs(
            ui.painter(),
            parts.join("   ·   "),
            style::bold(kit.sizes.name),
            kit.palette.text.egui(),
            pill.center(),
            true,
        );
    }

    pub fn task(&self) -> [Text; 2] {
        match self.active.pause() {
            Some(Pause::Asked) => return [text!("paused"), text!("paused-asked")],
            Some(Pause::Loaded) => return [text!("paused"), text!("paused-loaded")],
            Some(Pause::Interrupted) => return [text!("paused"), text!("paused-away")],
            Some(Pause::Judging) | None => {}
        }
        let game = self.active.game();
        let (seat, _) = self.active.to_act().expect("the game is not over");
        let colour = game.colours()[seat.side];
        let in_check = game.checks().next().is_some();
        let held = self.selection.held.and_then(|at| Some((at, game.piece_at(at)?)));
        let heading = match (self.active.awaits_person(), self.your_side()) {
            (true, Some(_)) => names::your_turn(game.task(), in_check),
            _ if in_check => text!("in-check", colour = colour),
            _ => game.task().heading().with("colour", colour),
        };
        let has_stopped = self.active.is_looking_back() && self.active.time_control().is_some();
        let advice = match held {
            _ if !self.active.awaits_person() && has_stopped => {
                text!("advice-looking-back-timed")
            }
            _ if !self.active.awaits_person() && self.active.is_looking_back() => {
                text!("advice-looking-back")
            }
            _ if !self.active.awaits_person() => text!("advice-thinking"),
            _ if self.selection.unconfirmed.is_some() => text!("advice-confirm"),
            Some((at, piece)) => {
                let mut targets: Vec<_> = game
                    .legal()
                    .into_iter()
                    .filter(|a| a.origin() == Some(at))
                    .map(Action::target)
                    .collect();
                targets.dedup();
                let held = if piece.side == seat.side {
                    text!("advice-held")
                } else {
                    text!("advice-pushing")
                };
                held.with("piece", piece.kind).with("point", at).with("moves", targets.len())
            }
            None if has_stopped => text!("advice-clocks-stopped"),
            None => game.task().advice(),
        };
        [heading, advice]
    }

    /// The buttons for actions that are not made on the board: resume, play on, pass and delegate.
    pub fn buttons(&self, ui: &mut Ui, out: &mut UiActions) {
        if !self.active.awaits_person() {
            let is_paused = self.active.pause().is_some_and(|pause| pause != Pause::Judging);
            let may_resume = is_paused && self.active.allows(Order::TogglePause);
            let resume = may_resume.then(|| (text!("resume"), Order::TogglePause));
            let play_on = self.active.is_looking_back().then(|| (text!("play-on"), Order::PlayOn));
            if let Some((name, order)) = resume.or(play_on)
                && self.kit.button(&name).icon(Icon::Play).primary(true).pressed(ui)
            {
                out.run(self.active.command(order));
            }
            return;
        }
        // A crowded board has thousands of actions, so they are listed only if one has a button.
        let game = self.active.game();
        if game.task() != Task::Decide && game.check(Action::Pass).is_err() {
            return;
        }
        for action in game.legal().into_iter().rev() {
            let text = match action {
                Action::Pass => text!("pass"),
                Action::Delegate(role) if !self.active.is_team_game() => role.name(),
                _ => continue,
            };
            if self.kit.button(&text).small().primary(action == Action::Pass).pressed(ui) {
                out.run(self.active.command(Order::Act(action)));
            }
        }
    }

    pub fn callout(&self) -> Option<Callout> {
        let (game, palette) = (self.active.game(), self.kit.palette);
        let plain = |icon, title, text| Some(Callout { icon, colour: palette.text, title, text });
        if let Some((point, why)) = self.selection.explained(game, self.focus) {
            let why =
                text!("sentence", text = hover::illegal_reason(game, self.selection.held, why));
            return plain(Icon::Cross, text!("refused-title", point = point), why);
        }
        if let Some(text) = self.hint.text(game) {
            return plain(Icon::Bulb, text!("hint"), text);
        }
        if let Some(turn) = self.active.played().last()
            && matches!(turn.step, Step::Refuse(_))
        {
            let text = text!("sentence", text = turn.description.clone());
            return plain(Icon::Cross, text!("vote-failed"), text);
        }
        if self.selection.declined {
            return plain(Icon::Cross, text!("draw-declined"), text!("draw-declined-text"));
        }
        if let Some(why) = self.coach.explanation() {
            let title = match self.coach {
                CoachPanel::Offer { title, .. } => title.clone(),
                _ => text!("warning-title"),
            };
            let (icon, colour) = (Icon::Warning, palette.amber);
            return Some(Callout { icon, colour, title, text: why.text() });
        }
        // The callout for a person's turn stays while the computer replies.
        let played = self.active.played();
        let persons = played.iter().rposition(|turn| self.active.author(turn) == Player::Person);
        let recent = &played[persons.unwrap_or(played.len().saturating_sub(1))..];
        recent.iter().rev().enumerate().find_map(|(age, turn)| {
            let colour = game.colours()[turn.side];
            let gold =
                |title, text| Some(Callout { icon: Icon::Plus, colour: palette.gold, title, text });
            if let Some(intended) = self.active.intended(played.len() - age) {
                let title = if intended == turn.notation {
                    text!("taught-same")
                } else {
                    text!("taught-other")
                };
                let text = text!("taught", intended = intended, played = &*turn.notation);
                return plain(Icon::Book, title, text);
            }
            if turn.step == Step::Act(Action::Pass) {
                return plain(
                    Icon::Warning,
                    text!("passed", colour = colour),
                    text!("passed-text"),
                );
            }
            turn.events.iter().rev().find_map(|event| match *event {
                GameEvent::Bonus if age == 0 => {
                    gold(text!("bonus"), text!("bonus-text", colour = colour))
                }
                GameEvent::RoundWon(round) if self.is_settled || age > 0 => {
                    let next = game.score()?.goals.get(usize::from(round)).copied()?;
                    gold(
                        text!("round-won", colour = colour, round = round),
                        text!("round-won-text", next = next),
                    )
                }
                GameEvent::NearMiss(ref figure, flaw)
                    if self.active.author(turn) == Player::Person =>
                {
                    let text = match flaw {
                        Flaw::StopPiece(at) => text!("miss-stop-piece", point = at),
                        Flaw::OneColour => text!("miss-one-colour"),
                        _ => text!("miss-outnumbered"),
                    };
                    plain(Icon::Warning, text!("miss", form = figure.form), text)
                }
                _ => None,
            })
        })
    }

    pub fn card(&self, ui: &mut Ui, area: Rect, callout: &Callout) {
        let UiTheme { palette, sizes, .. } = &**self.kit;
        let border = Stroke::new(
            1.0,
            if callout.colour == palette.gold { palette.gold } else { palette.glow }.egui(),
        );
        ui.painter().rect(area, sizes.corner, palette.panel.egui(), border, StrokeKind::Inside);
        let mut inner = area.shrink2(vec2(sizes.padding, 0.0));
        callout.icon.paint(
            ui.painter(),
            inner.cut_left(20.0, sizes.gap).center(),
            20.0,
            callout.colour.egui(),
        );
        let title = (self.kit.say(&callout.title), style::bold(sizes.name), callout.colour);
        self.two_lines(ui, inner, title, self.kit.capitalised(&callout.text));
    }

    pub fn result(&self, ui: &mut Ui, area: Rect, outcome: Outcome, out: &mut UiActions) {
        let (kit, colours) = (self.kit, self.active.game().colours());
        let inner = kit.card(ui, area, true).expand2(vec2(0.0, kit.sizes.padding));
        let words = self.beside_buttons(ui, inner, |ui| {
            if self.active.allows(Order::Review) {
                self.after_game_buttons(ui, outcome, out);
            }
        });
        let (title, reason) = (self.verdict(outcome), reason(outcome, colours));
        let title = (kit.say(&title), style::serif(kit.sizes.heading - 2.0), kit.palette.text);
        self.two_lines(ui, words, title, kit.say(&reason));
    }

    /// The buttons after a game, from the right. After a loss, the review is the primary one.
    fn after_game_buttons(&self, ui: &mut Ui, outcome: Outcome, out: &mut UiActions) {
        let may_replay = self.active.allows(Order::Rematch { swap: false });
        let has_lost = self.your_side().is_some_and(|you| outcome.winner == Some(!you));
        let (next, players) = (next_level(self.active), self.active.players());
        let button = |name: Text| self.kit.button(&name).small();
        if button(text!("review")).icon(Icon::Chart).primary(has_lost && may_replay).pressed(ui) {
            out.run(self.active.command(Order::Review));
        }
        if !may_replay {
            for entry in self.kit.entries(Slot::AfterGame) {
                entry.show(ui, self.kit, out, |button, _| button.small().primary(true));
            }
            return;
        }
        if players.first != players.second
            && button(text!("swap-sides")).only(Icon::Swap).pressed(ui)
        {
            out.run(self.active.command(Order::Rematch { swap: true }));
        }
        if button(text!("rematch"))
            .icon(Icon::Reset)
            .primary(next.is_none() && !has_lost)
            .pressed(ui)
        {
            out.run(self.active.command(Order::Rematch { swap: false }));
        }
        if let Some((level, session)) = next
            && button(text!("next-level", level = level.number(), name = level.name()))
                .primary(true)
                .pressed(ui)
        {
            out.run(begin(session, Mode::Play));
        }
    }

    /// A title over a line of text, in the middle of `area`. The text is smaller if it has to wrap.
    pub(super) fn two_lines(
        &self,
        ui: &mut Ui,
        area: Rect,
        title: (String, FontId, Rgb),
        text: String,
    ) {
        let UiTheme { palette, sizes, .. } = &**self.kit;
        let measure = |text: &str, font| {
            ui.painter().layout(text.to_owned(), font, palette.muted.egui(), area.width())
        };
        let wraps = measure(&text, style::sans(sizes.body)).rows.len() > 1;
        let font = style::sans(if wraps { sizes.caption } else { sizes.body });
        let height = measure(&title.0, title.1.clone()).size().y
            + measure(&text, font.clone()).size().y
            + 2.0;
        let area = Rect::from_center_size(area.center(), vec2(area.width(), height));
        let ui = &mut column(ui, area);
        ui.spacing_mut().item_spacing.y = 2.0;
        self.kit.line(ui, title.0, title.1, title.2);
        self.kit.text(ui, text, font, palette.muted);
    }
}
