//! A position at a glance.

use bevy_egui::egui::{Painter, Rect, Stroke, Vec2, vec2};
use fangyuan_rules::{Grid, PieceKind, Point};

use crate::board::model::state::BoardState;
use crate::ui::paint::paint_chess_piece;
use crate::ui::{CentredText, Paint, UiTheme, style};

/// Draws a board as large as fits in `area`. Returns where it has put each point, and their
/// spacing.
pub fn paint(
    painter: &Painter,
    theme: &UiTheme,
    state: &BoardState,
    area: Rect,
) -> (impl Fn(Point) -> bevy_egui::egui::Pos2 + use<>, f32) {
    let (board_colours, unit, size) =
        (&theme.board_colours, state.unit(), vec2(state.size().x, state.size().y));
    let span = size - Vec2::splat(1.0 - 1.3 * unit);
    let pitch = (area.size() / span).min_elem();
    let place = move |at: Point| {
        area.center()
            + (vec2(at.file().into(), at.rank().into()) - size / 2.0 + Vec2::splat(0.5))
                * vec2(pitch, -pitch)
    };
    painter.rect_filled(
        Rect::from_center_size(area.center(), span * pitch),
        4.0,
        board_colours.kaya.egui(),
    );
    match &state.layout.grid {
        Grid::Lines(lines) => {
            let stroke = Stroke::new((pitch / 24.0).max(0.5), board_colours.print.egui());
            lines
                .iter()
                .for_each(|&(from, to)| _ = painter.line_segment([place(from), place(to)], stroke));
        }
        Grid::Squares => {
            for &at in &state.layout.points {
                let wood = if (at.file() + at.rank()) % 2 == 0 {
                    board_colours.walnut
                } else {
                    board_colours.maple
                };
                painter.rect_filled(
                    Rect::from_center_size(place(at), Vec2::splat(pitch)),
                    0.0,
                    wood.egui(),
                );
            }
        }
    }
    for (&at, piece) in &state.pieces {
        let (centre, colour) = (place(at), state.colours[piece.side]);
        match piece.kind {
            PieceKind::Chess(piece) => {
                paint_chess_piece(painter, theme, colour, piece, centre, pitch)
            }
            _ => {
                _ = painter.circle(
                    centre,
                    0.44 * unit * pitch,
                    board_colours.body(colour).egui(),
                    Stroke::new(0.5, board_colours.ink.egui()),
                )
            }
        }
        if let (PieceKind::Number(number), 14.0..) = (piece.kind, pitch) {
            painter.centred(
                centre,
                number,
                style::bold((0.55 * pitch).round()),
                board_colours.shell,
            );
        }
    }
    (place, pitch * unit)
}
