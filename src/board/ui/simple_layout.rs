//! The layout for a newcomer: the boards, without their controls.

use bevy_egui::egui::Ui;

use super::layout::{BoardLayout, Needs};
use super::views::Boards;
use crate::ui::{Cut, UiActions, UiKit, page};

const SIDE_WIDTH: f32 = 372.0;

impl BoardLayout {
    /// Like [`BoardLayout::full`], with all the room that is left in `below`.
    pub fn simple(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        _: &mut UiActions,
        needs: Needs,
    ) -> Self {
        let ([bar, mut large], gap) = (page::frame(ui, kit), kit.sizes.gap);
        let mut side = large.cut_right(SIDE_WIDTH, kit.sizes.padding);
        let (strip, above) = (large.cut_top(needs.strip, 0.0), side.cut_top(needs.above, gap));
        let has_second = boards.surface().topology.wraps() && boards.arrangement.is_solid();
        let second =
            has_second.then(|| side.cut_top((side.height() - needs.below).min(SIDE_WIDTH), gap));
        Self::pair(ui, kit, boards, large, second);
        Self { bar, strip, large, above, middle: None, below: side }
    }
}
