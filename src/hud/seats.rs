//! A card for each side: who plays it, and its score, stones or captures.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use fangyuan_rules::{
    BySide, GameEvent, PieceKind, ScorePanel, Scoreboard, Side, Stock, Text, text,
};
use fangyuan_session::{Player, Session};

use super::{names, tracks};
use crate::board::Effects;
use crate::game::{ActiveGame, LOW_TIME};
use crate::ui::layout::column;
use crate::ui::paint::paint_stone;
use crate::ui::widgets::panels::excerpt;
use crate::ui::{CentredText, Cut, Paint, UiKit, UiTheme, speech, style};

/// Longer names are cut, since an imported file may hold one of any length.
const LONGEST_NAME: usize = 100;

/// Whether the cards have a second row, for a track or for stones.
fn are_tall(session: &Session) -> bool {
    session.game().score().is_some() || session.game().stock(Side::First).is_some()
}

pub fn height(session: &Session, kit: &UiKit) -> f32 {
    if are_tall(session) {
        2.0 * 136.0 + kit.sizes.gap
    } else if session.time_control().is_some() {
        98.0
    } else {
        84.0
    }
}

/// Returns where each side's card is.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    session: &ActiveGame,
    effects: &Effects,
    mut area: Rect,
) -> BySide<Rect> {
    let gap = kit.sizes.gap;
    let first = match are_tall(session) {
        true => area.cut_top((area.height() - gap) / 2.0, gap),
        false => area.cut_left((area.width() - gap) / 2.0, gap),
    };
    let cards = BySide::new(first, area);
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
        SeatCard { kit, session, side, score: score.as_ref() }.show(ui, cards[side]);
    }
    cards
}

/// The player's name, or else the kind of player.
pub fn player_name(kit: &UiKit, name: &str, player: Player) -> String {
    match player {
        _ if !name.is_empty() => excerpt(name, LONGEST_NAME),
        Player::Computer(level) => {
            kit.say(&text!("computer", level = level.number(), name = level.name()))
        }
        Player::Engine => kit.say(&text!("outside-engine")),
        _ => kit.say(&text!("person")),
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
    let face = Rect::from_center_size(area.cut_right(78.0, 16.0).center(), vec2(78.0, 34.0));
    let (fill, ink) = match active.ticking_side() == Some(side) {
        true => (if is_low { palette.amber } else { palette.text }, palette.ink),
        false => (palette.raised, palette.muted),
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
    ui.painter().centred(face.center(), text, style::bold(22.0), ink);
}

struct SeatCard<'a> {
    kit: &'a UiKit<'a>,
    session: &'a ActiveGame,
    side: Side,
    score: Option<&'a Scoreboard>,
}

impl SeatCard<'_> {
    fn show(&self, ui: &mut Ui, area: Rect) {
        let (kit, game, side) = (self.kit, self.session.game(), self.side);
        let mut inner = kit.card(ui, area, self.session.is_to_act(side)).expand2(vec2(0.0, 4.0));
        let mut head = inner.cut_top(42.0, 0.0);
        paint_stone(
            ui.painter(),
            kit,
            game.colours()[side],
            head.cut_left(32.0, kit.sizes.gap).center(),
            16.0,
        );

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
                ScorePanel::Track => {
                    tracks::marker(ui, kit, inner, score, side, game.colours()[side])
                }
                ScorePanel::Diamonds => tracks::diamonds(ui, kit, inner, score.points[side], goal),
            }
        } else if let Some(stock) = game.stock(side) {
            let total = u32::from(stock.in_hand + stock.on_board);
            self.figure(ui, &mut head, total, &text!("stones", stones = total), false);
            self.stones(ui, inner, stock);
        } else {
            let mut tray = inner.with_max_y(area.max.y - 8.0);
            clock(ui, kit, self.session, side, &mut tray);
            self.captures(ui, tray);
        }
        if are_tall(self.session) {
            clock(ui, kit, self.session, side, &mut head);
        }
        let who = &names::sides(kit, self.session.players(), self.session.details())[side];
        let ui = &mut column(ui, head.with_max_x(head.max.x + 10.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        kit.line(
            ui,
            kit.say(&game.colours()[side].name()),
            style::bold(kit.sizes.name),
            kit.palette.text,
        );
        kit.line(ui, who, style::sans(kit.sizes.caption), kit.palette.muted);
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
            style::bold(38.0),
            colour,
        );
        head.max.x = number.min.x - 14.0;
    }

    /// The stones in hand, and what the count of stones means.
    fn stones(&self, ui: &mut Ui, mut area: Rect, stock: Stock) {
        let (kit, colour) = (self.kit, self.session.game().colours()[self.side]);
        let foot = area.cut_bottom(if stock.flies_with.is_some() { 34.0 } else { 16.0 }, 0.0);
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
        let counts = kit.say(&text!("stock", hand = stock.in_hand, board = stock.on_board));
        let flying = stock.flies_with.map(|most| {
            kit.say(&if total <= most && stock.in_hand == 0 {
                text!("flying")
            } else {
                text!("flies-with", stones = most)
            })
        });
        kit.footnote(
            &mut column(ui, foot),
            [counts].into_iter().chain(flying).collect::<Vec<_>>().join("\n"),
        );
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
            let centre = area.left_center() + vec2(8.0 + pitch * f32::from(index), 4.0);
            ui.painter().centred(
                centre,
                fangyuan_content::fonts::chessman(piece).0,
                style::chess(19.0),
                self.kit.palette.muted,
            );
        }
    }
}
