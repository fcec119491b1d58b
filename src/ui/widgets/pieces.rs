//! Pieces to choose from.

use bevy_egui::egui::{Rect, Sense, Ui, accesskit, vec2};
use fangyuan_rules::{Colour, PieceKind, text};

use super::UiKit;
use crate::ui::paint::{CentredText, paint_chess_piece, paint_stone};
use crate::ui::theme::Paint;
use crate::ui::{speech, style};

impl UiKit<'_> {
    /// A tile for each kind, across an area. Returns the one pressed.
    pub fn piece_tiles(
        &self,
        ui: &Ui,
        area: Rect,
        colour: Colour,
        kinds: &[PieceKind],
        chosen: Option<PieceKind>,
    ) -> Option<PieceKind> {
        let pitch = (area.width() / kinds.len() as f32).min(1.5 * area.height());
        let tiles = kinds.iter().enumerate().map(|(index, &kind)| {
            let tile = Rect::from_min_size(
                area.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch, area.height()),
            );
            let (ground, inset) = if chosen == Some(kind) {
                (self.board_colours.teal, 0.0)
            } else {
                (self.board_colours.maple, 3.0)
            };
            let (name, size) = (
                self.say(&text!("coloured-piece", colour = colour, piece = kind)),
                tile.size().min_elem() - 8.0,
            );
            ui.painter().rect_filled(tile.shrink(inset), 8.0, ground.egui());
            match kind {
                PieceKind::Chess(piece) => {
                    paint_chess_piece(ui.painter(), self, colour, piece, tile.center(), size)
                }
                _ => paint_stone(ui.painter(), self, colour, tile.center(), 0.44 * size),
            }
            if let PieceKind::Number(number) = kind {
                ui.painter().centred(
                    tile.center(),
                    number,
                    style::bold(self.sizes.body),
                    self.board_colours.shell,
                );
            }
            let response = ui.interact(tile, ui.id().with(&name), Sense::click());
            let response = self.respond(ui, response, 8.0, &name);
            speech::set_state(&response, accesskit::Role::RadioButton, chosen == Some(kind));
            response.clicked().then_some(kind)
        });
        tiles.fold(None, Option::or)
    }
}
