//! A card for each side: who plays it, and its score, stones or captures.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use fangyuan_ai::Character;
use fangyuan_rules::{
    BySide, GameEvent, PieceKind, ScorePanel, Scoreboard, Side, Stock, Text, text,
};
use fangyuan_session::{Player, Session};
use fangyuan_table::Mode;

use super::status::Status;
use super::{names, tracks};
use crate::game::team::your_side;
use crate::game::{ActiveGame, LOW_TIME};
use crate::ui::layout::column;
use crate::ui::paint::paint_stone;
use crate::ui::widgets::panels::excerpt;
use crate::ui::{Badge, CentredText, Cut, Paint, UiKit, UiTheme, speech, style};

/// Longer names are cut, since an imported file may hold one of any length.
const LONGEST_NAME: usize = 100;

/// Whether the cards have a second row, for a track or for stones.
pub fn are_tall(session: &Session) -> bool {
    session.game().score().is_some() || session.game().stock(Side::First).is_some()
}

/// The height of one side's card.
pub fn height(kit: &UiKit, session: &Session) -> f32 {
    kit.layout.pick(if are_tall(session) { 126.0 } else { 56.0 }, 42.0)
}

pub fn show(ui: &mut Ui, status: &Status, cards: BySide<Rect>) {
    let Status { kit, active: session, effects, .. } = *status;
    // The displayed score leaves out points whose animation has not finished.
    let score = session.game().score().map(|mut score| {
        Side::BOTH.into_iter().for_each(|side| {
            score.points[side] = score.points[side].saturating_sub(effects.pending_points(side))
        });
        let counted = score.rounds.iter().zip(&score.goals).take_while(|&(&side, &goal)| {
            effects.pending_points(side) == 0 || score.points[side] >= goal
        });
        score.rounds.truncate(counted.count());
        score
    });
    for side in Side::BOTH {
        // An exercise may be over before its game is, and then the other side never replies.
        let is_idle = session.mode() == Mode::Exercise && !session.awaits_person();
        let line = (session.is_to_act(side) && !is_idle).then(|| status.line());
        SeatCard { kit, session, side, score: score.as_ref(), line }.show(ui, cards[side]);
    }
}

/// The player's name, or else the kind of player.
pub fn player_name(kit: &UiKit, name: &str, player: Player) -> String {
    match player {
        _ if !name.is_empty() => excerpt(name, LONGEST_NAME),
        Player::Computer(level) => {
            kit.say(&text!("computer", level = level.number(), name = level.name()))
        }
        Player::Opponent(opponent) => kit.say(&opponent.name()),
        Player::Engine => kit.say(&text!("outside-engine")),
        Player::Person => kit.say(&text!("person")),
    }
}

/// Formats a time as minutes and seconds.
pub fn clock_text(left: Duration) -> String {
    let seconds = fangyuan_table::seconds_shown(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Draws a side's clock at the right of `area`, and shrinks `area` to exclude it.
pub fn clock(ui: &Ui, kit: &UiKit, active: &ActiveGame, side: Side, area: &mut Rect) {
    let Some(left) = active.time_left(side) else { return };
    let (palette, is_low) = (kit.palette, left <= LOW_TIME);
    let face =
        Rect::from_center_size(area.cut_right(84.0, kit.sizes.snug).center(), vec2(84.0, 40.0));
    let (fill, ink) = match active.ticking_side() == Some(side) {
        true => (if is_low { palette.amber } else { palette.text }, palette.ink),
        false => (palette.panel, palette.muted),
    };
    ui.painter().rect_filled(face, 7.0, fill.egui());
    let text = if is_low {
        kit.say(&text!("clock-low", time = clock_text(left)))
    } else {
        clock_text(left)
    };
    speech::label(
        ui,
        ("clock", side),
        &format!("{} {text}", kit.say(&active.game().colours()[side].name())),
    );
    ui.painter().centred(face.center(), text, style::bold(kit.sizes.heading), ink);
}

struct SeatCard<'a> {
    kit: &'a UiKit<'a>,
    session: &'a ActiveGame,
    side: Side,
    score: Option<&'a Scoreboard>,
    /// What is happening, if this side is to act.
    line: Option<Text>,
}

impl SeatCard<'_> {
    fn show(&self, ui: &mut Ui, area: Rect) {
        let (kit, game, side) = (self.kit, self.session.game(), self.side);
        let (is_tall, is_acting, sizes) =
            (are_tall(self.session) && !kit.layout.is_column, self.line.is_some(), kit.sizes);
        let mut inner = if is_tall {
            kit.card(ui, area, is_acting).expand2(vec2(0.0, sizes.tight))
        } else {
            area
        };
        let mut head = if is_tall { inner.cut_top(42.0, sizes.tight) } else { inner };
        let emblem = head.cut_left(42.0, sizes.gap).center();
        let ring = if is_acting { kit.palette.teal } else { kit.palette.line };
        ui.painter().circle_stroke(emblem, 20.0, Stroke::new(2.0, ring.egui()));
        let player = self.session.players()[side];
        if player.is_computer() && self.session.mode() != Mode::Exercise {
            kit.badge(ui.painter(), Badge::Player(player), emblem, 17.0);
            paint_stone(ui.painter(), kit, game.colours()[side], emblem + vec2(14.0, 14.0), 8.0);
        } else {
            paint_stone(ui.painter(), kit, game.colours()[side], emblem, 15.0);
        }
        if let Some(score) = self.score {
            // A won game keeps showing its last round's goal, even while the points are still
            // animating.
            let end = game.outcome().and_then(|end| end.winner).and_then(|_| game.score());
            let last = end.map_or(usize::MAX, |end| end.rounds.len().saturating_sub(1));
            let round = score.rounds.len().min(last);
            let goal = score.goals.get(round).or(score.goals.last()).copied().unwrap_or(0);
            let of = text!("score-of", goal = goal);
            self.figure(ui, &mut head, score.points[side], &of, score.points[side] > 0);
            match self.session.setup().kind.profile().score_panel {
                _ if !is_tall => {}
                ScorePanel::Track => {
                    tracks::marker(ui, kit, inner, score, side, game.colours()[side])
                }
                ScorePanel::Diamonds => tracks::diamonds(ui, kit, inner, score.points[side], goal),
            }
        } else if let Some(stock) = game.stock(side) {
            let total = u32::from(stock.in_hand + stock.on_board);
            self.figure(ui, &mut head, total, &text!("stones", stones = total), false);
            if is_tall {
                self.stones(ui, inner, stock);
            }
        }
        clock(ui, kit, self.session, side, &mut head);
        if !are_tall(self.session) {
            self.captures(ui, head.cut_right(0.36 * head.width(), 0.0));
        }

        let (players, details) = (self.session.players(), self.session.details());
        let colour = kit.say(&game.colours()[side].name());
        // Two people without names go by their colours.
        let is_nameless = players[side] == Player::Person
            && details.name(side).is_empty()
            && your_side(players, details).is_none();
        let (name, rest) = match is_nameless {
            true => (colour, String::new()),
            false => (names::sides(kit, players, details)[side].clone(), colour),
        };
        // On a phone, a clock leaves no room for an opponent's style.
        let has_room = kit.layout.has_extras || self.session.time_control().is_none();
        let rest = match player {
            Player::Opponent(it) if has_room => {
                kit.capitalised(&Character::LADDER[it.rung()].style.text())
            }
            _ => rest,
        };
        // On a phone the strip below says what is happening.
        let (line, ink) = self
            .line
            .as_ref()
            .filter(|_| !kit.layout.is_column)
            .map_or((rest, kit.palette.muted), |line| (kit.say(line), kit.palette.teal));
        let height = if line.is_empty() { sizes.lead } else { 2.0 * sizes.lead };
        let ui = &mut column(ui, Rect::from_center_size(head.center(), vec2(head.width(), height)));
        ui.spacing_mut().item_spacing.y = sizes.hairline;
        kit.line(ui, name, style::bold(sizes.name), kit.palette.text);
        kit.line(ui, line, style::sans(sizes.body), ink);
    }

    /// A large number at the right, with a few words after it.
    fn figure(&self, ui: &Ui, head: &mut Rect, number: u32, after: &Text, is_gold: bool) {
        let UiTheme { palette, sizes, .. } = &**self.kit;
        let words = self.kit.say(after);
        let colour = self.kit.say(&self.session.game().colours()[self.side].name());
        speech::label(ui, ("figure", self.side), &format!("{colour} {number} {words}"));
        let words = ui.painter().text(
            head.right_bottom() - vec2(0.0, 6.0),
            Align2::RIGHT_BOTTOM,
            words,
            style::sans(sizes.body),
            palette.muted.egui(),
        );
        let colour = if is_gold { palette.gold } else { palette.text }.egui();
        let number = ui.painter().text(
            pos2(words.min.x - 7.0, head.center().y),
            Align2::RIGHT_CENTER,
            number,
            style::bold(self.kit.layout.pick(sizes.score, sizes.title)),
            colour,
        );
        head.max.x = number.min.x - 14.0;
    }

    /// The stones in hand, and what the count of stones means.
    fn stones(&self, ui: &mut Ui, mut area: Rect, stock: Stock) {
        let (kit, colour) = (self.kit, self.session.game().colours()[self.side]);
        let foot = area.cut_bottom(kit.sizes.padding, 0.0);
        let total = stock.in_hand + stock.on_board;
        let pitch = ((area.width() - 22.0) / f32::from(total.max(2) - 1)).min(26.0);
        for index in 0..total {
            let centre = area.left_center() + vec2(11.0 + pitch * f32::from(index), 0.0);
            if index < stock.in_hand {
                paint_stone(ui.painter(), kit, colour, centre, 11.0);
            } else {
                ui.painter().circle_stroke(centre, 3.5, Stroke::new(1.2, kit.palette.muted.egui()));
            }
        }
        // Flying is mentioned only once it is near.
        let line = match stock.flies_with.filter(|&most| stock.in_hand == 0 && total <= most + 2) {
            Some(most) if total <= most => text!("flying"),
            Some(most) => text!("flies-with", stones = most),
            None => text!("stock", hand = stock.in_hand, board = stock.on_board),
        };
        kit.footnote(&mut column(ui, foot), kit.say(&line));
    }

    /// The pieces that the side has captured.
    fn captures(&self, ui: &Ui, area: Rect) {
        let events = self.session.played().iter().flat_map(|turn| &turn.events);
        let mut taken: Vec<_> = (events.filter_map(|event| match event {
            GameEvent::Removed(_, piece) if piece.side != self.side => Some(piece.kind),
            _ => None,
        }))
        .filter_map(|kind| if let PieceKind::Chess(piece) = kind { Some(piece) } else { None })
        .collect();
        taken.sort_by_key(|&piece| std::cmp::Reverse(piece as u8));
        let pitch = ((area.width() - 16.0) / taken.len() as f32).min(17.0);
        for (index, piece) in (0_u8..).zip(taken) {
            let centre = area.right_center() - vec2(8.0 + pitch * f32::from(index), 0.0);
            ui.painter().centred(
                centre,
                fangyuan_content::fonts::chessman(piece).0,
                style::chess(self.kit.sizes.lead),
                self.kit.palette.muted,
            );
        }
    }
}
