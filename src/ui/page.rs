//! What the screens have in common: their margins, and the bar at the top.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_rules::{Text, text};

use super::canvas::UiActions;
use super::layout::{Cut, row, row_from_right};
use super::theme::Paint;
use super::widgets::UiKit;
use super::widgets::icon::Icon;
use super::{ScreenLayout, menu, style};
use crate::base::Screen;

/// Where the bar's back button leads, and its name, if that is not the home screen.
#[derive(Resource, Default)]
pub struct WayBack(pub Option<(Screen, Text)>);

/// Covers the stage for a screen that has no board. Returns the bar's area, and the rest.
pub fn cover(ui: &Ui, kit: &UiKit) -> [Rect; 2] {
    ui.painter().rect_filled(ui.max_rect(), 0.0, kit.palette.ink.egui());
    frame(ui, kit)
}

/// The bar's area, and the rest of the window within its margins.
pub fn frame(ui: &Ui, kit: &UiKit) -> [Rect; 2] {
    let ScreenLayout { margin, bar_height, .. } = *kit.layout;
    let window = ui.max_rect();
    let mut main = window.shrink2(vec2(margin, 0.0)).with_max_y(window.max.y - margin);
    [main.cut_top(bar_height, 0.0), main]
}

/// Draws the back button, the title and the menu button. `more` adds buttons from the right, and
/// returns the subtitle.
pub fn bar(
    ui: &mut Ui,
    kit: &UiKit,
    out: &mut UiActions,
    area: Rect,
    title: &str,
    may_leave: bool,
    more: impl FnOnce(&mut Ui, &mut UiActions) -> String,
) {
    let mut right = row_from_right(ui, area);
    right.spacing_mut().item_spacing.x = kit.sizes.hairline;
    menu::button(&mut right, kit, out);
    let subtitle = more(&mut right, out);
    let mut left =
        row(ui, area.with_min_x(area.min.x - 10.0).with_max_x(right.min_rect().min.x - 8.0));
    let (back, name) = kit.way_back.0.clone().unwrap_or((Screen::HOME, text!("games")));
    if kit.button(&name).brief(Icon::Left).enabled(may_leave).pressed(&mut left) {
        out.go_to(back);
    }
    if !kit.layout.has_extras {
        let room = left.available_rect_before_wrap().expand2(vec2(8.0, 0.0));
        return kit.banner(ui, room, title.into(), style::serif(kit.sizes.lead), kit.palette.text);
    }
    kit.line(&mut left, title, style::serif(kit.sizes.heading), kit.palette.text);
    if left.available_width() > 60.0 {
        kit.line(&mut left, subtitle, style::sans(kit.sizes.body), kit.palette.muted);
    }
}

pub fn brand(ui: &mut Ui, kit: &UiKit) {
    let (_, emblem) = ui.allocate_space(vec2(36.0, 36.0));
    Icon::Emblem.paint(ui.painter(), emblem.center(), 36.0, kit.palette.text.egui());
    kit.line(ui, kit.say(&text!("app-name")), style::serif(kit.sizes.title), kit.palette.text);
    if !kit.layout.has_extras {
        return;
    }
    kit.line(ui, kit.say(&text!("app-native")), style::serif(kit.sizes.heading), kit.palette.muted);
}
