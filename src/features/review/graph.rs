//! The advantage: as a bar for this position, and as a graph of the game.

use bevy_egui::egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, Points, VLine};
use fangyuan_ai::{MistakeKind, Score};
use fangyuan_rules::{BySide, Colour, Side, text};
use fangyuan_table::Order;

use super::Analysis;
use crate::game::ActiveGame;
use crate::ui::layout::column;
use crate::ui::{Paint, UiActions, UiKit};

/// Formats a score as a lead in pawns or their equivalent, or as the moves to a forced result.
pub fn score_text(score: Score) -> String {
    match score {
        Score::Cp(lead) => format!("{:+.1}", lead as f32 / 100.0).replace('-', "−"),
        Score::Win(actions) => format!("+#{}", actions.div_ceil(2)),
        Score::Loss(actions) => format!("−#{}", actions.div_ceil(2)),
    }
}

/// The side that sits `near` fills the bar from below.
pub fn bar(ui: &Ui, kit: &UiKit, area: Rect, score: Score, colours: BySide<Colour>, near: Side) {
    let share = if near == Side::First { score } else { -score }.chances();
    let (painter, board_colours) = (ui.painter(), &kit.board_colours);
    painter.rect_filled(area, 4.0, board_colours.body(colours[!near]).egui());
    painter.rect_filled(
        area.with_min_y(area.max.y - share * area.height()),
        4.0,
        board_colours.body(colours[near]).egui(),
    );
    painter.rect_stroke(area, 4.0, Stroke::new(1.0, kit.palette.muted.egui()), StrokeKind::Outside);
    painter.hline(
        area.expand(3.0).x_range(),
        area.center().y,
        Stroke::new(2.0, kit.palette.teal.egui()),
    );
}

/// Pressing or dragging on the graph goes through the game.
pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    session: &ActiveGame,
    analysis: &Analysis,
    out: &mut UiActions,
) {
    let (palette, turns, shown) = (kit.palette, session.line().len(), session.played().len());
    kit.card(ui, area, false);
    let annotations = (1..)
        .zip(session.line())
        .filter_map(|(x, turn)| Some((f64::from(x), analysis.annotations.get(&turn.entry)?)));
    let places: Vec<_> = annotations
        .map(|(x, annotation)| ([x, annotation.score.chances().into()], annotation.mistake))
        .collect();
    let inner = area.shrink2(vec2(12.0, 4.0));
    let plot = Plot::new("advantage")
        .min_size(vec2(1.0, 1.0))
        .height(inner.height())
        .show_axes(false)
        .show_grid(false);
    let plot = plot
        .show_background(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .allow_double_click_reset(false);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .sense(Sense::CLICK | Sense::DRAG);
    let drawn = plot.show(&mut column(ui, inner), |plot| {
        plot.set_plot_bounds_x(-0.01 * turns as f64..=1.01 * turns.max(1) as f64);
        plot.set_plot_bounds_y(-0.1..=1.1);
        plot.hline(HLine::new("", 0.5).color(palette.glow.egui()));
        let curve: Vec<_> =
            [[0.0, 0.5]].into_iter().chain(places.iter().map(|&(place, _)| place)).collect();
        // The curve is hidden if few turns are annotated and no analysis is under way.
        if analysis.is_checking() || analysis.walkthrough.is_some() || 2 * places.len() > turns {
            plot.line(Line::new("", curve).color(palette.text.egui()).fill(0.5).fill_alpha(0.25));
        }
        plot.vline(VLine::new("", shown as f64).color(palette.teal.egui()).width(2.0));
        for (place, mistake) in
            places.iter().filter_map(|&(place, mistake)| Some((place, mistake?)))
        {
            let (shape, colour) = if mistake == MistakeKind::MissedScore {
                (MarkerShape::Diamond, palette.gold)
            } else {
                (MarkerShape::Down, palette.amber)
            };
            plot.points(
                Points::new("", place)
                    .shape(shape)
                    .color(colour.egui())
                    .radius(if mistake == MistakeKind::Mistake { 4.0 } else { 6.0 }),
            );
        }
    });
    drawn.response.widget_info(|| WidgetInfo::slider(true, shown as f64, kit.say(&text!("graph"))));
    let pressed = drawn
        .response
        .interact_pointer_pos()
        .map(|at| drawn.transform.value_from_position(at).x.round() as usize);
    if let Some(to) = pressed.filter(|&to| to.min(turns) != shown) {
        out.run(session.command(Order::GoTo(to)));
    }
}
