//! What is drawn over the whole screen for a moment: pieces in flight, a win's confetti,
//! and the dusk of a loss.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Id, LayerId, Order, Painter, Rect, Shape, Stroke, Ui, Vec2, vec2};
use fangyuan_rules::{BySide, Colour, PieceKind};

use crate::board::{Boards, Effects, Mood};
use crate::ui::paint::{paint_chess_piece, paint_fade, paint_stone};
use crate::ui::{Paint, UiKit};

const SPARKS: u8 = 28;

pub struct Celebration<'a> {
    pub kit: &'a UiKit<'a>,
    pub effects: &'a Effects,
    pub colours: BySide<Colour>,
    pub now: f64,
    pub reduced_motion: bool,
}

impl Celebration<'_> {
    /// `cards` are the areas of the sides' cards, and `stage` is that of the main board.
    pub fn show(&self, ui: &Ui, boards: &Boards, cards: BySide<Rect>, stage: Rect) {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::new("flourish")));
        for flight in self.effects.flights.iter().filter(|flight| flight.span.start <= self.now) {
            let Some((from, size)) = boards.on_screen(flight.from) else { continue };
            let (t, card, colour) =
                (flight.span.eased(self.now), cards[flight.to], self.colours[flight.piece.side]);
            let arc = |to| from.lerp(to, t) - vec2(0.0, 70.0 * (PI * t).sin());
            let size = size + (26.0 - size) * t;
            match flight.piece.kind {
                PieceKind::Chess(piece) => {
                    let centre = arc(card.center());
                    paint_chess_piece(&painter, self.kit, colour, piece, centre, size);
                }
                _ => {
                    let centre = arc(card.right_top() + vec2(-62.0, 34.0));
                    painter.circle_filled(
                        centre,
                        0.5 * size + 3.0,
                        self.kit.board_colours.gold.egui(),
                    );
                    paint_stone(&painter, self.kit, colour, centre, 0.46 * size);
                }
            }
        }
        let Some(finale) = self.effects.finale.filter(|_| !self.reduced_motion) else { return };
        let t = finale.span.progress(self.now);
        match finale.mood {
            Mood::Win if t > 0.0 => self.confetti(painter, stage, t),
            Mood::Loss => {
                let dusk = self.kit.board_colours.ink.faded(0.7 * (PI * t).sin());
                let area = ui.max_rect().with_min_y(stage.min.y);
                // The fade runs upwards from the foot of the window.
                paint_fade(
                    &painter,
                    Rect { min: area.left_bottom(), max: area.right_top() },
                    dusk.egui(),
                );
            }
            _ => {}
        }
    }

    fn confetti(&self, mut painter: Painter, stage: Rect, t: f32) {
        let (board_colours, centre) = (self.kit.board_colours, stage.center());
        painter.set_opacity((8.0 * t).min(5.0 * (1.0 - t)).min(1.0));
        for spark in 0..SPARKS {
            let (heading, reach) = (
                Vec2::angled(TAU * f32::from(spark) / f32::from(SPARKS)),
                0.55 + 0.15 * f32::from(spark * 7 % 4),
            );
            let at = centre
                + heading * stage.size() * 0.55 * reach * (1.0 - (1.0 - t).powi(6))
                + vec2(0.0, 120.0 * t * t);
            let diamond = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]
                .map(|corner| at + corner * 13.0 * reach);
            painter.add(Shape::convex_polygon(
                diamond.into(),
                board_colours.gold.egui(),
                Stroke::new(1.5, board_colours.ink.egui()),
            ));
        }
    }
}
