//! A board on a phone, with all that goes with it on one screen. Upright, the board stands between
//! what is above it and what is below. Sideways, those two make a column beside it.

use bevy_egui::egui::{Rect, Ui};

use super::layout::BoardLayout;
use super::views::Boards;
use crate::ui::{Cut, UiKit};

/// The least width of the column beside a board.
const COLUMN_WIDTH: f32 = 322.0;

pub struct PhoneLayout {
    pub bar: Rect,
    pub above: Rect,
    pub large: Rect,
    /// It has whatever room is left over.
    pub below: Rect,
}

impl PhoneLayout {
    /// The width of what is above and below.
    pub fn width(ui: &Ui, kit: &UiKit) -> f32 {
        let (window, margin) = (ui.max_rect(), kit.layout.margin);
        match kit.layout.is_sideways {
            true => (window.width() - window.height() - 2.0 * margin).max(COLUMN_WIDTH),
            false => window.width() - 2.0 * margin,
        }
    }

    /// Draws the board, as large as it can be with these heights above it and below it.
    pub fn new(ui: &Ui, kit: &UiKit, boards: &mut Boards, [above, below]: [f32; 2]) -> Self {
        let (margin, gap) = (kit.layout.margin, kit.sizes.tight);
        let mut column = ui.max_rect().shrink2([margin, 0.0].into());
        column.max.y -= gap;
        let beside = column.width() - Self::width(ui, kit) - margin;
        let beside = kit.layout.is_sideways.then(|| column.cut_left(beside, margin));
        let (bar, above) = (column.cut_top(kit.layout.bar_height, 0.0), column.cut_top(above, gap));
        let large = match beside {
            Some(area) => area.with_min_y(area.min.y + gap),
            None => column.cut_top((column.height() - below - gap).clamp(1.0, column.width()), gap),
        };
        BoardLayout::pair(ui, kit, boards, large, None);
        Self { bar, above, large, below: column }
    }
}
