//! The layout that play and the explorer share: a bar, a large view, and a side column. On the
//! torus it has the second view, and the controls of the surface.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui};
use fangyuan_rules::Grid;

use super::controls::{
    flat_or_ring, legend, out_of_sight, surface_controls, view_switch, walking_controls,
};
use super::views::Boards;
use crate::board::model::view::Arrangement;
use crate::ui::paint::paint_around;
use crate::ui::{Cut, Paint, Scroll, UiActions, UiKit, page};

const CONTROLS_HEIGHT: f32 = 64.0;
/// Beside a glued board of stones, an `above` panel taller than this moves left of the board.
const TALLEST_ABOVE: f32 = 200.0;
/// Beside any board, an `above` panel taller than this moves left of the board.
const TALLEST_IN_COLUMN: f32 = 400.0;
const ASIDE_WIDTH: f32 = 300.0;

/// The areas that are left for a screen to fill.
pub struct BoardLayout {
    pub bar: Rect,
    /// Above the large view.
    pub strip: Rect,
    pub large: Rect,
    /// The side column, above and below the second view.
    pub above: Rect,
    pub below: Rect,
}

impl BoardLayout {
    /// Draws the boards and their controls. The array holds the heights that the screen needs: of
    /// the strip, and of the side column's panels above and (at least) below the second view.
    pub fn full(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut UiActions,
        [strip, above, below]: [f32; 3],
    ) -> Self {
        if kit.layout.is_column {
            return Self::stack(ui, kit, boards, out, [strip, above, below]);
        }
        let (sizes, glued) = (kit.sizes, boards.surface().topology.wraps());
        let [bar, mut main] = page::frame(ui, kit);
        let has_stones = boards.state().layout.grid != Grid::Squares;
        // A ring of stones has room to its left, and its tall panels would squeeze out the second
        // view.
        let is_aside = above > if glued && has_stones { TALLEST_ABOVE } else { TALLEST_IN_COLUMN };
        let taken = if is_aside { below } else { above + below };
        let square = (main.height() - taken - switch_height(kit) - 2.0 * sizes.gap).min(460.0);
        let width = if glued { square.max(400.0) } else { 372.0 };
        let mut side = main.cut_right(if is_aside && glued { 400.0 } else { width }, sizes.padding);
        let strip = main.cut_top(strip, 0.0);
        let controls = main.cut_bottom(if glued { CONTROLS_HEIGHT } else { 0.0 }, 0.0);
        let above = if is_aside {
            main.cut_left(ASIDE_WIDTH, sizes.gap).cut_top(above.min(main.height()), 0.0)
        } else {
            side.cut_top(above, if above > 0.0 { sizes.gap } else { 0.0 })
        };
        if !glued {
            Self::single(ui, kit, boards, main);
            return Self { bar, strip, large: main, above, below: side };
        }

        // Stone games have too few markers to need a legend.
        let key = (!has_stones).then(|| main.cut_bottom(36.0, 0.0));
        let card =
            side.cut_top(Self::card_height(kit, boards, square.min(side.width())), sizes.gap);
        Self::pair(ui, kit, boards, out, [main, card]);
        if let Some(key) = key.filter(|_| !boards.state().pieces.is_empty()) {
            legend(ui, kit, key, boards);
        }
        Self::controls(ui, kit, boards, out, [main, controls]);
        Self { bar, strip, large: main, above, below: side }
    }

    /// [`BoardLayout::full`] for a narrow screen, with everything in one column.
    fn stack(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut UiActions,
        [strip, above, below]: [f32; 3],
    ) -> Self {
        let (mut column, glued) = (Scroll::begin(ui), boards.surface().topology.wraps());
        let width = column.width();
        let (bar, strip) =
            (column.panel(ui, kit.layout.bar_height), column.panel(ui, strip + 20.0));
        // A ring is wider than it is high.
        let is_low = glued && boards.arrangement.is_solid();
        let large = column
            .board((if is_low { 0.85 * width } else { width }).min(0.56 * ui.max_rect().height()));
        let key = glued.then(|| column.panel(ui, kit.layout.target));
        let above = column.panel(ui, above.min(TALLEST_IN_COLUMN));
        let below = column.panel(ui, below.max(if glued { 200.0 } else { 340.0 }));
        if let Some(mut key) = key {
            let card = Self::card_in(&mut column, ui, kit, boards);
            let controls = column.panel(ui, 3.0 * kit.layout.target + 28.0);
            Self::pair(ui, kit, boards, out, [large, card]);
            Self::controls(ui, kit, boards, out, [large, controls]);
            flat_or_ring(ui, kit, key.cut_right(80.0, 0.0), boards, out);
            if boards.state().layout.grid == Grid::Squares {
                legend(ui, kit, key, boards);
            }
        } else {
            Self::single(ui, kit, boards, large);
        }
        column.end(ui, kit);
        Self { bar, strip, large, above, below }
    }

    /// Draws only the large view, in 3D or flat.
    pub fn single(ui: &Ui, kit: &UiKit, boards: &mut Boards, area: Rect) {
        if boards.arrangement.is_solid() {
            boards.solid(ui, kit, area);
        } else {
            page::cover(ui, kit);
            boards.flat(ui, kit, area);
        }
    }

    /// The buttons that turn a torus: those on its large view, and those on their own card.
    fn controls(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &Boards,
        out: &mut UiActions,
        [large, card]: [Rect; 2],
    ) {
        if boards.arrangement.is_solid() {
            out_of_sight(ui, kit, &boards.out_of_sight(), large, out);
        }
        if *boards.arrangement == Arrangement::OnBoard {
            walking_controls(ui, kit, card, boards, out);
        } else {
            surface_controls(ui, kit, card, boards, out);
        }
    }

    /// Allocates the second view's card on a narrow screen. Dragging its switch scrolls the column.
    pub fn card_in(column: &mut Scroll, ui: &Ui, kit: &UiKit, boards: &Boards) -> Rect {
        // Scrolls to the top when the large view changes, or the change would go unseen.
        let large = Some(*boards.arrangement).filter(|&view| view != Arrangement::BothSides);
        column.rewind_on_change(ui, large.unwrap_or(Arrangement::Solid));
        let height = Self::card_height(kit, boards, column.width());
        column.board_under_panel(ui, height, switch_height(kit))
    }

    /// The card's height for a second view of height `view`. The first-person view has no second
    /// view.
    fn card_height(kit: &UiKit, boards: &Boards, view: f32) -> f32 {
        switch_height(kit) + if *boards.arrangement == Arrangement::OnBoard { 12.0 } else { view }
    }

    /// Draws the large view in `main`, and the second one on a `card`, below the switch between
    /// them.
    pub fn pair(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut UiActions,
        [main, mut card]: [Rect; 2],
    ) {
        let (window, arrangement) = (ui.max_rect(), *boards.arrangement);
        let card =
            card.cut_top(Self::card_height(kit, boards, card.height() - switch_height(kit)), 0.0);
        let mut small = card.shrink(10.0);
        let switch = small.cut_top(switch_height(kit) - 8.0, 8.0);
        if arrangement.is_solid() {
            let spread = boards.surface().spread;
            if spread > 0.0 {
                let ink = kit.palette.ink.faded((3.0 * spread).min(1.0));
                paint_around(ui.painter(), window, main.with_max_y(main.max.y - 4.0), ink.egui());
            }
            boards.solid(ui, kit, main);
            kit.card(ui, card, false);
            match arrangement {
                Arrangement::OnBoard => {}
                Arrangement::BothSides => boards.far_side(ui, kit, small),
                _ => boards.flat(ui, kit, small),
            }
        } else {
            paint_around(ui.painter(), window, small, kit.palette.ink.egui());
            paint_around(ui.painter(), card.shrink(4.0), small, kit.palette.panel.egui());
            let rim = Stroke::new(9.0, kit.palette.panel.egui());
            ui.painter().rect_stroke(card, kit.sizes.corner, rim, StrokeKind::Inside);
            boards.solid(ui, kit, small);
            boards.flat(ui, kit, main);
        }
        view_switch(ui, kit, switch, boards, out);
    }
}

/// Two rows of buttons, and the gap below each.
fn switch_height(kit: &UiKit) -> f32 {
    2.0 * kit.layout.target + 12.0
}
