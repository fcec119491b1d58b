//! A rating over time.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2};
use fangyuan_learn::Rating;

use crate::ui::{Cut, Paint, UiKit, style};

/// Draws each rating in turn, from the first of two dates to the last.
pub fn show(ui: &Ui, kit: &UiKit, mut area: Rect, ratings: &[Rating], [first, last]: [&str; 2]) {
    let (painter, palette, font) = (ui.painter(), kit.palette, style::sans(kit.sizes.caption));
    let write = |at, align, text: &str| {
        _ = painter.text(at, align, text, font.clone(), palette.muted.egui())
    };
    let (scale, dates) =
        (area.cut_left(34.0, kit.sizes.snug), area.cut_bottom(12.0, kit.sizes.snug));
    write(dates.left_center(), Align2::LEFT_CENTER, first);
    write(dates.right_center(), Align2::RIGHT_CENTER, last);

    let ratings = ratings.iter().map(|rating| f32::from(rating.0));
    let low = (ratings.clone().fold(f32::MAX, f32::min) / 100.0).floor() * 100.0;
    let high = (ratings.clone().fold(0.0, f32::max) / 100.0).floor() * 100.0 + 100.0;
    let height = |rating: f32| area.max.y - area.height() * (rating - low) / (high - low);
    for rating in [low, high] {
        write(pos2(scale.max.x, height(rating)), Align2::RIGHT_CENTER, &rating.to_string());
        painter.hline(area.x_range(), height(rating), Stroke::new(1.0, palette.line.egui()));
    }
    let step = area.width() / (ratings.len().max(2) - 1) as f32;
    let back = |(age, rating)| pos2(area.max.x - step * age as f32, height(rating));
    let places: Vec<_> = ratings.rev().enumerate().map(back).collect();
    places
        .first()
        .into_iter()
        .for_each(|&now| _ = painter.circle_filled(now, 4.0, palette.teal.egui()));
    painter.line(places, Stroke::new(2.0, palette.teal.egui()));
}
