//! The layout that play, review, lessons and the editors share: a bar, a large view, and a side
//! column. A glued board has its second view in that column, and the switch between its views below.

use bevy_egui::egui::{Rect, Ui};

use super::controls::{self, TOOLS};
use super::views::Boards;
use crate::board::model::view::Arrangement;
use crate::ui::paint::{paint_around, paint_fade};
use crate::ui::{Cut, Paint, Scroll, UiActions, UiKit, page};

/// The side column's width beside a board with edges, and its least and most beside a glued one.
const SIDE_WIDTH: f32 = 360.0;
const GLUED_SIDE_WIDTHS: [f32; 2] = [400.0, 440.0];

/// The heights that a screen needs.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    /// Above the large view.
    pub strip: f32,
    /// At the top of the side column, and at its foot.
    pub above: f32,
    pub below: f32,
    /// Whether the screen wants the room between those, even at the cost of the second view.
    pub middle: bool,
}

/// The areas that are left for a screen to fill.
pub struct BoardLayout {
    pub bar: Rect,
    pub strip: Rect,
    pub large: Rect,
    pub above: Rect,
    /// The middle of the side column, unless the second view has it.
    pub middle: Option<Rect>,
    pub below: Rect,
}

impl BoardLayout {
    /// Draws the boards and their controls.
    pub fn full(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut UiActions,
        needs: Needs,
    ) -> Self {
        if kit.layout.is_column {
            return Self::stack(ui, kit, boards, out, needs);
        }
        let (sizes, glued) = (kit.sizes, boards.surface().topology.wraps());
        let [bar, mut large] = page::frame(ui, kit);
        let room = large.height() - needs.above - needs.below - 2.0 * sizes.gap;
        let width =
            if glued { room.clamp(GLUED_SIDE_WIDTHS[0], GLUED_SIDE_WIDTHS[1]) } else { SIDE_WIDTH };
        let mut side = large.cut_right(width, sizes.padding);
        let strip = large.cut_top(needs.strip, 0.0);
        let has_second = glued && !needs.middle;
        if has_second {
            side = side.shrink2([0.0, (room - width).max(0.0) / 2.0].into());
        }
        let (above, below) =
            (side.cut_top(needs.above, sizes.gap), side.cut_bottom(needs.below, sizes.gap));
        if glued {
            // The gap is for the tall pieces that hang below a ring.
            let switch = large.cut_bottom(sizes.button, sizes.margin);
            let tools =
                TOOLS.is_open(ui.ctx()).then(|| large.cut_bottom(controls::tools_height(kit), 0.0));
            Self::pair(ui, kit, boards, large, has_second.then_some(side));
            controls::view_switch(ui, kit, switch, boards, true, out);
            tools.into_iter().for_each(|card| controls::tools(ui, kit, card, boards, out));
        } else {
            Self::pair(ui, kit, boards, large, None);
        }
        Self { bar, strip, large, above, middle: (!has_second).then_some(side), below }
    }

    /// [`BoardLayout::full`] for a narrow screen, with everything in one column.
    fn stack(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut UiActions,
        needs: Needs,
    ) -> Self {
        const MIDDLE_HEIGHT: f32 = 420.0;
        let (mut column, glued) = (Scroll::begin(ui), boards.surface().topology.wraps());
        let width = column.width();
        let (bar, strip) =
            (column.panel(ui, kit.layout.bar_height), column.panel(ui, needs.strip + 20.0));
        // A ring is wider than it is high.
        let is_low = glued && boards.arrangement.is_solid();
        let large = column
            .board((if is_low { 0.85 * width } else { width }).min(0.56 * ui.max_rect().height()));
        let switch = glued.then(|| column.panel(ui, kit.layout.bar_height));
        let tools = (glued && TOOLS.is_open(ui.ctx()))
            .then(|| column.panel(ui, controls::tools_height(kit)));
        let (above, below) = (column.panel(ui, needs.above), column.panel(ui, needs.below));
        let middle = (needs.middle || !glued).then(|| column.panel(ui, MIDDLE_HEIGHT));
        let second = glued.then(|| column.board(width));
        Self::pair(ui, kit, boards, large, second);
        switch.into_iter().for_each(|area| controls::view_switch(ui, kit, area, boards, true, out));
        tools.into_iter().for_each(|card| controls::tools(ui, kit, card, boards, out));
        column.end(ui, kit);
        Self { bar, strip, large, above, middle, below }
    }

    /// The side column's free room below [`BoardLayout::above`], in one piece.
    pub fn rest(&self) -> Rect {
        self.middle.map_or(self.below, |middle| middle.union(self.below))
    }

    /// Draws the large view, and any second one.
    pub fn pair(ui: &Ui, kit: &UiKit, boards: &mut Boards, large: Rect, second: Option<Rect>) {
        let (window, ink) = (ui.max_rect(), kit.palette.ink);
        if !boards.arrangement.is_solid() {
            paint_around(ui.painter(), window, second.unwrap_or(Rect::ZERO), ink.egui());
            second.into_iter().for_each(|area| boards.solid(ui, kit, area));
            return boards.flat(ui, kit, large);
        }
        // The first-person view fills the window, so it is framed, under a sky that darkens upwards.
        let spread = boards.surface().spread;
        if spread > 0.0 {
            let ink = ink.faded((3.0 * spread).min(1.0)).egui();
            paint_around(ui.painter(), window, large, ink);
            paint_fade(ui.painter(), large.with_max_y(large.min.y + 0.14 * large.height()), ink);
        }
        boards.solid(ui, kit, large);
        match (second, *boards.arrangement) {
            (Some(area), Arrangement::Solid) => boards.flat(ui, kit, area),
            (Some(area), _) => boards.inset(ui, kit, area),
            (None, _) => {}
        }
    }
}
