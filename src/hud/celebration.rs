//! What is drawn over the whole screen for a moment: pieces in flight, and a win's confetti.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Id, LayerId, Order, Painter, Rect, Shape, Stroke, Ui, Vec2, vec2};
use fangyuan_rules::{BySide, Colour, PieceKind, Side};

use crate::board::{Boards, Effects};
use crate::ui::paint::{paint_chess_piece, paint_stone};
use crate::ui::{Paint, UiKit};

const SPARKS: u8 = 28;

pub struct Celebration<'a> {
    pub kit: &'a UiKit<'a>,
    pub effects: &'a Effects,
    pub colours: BySide<Colour>,
    /// The side of the only person playing. Their loss gets no confetti.
    pub you: Option<Side>,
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
                    let centre = arc(card.left_bottom() + vec2(30.0, -20.0));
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
        if let Some((span, outcome)) =
            self.effects.finale.filter(|(span, _)| span.start <= self.now && !self.reduced_motion)
            && outcome.winner.is_some_and(|winner| self.you != Some(!winner))
        {
            self.confetti(painter, stage, span.progress(self.now));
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
            let at = centre + heading * vec2(420.0, 250.0) * reach * (1.0 - (1.0 - t).powi(3));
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
