//! The score tracks on a side's card.

use bevy_egui::egui::{Rect, Shape, Stroke, Ui, vec2};
use fangyuan_rules::{Colour, Scoreboard, Side, text};

use crate::board::overlay::pen::{polygon, star};
use crate::ui::layout::column;
use crate::ui::paint::{around, paint_polygon};
use crate::ui::{CentredText, Cut, Paint, UiKit, style};

/// The length of Simple Geometric Chess's track.
const TRACK: u32 = 15;

/// A diamond for each point up to the goal.
pub fn diamonds(ui: &Ui, kit: &UiKit, area: Rect, points: u32, goal: u32) {
    let (painter, palette) = (ui.painter(), kit.palette);
    let radius = (area.width() / goal as f32 / 2.0).min(19.0);
    let place = |step: u32| {
        let share = if goal > 1 { (step - 1) as f32 / (goal - 1) as f32 } else { 0.5 };
        area.shrink2(vec2(radius, 0.0)).lerp_inside(vec2(share, 0.58))
    };
    painter.line_segment([place(1), place(goal)], Stroke::new(2.0, palette.line.egui()));
    for step in 1..=goal {
        let (fill, rim, ink) = match step {
            _ if step <= points => (palette.gold, palette.gold, palette.ink),
            _ if step == goal => (palette.panel, palette.text, palette.text),
            _ => (palette.panel, palette.glow, palette.muted),
        };
        painter.add(Shape::convex_polygon(
            around(place(step), polygon(radius - 1.0, 4)),
            fill.egui(),
            Stroke::new(1.5, rim.egui()),
        ));
        if radius > 13.0 {
            painter.centred(place(step), step, style::bold(kit.sizes.caption), ink);
        }
    }
}

/// The 1 to 15 track. The G marker shows its star once the side has won a round.
pub fn marker(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    score: &Scoreboard,
    side: Side,
    colour: Colour,
) {
    let palette = kit.palette;
    let foot = area.cut_bottom(16.0, 0.0);
    let place = |step: u32| {
        area.shrink2(vec2(12.0, 0.0)).lerp_inside(vec2(step as f32 / TRACK as f32, 0.5))
    };
    let (painter, small) = (ui.painter(), kit.sizes.caption - 2.0);
    for step in 1..=TRACK {
        let is_goal = score.goals.contains(&step);
        let cell =
            Rect::from_center_size(place(step), vec2(19.0, if is_goal { 32.0 } else { 24.0 }));
        painter.rect_filled(cell, 4.0, if is_goal { palette.line } else { palette.raised }.egui());
        painter.centred(
            place(step),
            step,
            style::sans(small),
            if is_goal { palette.text } else { palette.muted },
        );
    }
    let marker = place(score.points[side].min(TRACK));
    painter.circle(
        marker,
        13.0,
        kit.board_colours.body(colour).egui(),
        Stroke::new(1.5, palette.text.egui()),
    );
    if score.rounds.contains(&side) {
        paint_polygon(painter, around(marker, star(10.0, 4.2, 10)), kit.board_colours.gold.egui());
    } else {
        painter.centred(
            marker,
            kit.say(&text!("g-marker")),
            style::bold(kit.sizes.body),
            kit.board_colours.chalk,
        );
    }
    let won: Vec<_> = (1_u8..)
        .zip(&score.rounds)
        .filter(|(_, winner)| **winner == side)
        .map(|(round, _)| round.to_string())
        .collect();
    kit.footnote(
        &mut column(ui, foot),
        kit.say(&text!("rounds-won", count = won.len(), rounds = won.join(", "))),
    );
}
