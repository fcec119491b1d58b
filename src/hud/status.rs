//! Whose turn it is, and the strip above the board, which is empty until something needs saying.

use bevy_egui::egui::{FontId, Rect, Ui, vec2};
use fangyuan_coach::Holding;
use fangyuan_content::Rgb;
use fangyuan_learn::Race;
use fangyuan_rules::{Action, BySide, Error, GameEvent, Point, Side, Task, Text, text};
use fangyuan_session::Player;
use fangyuan_table::{Actor, Mode, Order, Pause};

use super::callout::Callout;
use super::{names, result, seats};
use crate::board::{Boards, Effects};
use crate::game::explanation::PointedSentences;
use crate::game::team::your_side;
use crate::game::{ActiveGame, CoachPanel, GameCommand, Hint, RatingChange, Selection, marks};
use crate::ui::layout::{column, row_from_right};
use crate::ui::paint::paint_glyphs;
use crate::ui::{Cut, Icon, Paint, UiActions, UiKit, UiTheme, style};

const HEIGHT: f32 = 70.0;
const PHONE_HEIGHT: f32 = 106.0;

pub struct Status<'a> {
    pub kit: &'a UiKit<'a>,
    pub active: &'a ActiveGame,
    pub selection: &'a Selection,
    pub hint: &'a Hint,
    pub race: Option<&'a Race>,
    pub rating: &'a RatingChange,
    pub club_changes: Option<&'a str>,
    pub focus: Option<Point>,
    /// Whether the last action's animation has finished.
    pub is_settled: bool,
    pub now: f64,
    /// Why the game is not on disk.
    pub unsaved: Option<Error>,
    pub effects: &'a Effects,
    pub tips: &'a [Text],
    pub coach: &'a CoachPanel,
    pub pointed: &'a PointedSentences,
    /// The removals that each side has earned, while a Fangqi board is being filled.
    pub holdings: Option<&'a BySide<Holding>>,
    pub marks_patterns: bool,
}

impl Status<'_> {
    pub(super) fn your_side(&self) -> Option<Side> {
        let side = your_side(self.active.players(), self.active.details());
        side.filter(|_| self.active.mode() != Mode::Review && self.active.remote().is_empty())
    }

    /// On a phone, returns the row at the foot of `area`, if nothing here needs it.
    pub fn show(
        &self,
        ui: &mut Ui,
        boards: &Boards,
        mut area: Rect,
        out: &mut UiActions,
    ) -> Option<Rect> {
        let is_phone = self.kit.layout.is_column;
        area.max.y -= self.kit.layout.pick(self.kit.sizes.tight, 0.0);
        if let Some(outcome) = self.active.outcome() {
            self.result(ui, area, outcome, out);
            return None;
        }
        self.light_coach(ui, area, out);
        if let CoachPanel::Offer { title, why } = self.coach {
            // The rest of the reason is for the review, where its moves can be played through.
            self.offer(ui, area, [title.clone(), why.claim().text.clone()], out);
            return None;
        }
        let mut words = self.beside_buttons(ui, area, |ui| self.buttons(ui, out));
        // A glued board's side column has no room for a tip, and neither has a phone.
        let tip = self.tips.first().filter(|_| is_phone || boards.surface().topology.wraps());
        let callout = self.callout().or_else(|| tip.map(|tip| Callout::tip(self.kit, tip)));
        let has_room = callout.is_none() || area.height() > 2.0 * HEIGHT;
        let foot = (is_phone && words == area && has_room)
            .then(|| words.cut_bottom(self.kit.layout.target, self.kit.sizes.tight));
        match callout {
            Some(callout) => self.show_callout(ui, boards, words, &callout),
            // A phone's cards have no room for advice, and a button needs its reason beside it.
            None if is_phone || words != area || self.is_waiting_on_purpose() => {
                let ([heading, advice], kit) = (self.task(), self.kit);
                let title = (kit.say(&heading), style::bold(kit.sizes.name), kit.palette.text);
                self.two_lines(ui, words, title, kit.capitalised(&advice));
            }
            None => {}
        }
        foot
    }

    /// Whether the game stands still until the player confirms a move, or comes back to the present.
    fn is_waiting_on_purpose(&self) -> bool {
        let has_stopped = self.active.is_looking_back() && self.active.time_control().is_some();
        has_stopped || self.selection.unconfirmed.is_some()
    }

    /// The line on the card of whoever is to act.
    pub fn line(&self) -> Text {
        match self.active.to_act() {
            _ if self.active.pause().is_some_and(|pause| pause != Pause::Judging) => {
                text!("paused")
            }
            _ if matches!(self.coach, CoachPanel::Offer { .. }) => text!("waiting-for-you"),
            _ if self.is_bonus() => text!("bonus"),
            Some((_, player)) if player != Player::Person && !self.active.is_looking_back() => {
                text!("thinking")
            }
            _ => self.task()[0].clone(),
        }
    }

    /// Whether the side to act has just scored, and acts again.
    pub(super) fn is_bonus(&self) -> bool {
        let last = self.active.played().last().filter(|_| self.active.outcome().is_none());
        last.is_some_and(|turn| turn.events.contains(&GameEvent::Bonus))
    }

    /// Lays out buttons at the right of `area`, or at its bottom if narrow, and returns the rest.
    pub(super) fn beside_buttons(
        &self,
        ui: &mut Ui,
        area: Rect,
        buttons: impl FnOnce(&mut Ui),
    ) -> Rect {
        let foot = area.with_min_y(area.max.y - self.kit.layout.target);
        let mut row = row_from_right(ui, self.kit.layout.pick(area, foot));
        row.spacing_mut().item_spacing.x = self.kit.sizes.tight;
        buttons(&mut row);
        match row.cursor().max.x {
            end if end < area.max.x && self.kit.layout.is_column => area.with_max_y(foot.min.y),
            end if end < area.max.x => area.with_max_x(end - self.kit.sizes.snug),
            _ => area,
        }
    }

    /// The strip's height. On a phone it has a row of buttons too.
    pub fn height(&self) -> f32 {
        let usual = self.kit.layout.pick(HEIGHT, PHONE_HEIGHT);
        usual + (result::HEIGHT - usual).max(0.0) * self.result_share()
    }

    /// One line, upside down, for the side that sits across the table.
    pub fn show_across(&self, ui: &Ui, area: Rect, side: Side) {
        let (kit, game) = (self.kit, self.active.game());
        let heading = match self.active.outcome() {
            Some(outcome) => result::verdict(outcome, game.colours()),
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
            _ if self.active.awaits_remote() => text!("advice-phone"),
            _ if !self.active.awaits_person() => text!("advice-thinking"),
            _ if self.selection.unconfirmed.is_some() => text!("advice-confirm"),
            Some((at, piece)) => {
                let targets = marks::targets(game, Some(at));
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
            // A phone has no cards of the roles, on which a hand could be raised.
            for hand in self.active.hands().into_iter().filter(|_| self.kit.layout.is_column) {
                if let Action::RaiseHand(role) = hand
                    && self
                        .kit
                        .button(&text!("raise-hand", role = role))
                        .only(Icon::Palm)
                        .pressed(ui)
                {
                    let by = Actor::Person(self.active.game().seat_for(hand));
                    out.run(GameCommand { by, order: Order::RaiseHand(role) });
                }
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
                Action::Delegate(role)
                    if !self.active.is_team_game() || self.kit.layout.is_column =>
                {
                    role.name()
                }
                _ => continue,
            };
            if self.kit.button(&text).small().primary(action == Action::Pass).pressed(ui) {
                out.run(self.active.command(Order::Act(action)));
            }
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
        ui.spacing_mut().item_spacing.y = self.kit.sizes.hairline;
        self.kit.line(ui, title.0, title.1, title.2);
        self.kit.text(ui, text, font, palette.muted);
    }
}
