//! A narrow screen, as one column that scrolls. The boards are part of it, so it is no egui widget.

use bevy::prelude::Query;
use bevy_egui::EguiContext;
use bevy_egui::egui::{Context, Id, Rect, Sense, Ui, vec2};

use super::ScreenLayout;
use super::layout::Cut;
use super::theme::Paint;
use super::widgets::UiKit;

const MARGIN: f32 = ScreenLayout::NARROW.margin;
const GAP: f32 = 8.0;

/// Hands out the column's areas, from the top down.
pub struct Scroll {
    rest: Rect,
    /// The scroll offset, and this frame's drag or wheel movement.
    offset: f32,
    pull: f32,
    panels: usize,
}

impl Scroll {
    pub fn begin(ui: &Ui) -> Self {
        let offset = ui.data(|data| data.get_temp(id())).unwrap_or(0.0);
        let rest = ui.max_rect().shrink2(vec2(MARGIN, 0.0)).translate(vec2(0.0, -offset));
        Self { rest: rest.with_max_y(f32::INFINITY), offset, pull: 0.0, panels: 0 }
    }

    pub fn width(&self) -> f32 {
        self.rest.width()
    }

    /// Allocates an area in which drags go to a board, and do not scroll.
    pub fn board(&mut self, height: f32) -> Rect {
        self.rest.cut_top(height, if height > 0.0 { GAP } else { 0.0 })
    }

    /// Allocates an area in which drags scroll. Widgets added to it later take priority.
    pub fn panel(&mut self, ui: &Ui, height: f32) -> Rect {
        let area = self.board(height);
        let grip = area.expand2(vec2(MARGIN, GAP / 2.0));
        self.panels += 1;
        let response = ui.interact(grip, id().with(self.panels), Sense::DRAG);
        self.pull += response.drag_delta().y;
        if response.contains_pointer() {
            self.pull += ui.input(|input| input.smooth_scroll_delta.y);
        }
        area
    }

    /// Stores the next frame's offset, and draws the scroll bar.
    pub fn end(self, ui: &Ui, kit: &UiKit) {
        let (window, height) = (ui.max_rect(), self.rest.min.y + self.offset);
        let offset = (self.offset - self.pull).clamp(0.0, (height - window.height()).max(0.0));
        ui.data_mut(|data| data.insert_temp(id(), offset));
        if offset != self.offset {
            ui.ctx().request_repaint();
        }
        if height > window.height() {
            let share = window.height() / height;
            let corner = window.right_top() + vec2(-5.0, self.offset * share);
            let thumb = Rect::from_min_size(corner, vec2(3.0, window.height() * share));
            ui.painter().rect_filled(thumb, 1.5, kit.palette.glow.egui());
        }
    }
}

pub fn to_top(context: &Context) {
    context.data_mut(|data| data.remove::<f32>(id()));
}

/// Scrolls every window back to the top.
pub fn rewind(mut contexts: Query<&mut EguiContext>) {
    contexts.iter_mut().for_each(|mut context| to_top(context.get_mut()));
}

fn id() -> Id {
    Id::new("narrow column")
}
