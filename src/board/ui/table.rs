//! The layout that play and the explorer share: a bar, a large view, and a side column. On the
//! torus it has the second view, and the controls of the surface.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui};
use fangyuan_rules::Grid;

use super::controls::{legend, out_of_sight, surface_controls, view_switch};
use super::views::Boards;
use crate::board::view::Arrangement;
use crate::ui::paint::paint_around;
use crate::ui::{Cut, Outbox, Paint, UiKit, page};

const CONTROLS_HEIGHT: f32 = 64.0;
const SWITCH_HEIGHT: f32 = 44.0;

/// The areas that are left for a screen to fill.
pub struct Table {
    pub bar: Rect,
    /// Above the large view.
    pub strip: Rect,
    pub large: Rect,
    /// The side column, above and below the second view.
    pub above: Rect,
    pub below: Rect,
}

impl Table {
    /// Draws the boards and their controls. The screen wants a strip of this height, and `above`
    /// and at least `below` in the side column.
    pub fn lay(
        ui: &mut Ui,
        kit: &UiKit,
        boards: &mut Boards,
        out: &mut Outbox,
        [strip, above, below]: [f32; 3],
    ) -> Self {
        let (sizes, window, glued) = (kit.sizes, ui.max_rect(), boards.surface().topology.wraps());
        let [bar, mut main] = page::frame(ui, kit);
        let square = (main.height() - above - below - SWITCH_HEIGHT - 2.0 * sizes.gap).min(460.0);
        let mut side = main.cut_right(if glued { square.max(400.0) } else { 372.0 }, sizes.padding);
        let above = side.cut_top(above, if above > 0.0 { sizes.gap } else { 0.0 });
        let strip = main.cut_top(strip, 0.0);
        let is_solid = *boards.arrangement == Arrangement::Solid;
        if !glued {
            if is_solid {
                boards.solid(ui, kit, main);
            } else {
                ui.painter().rect_filled(window, 0.0, kit.palette.ink.egui());
                boards.flat(ui, kit, main);
            }
            return Self { bar, strip, large: main, above, below: side };
        }

        let controls = main.cut_bottom(CONTROLS_HEIGHT, 0.0);
        // Stones have too few markers to need a key.
        let key = (boards.state().layout.grid == Grid::Squares).then(|| main.cut_bottom(36.0, 0.0));
        let card = side.cut_top(square + SWITCH_HEIGHT, sizes.gap);
        let mut small = card.shrink(10.0);
        let switch = small.cut_top(36.0, 8.0);
        if is_solid {
            boards.solid(ui, kit, main);
            kit.card(ui, card, false);
            boards.flat(ui, kit, small);
            out_of_sight(ui, kit, &boards.out_of_sight(), main, out);
        } else {
            paint_around(ui.painter(), window, small, kit.palette.ink.egui());
            paint_around(ui.painter(), card.shrink(4.0), small, kit.palette.panel.egui());
            ui.painter().rect_stroke(
                card,
                sizes.corner,
                Stroke::new(9.0, kit.palette.panel.egui()),
                StrokeKind::Inside,
            );
            boards.solid(ui, kit, small);
            boards.flat(ui, kit, main);
        }
        view_switch(ui, kit, switch, boards, out);
        if let Some(key) = key {
            legend(ui, kit, key, boards);
        }
        surface_controls(ui, kit, controls, boards, out);
        Self { bar, strip, large: main, above, below: side }
    }
}
