//! The layout for a newcomer: the boards, without their controls.

use bevy_egui::egui::Ui;

use super::layout::BoardLayout;
use super::views::Boards;
use crate::ui::paint::paint_around;
use crate::ui::{Cut, Paint, UiActions, UiKit, page};

const SIDE_WIDTH: f32 = 372.0;

impl BoardLayout {
    /// Like [`BoardLayout::full`]. A ring keeps the flat board beside it, on which nothing is
    /// hidden.
    pub fn simple(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        _: &mut UiActions,
        [strip, above, below]: [f32; 3],
    ) -> Self {
        let ([bar, mut large], gap) = (page::frame(ui, kit), kit.sizes.gap);
        let mut side = large.cut_right(SIDE_WIDTH, kit.sizes.padding);
        let (strip, above) = (large.cut_top(strip, 0.0), side.cut_top(above, gap));
        if !boards.arrangement.is_solid() {
            ui.painter().rect_filled(ui.max_rect(), 0.0, kit.palette.ink.egui());
            boards.flat(ui, kit, large);
            return Self { bar, strip, large, above, below: side };
        }
        if boards.surface().spread > 0.0 {
            paint_around(ui.painter(), ui.max_rect(), large, kit.palette.ink.egui());
        }
        boards.solid(ui, kit, large);
        if boards.surface().topology.wraps() {
            let card = side.cut_top((side.height() - below).min(SIDE_WIDTH), gap);
            kit.card(ui, card, false);
            boards.flat(ui, kit, card.shrink(10.0));
        }
        Self { bar, strip, large, above, below: side }
    }
}
