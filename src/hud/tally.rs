//! The tally card: what last scored, why removals are owed, or how many will be.

use bevy::math::Rect as Bounds;
use bevy_egui::egui::{Rect, Shape, Stroke, Ui, vec2};
use fangyuan_rules::{Colour, Figure, GameEvent, Side, Task, Text, text};
use fangyuan_session::Session;

use super::status::Status;
use crate::board::overlay::markers::along;
use crate::board::spot;
use crate::game::marks::removal_causes;
use crate::ui::layout::column;
use crate::ui::paint::paint_stone;
use crate::ui::{Cut, Paint, UiKit, style};

const HEIGHT: f32 = 156.0;

struct Tally<'a> {
    heading: Text,
    sum: Text,
    text: String,
    figure: Option<(&'a Figure, Colour)>,
}

/// Draws the card at the top of `room` and shrinks `room`, if that leaves space for the moves.
pub fn show(ui: &mut Ui, kit: &UiKit, session: &Session, room: &mut Rect) {
    let tally = owed(kit, session).or_else(|| scored(kit, session));
    let Some(tally) = tally.filter(|_| room.height() > HEIGHT + 120.0) else { return };
    let mut inner = kit.card(ui, room.cut_top(HEIGHT, kit.sizes.gap), false);
    kit.section_heading(&mut column(ui, inner.cut_top(16.0, 8.0)), &tally.heading);
    if let Some((figure, colour)) = tally.figure {
        draw_figure(ui, kit, inner.cut_left(inner.height(), kit.sizes.padding), figure, colour);
    }
    let ui = &mut column(ui, inner);
    ui.spacing_mut().item_spacing.y = 2.0;
    kit.line(ui, kit.say(&tally.sum), style::serif(kit.sizes.heading), kit.palette.gold);
    kit.footnote(ui, tally.text);
}

/// Draws what each side will remove once a Fangqi board is full, and shrinks `room`.
pub fn opening(ui: &mut Ui, status: &Status, room: &mut Rect) {
    let (kit, Some(holdings)) = (status.kit, status.holdings) else { return };
    let ui = &mut column(ui, *room);
    kit.frame(kit.palette.line).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        kit.section_heading(ui, &text!("placing-heading"));
        for side in Side::BOTH {
            let (number, patterns) = (holdings[side].opening_number, holdings[side].for_patterns);
            let sum = text!("placing-sum", number = number, patterns = patterns)
                .with("colour", status.active.game().colours()[side])
                .with("total", number + patterns);
            kit.text(ui, kit.say(&sum), style::sans(kit.sizes.body), kit.palette.text);
        }
        kit.footnote(ui, kit.say(&text!("placing-about")));
        if status.marks_patterns {
            kit.footnote(ui, kit.say(&text!("placing-marks")));
        }
    });
    room.min.y = ui.min_rect().max.y + kit.sizes.gap;
}

/// One line for each distinct part, with its count: "2 × square (1)".
fn listed(kit: &UiKit, parts: impl Iterator<Item = Text>) -> String {
    let mut parts: Vec<_> = parts.map(|part| kit.capitalised(&part)).collect();
    parts.sort();
    let counted = parts
        .chunk_by(|a, b| a == b)
        .map(|same| kit.say(&text!("tally-times", times = same.len(), what = same[0].as_str())));
    counted.collect::<Vec<_>>().join("\n")
}

fn owed<'a>(kit: &UiKit, session: &'a Session) -> Option<Tally<'a>> {
    let (events, game) = (removal_causes(session), session.game());
    let (Task::Remove(left), Some(seat)) = (game.task(), game.to_act()) else { return None };
    let causes = events.iter().filter_map(|event| match *event {
        GameEvent::Opening(_, removals) => Some(text!("tally-opening", captures = removals)),
        GameEvent::Formed(ref figure, captures) => {
            Some(text!("caption-pattern", form = figure.form, captures = captures))
        }
        _ => None,
    });
    let figure = events.iter().find_map(|event| {
        if let GameEvent::Formed(figure, _) = event { Some(figure) } else { None }
    });
    Some(Tally {
        heading: text!("tally-owed"),
        sum: text!("tally-left", left = left),
        text: listed(kit, causes),
        figure: figure.map(|figure| (figure, game.colours()[seat.side])),
    })
}

fn scored<'a>(kit: &UiKit, session: &'a Session) -> Option<Tally<'a>> {
    session.played().iter().rev().find_map(|turn| {
        let figures: Vec<_> = (turn.events.iter())
            .filter_map(|event| {
                if let GameEvent::Scored(figure, points) = event {
                    Some((figure, *points))
                } else {
                    None
                }
            })
            .collect();
        let (total, colour) = (
            figures.iter().map(|scored| scored.1).sum::<u32>(),
            session.game().colours()[turn.side],
        );
        let (sum, text) = match figures[..] {
            [] => return None,
            [(figure, _)] if figure.mirror.is_some() => {
                let stones = figure.points.len();
                (
                    text!("tally-shape", stones = stones, points = total),
                    kit.say(&text!("tally-shape-text", stones = stones)),
                )
            }
            _ => {
                let parts = figures.iter().map(|&(figure, points)| {
                    text!("caption-figure", form = figure.form, points = points)
                });
                (text!("caption-points", points = total), listed(kit, parts))
            }
        };
        Some(Tally {
            heading: text!("tally-scored", colour = colour),
            sum,
            text,
            figure: Some((figures[0].0, colour)),
        })
    })
}

/// A thumbnail of a figure, with its mirror axis or its outline.
fn draw_figure(ui: &Ui, kit: &UiKit, area: Rect, figure: &Figure, colour: Colour) {
    let painter = ui.painter_at(area);
    painter.rect_filled(area, 8.0, kit.palette.raised.egui());
    let bounds =
        figure.points.iter().fold(Bounds::EMPTY, |bounds, &point| bounds.union_point(spot(point)));
    let scale = area.width() / (bounds.size().max_element() + 2.0);
    let places = figure.points.iter().map(|&point| (spot(point) - bounds.center()) * scale);
    let places: Vec<_> = places.map(|at| area.center() + vec2(at.x, -at.y)).collect();

    let gold = Stroke::new(1.5, kit.palette.gold.egui());
    let along = figure.mirror.map(along).map(|step| vec2(step.x, -step.y));
    match along.map(|along| along * area.width() * 0.46) {
        Some(half) => painter.extend(Shape::dashed_line(
            &[area.center() - half, area.center() + half],
            gold,
            5.0,
            4.0,
        )),
        None => {
            let outline = if figure.form.is_polygon() { Shape::closed_line } else { Shape::line };
            painter.add(outline(places.clone(), gold));
        }
    }
    for centre in places {
        // A geometric figure has pieces of both colours, so its corners are just dots.
        if figure.mirror.is_some() {
            let radius = (0.45 * scale).min(10.0);
            // A black stone would be lost on a dark card.
            painter.circle_filled(centre, radius + 1.0, kit.palette.muted.egui());
            paint_stone(&painter, kit, colour, centre, radius);
        } else {
            painter.circle_filled(centre, 5.0, kit.palette.gold.egui());
        }
    }
}
