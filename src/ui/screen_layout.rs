//! The one choice between a wide and a narrow layout, and all that follows from it.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align, Layout, Rect};

use super::layout::Cut;

/// How the screens are laid out in this window.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct ScreenLayout {
    /// Whether a screen's panels are in one column, rather than side by side.
    pub is_column: bool,
    /// Whether a board stands beside that column, and not in it.
    pub is_sideways: bool,
    /// Whether there is room for what a screen can do without: the words on a bar's buttons, a
    /// subtitle, the bowls beside a board.
    pub has_extras: bool,
    /// Whether a pointer can rest on something. A finger would leave a tooltip standing.
    pub has_hover: bool,
    /// The least height of anything to press. A finger needs more than a pointer.
    pub target: f32,
    /// The least height of a switch's hit area.
    pub switch_target: f32,
    /// How far above and below its track a slider can be taken hold of.
    pub slider_slack: f32,
    /// The margin round a screen.
    pub margin: f32,
    /// The padding inside a dialog.
    pub dialog_margin: f32,
    pub bar_height: f32,
}

impl ScreenLayout {
    pub const WIDE: Self = Self {
        is_column: false,
        is_sideways: false,
        has_extras: true,
        has_hover: true,
        target: 36.0,
        switch_target: 26.0,
        slider_slack: 0.0,
        margin: 24.0,
        dialog_margin: 24.0,
        bar_height: 72.0,
    };

    /// For an upright phone or tablet.
    pub const NARROW: Self = Self {
        is_column: true,
        is_sideways: false,
        has_extras: false,
        has_hover: false,
        target: 44.0,
        switch_target: 44.0,
        slider_slack: 8.0,
        margin: 10.0,
        dialog_margin: 14.0,
        bar_height: 48.0,
    };

    /// For a phone on its side.
    pub const SIDEWAYS: Self = Self { is_sideways: true, ..Self::NARROW };

    /// Returns whichever value belongs to this layout.
    pub fn pick<T>(&self, wide: T, narrow: T) -> T {
        if self.is_column { narrow } else { wide }
    }

    /// In a column, cuts a line off the top of `area` for something that otherwise shares a row.
    pub fn own_line(&self, area: &mut Rect, height: f32, gap: f32) -> Option<Rect> {
        self.is_column.then(|| area.cut_top(height, gap))
    }

    /// Widgets from the left, which in a column may go on in another row.
    pub fn row(&self, align: Align) -> Layout {
        Layout::left_to_right(align).with_main_wrap(self.is_column)
    }
}
