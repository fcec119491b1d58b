//! Dividing a screen into areas, and the bridge between egui's geometry and Bevy's.

use bevy_egui::egui::{Align, Layout, Pos2, Rect, Ui, UiBuilder, pos2};

/// Cutting areas off a rectangle, which is how the screens are laid out.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let cut = self.with_max_y(self.min.y + height);
        self.min.y += height + gap;
        cut
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let cut = self.with_min_y(self.max.y - height);
        self.max.y -= height + gap;
        cut
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let cut = self.with_max_x(self.min.x + width);
        self.min.x += width + gap;
        cut
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let cut = self.with_min_x(self.max.x - width);
        self.max.x -= width + gap;
        cut
    }
}

/// Widgets from the top of an area down.
pub fn column(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min)))
}

/// Widgets from the left of an area, on its middle line.
pub fn row(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::left_to_right(Align::Center)))
}

/// Widgets from the right of an area, on its middle line.
pub fn row_from_right(ui: &mut Ui, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::right_to_left(Align::Center)))
}

pub fn to_pos(at: bevy::math::Vec2) -> Pos2 {
    pos2(at.x, at.y)
}

pub fn to_egui(area: bevy::math::Rect) -> Rect {
    Rect::from_two_pos(to_pos(area.min), to_pos(area.max))
}

pub fn to_bevy(area: Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}
