//! The tally card: what last scored, why removals are owed, or how many will be.

use bevy::math::Rect as Bounds;
use bevy_egui::egui::{Rect, Shape, Stroke, Ui, vec2};
use fangyuan_rules::{Colour, Figure, GameEvent, Side, Task, Text, text};
use fangyuan_session::{Session, Turn};

use super::status::Status;
use crate::board::overlay::markers::along;
use crate::board::{numbers, spot};
use crate::game::marks::removal_causes;
use crate::ui::layout::column;
use crate::ui::paint::paint_stone;
use crate::ui::{Cut, Paint, UiKit, style};

const HEIGHT: f32 = 148.0;
/// The height of a row for one of several figures.
const ROW_HEIGHT: f32 = 52.0;
/// A score stays up for this many actions.
const REMEMBERED: usize = 4;

struct Tally<'a> {
    heading: Text,
    colour: Colour,
    /// Each figure, with its sum and what it is.
    rows: Vec<(Option<&'a Figure>, Text, String)>,
}

/// Draws the card at the top of `room`, if there is one and it fits. Its figures are turned round if
/// the board `is_flipped`.
pub fn show(ui: &mut Ui, kit: &UiKit, session: &Session, is_flipped: bool, mut room: Rect) {
    let Some(Tally { heading, colour, mut rows }) =
        owed(kit, session).or_else(|| scored(kit, session))
    else {
        return;
    };
    let (sizes, is_single) = (kit.sizes, rows.len() == 1);
    let frame = 3.0 * sizes.padding + sizes.snug;
    let row_height = if is_single { HEIGHT - frame } else { ROW_HEIGHT };
    rows.truncate(((room.height() - frame) / row_height) as usize);
    if rows.is_empty() {
        return;
    }
    let mut inner = kit.card(ui, room.cut_top(frame + rows.len() as f32 * row_height, 0.0), false);
    kit.section_heading(&mut column(ui, inner.cut_top(sizes.padding, sizes.snug)), &heading);
    for (figure, sum, text) in rows {
        let mut area = inner.cut_top(row_height - sizes.tight, sizes.tight);
        if let Some(figure) = figure {
            let square = area.cut_left(area.height(), sizes.padding);
            draw_figure(ui, kit, square, figure, colour, is_flipped);
        }
        let ui = &mut column(ui, area);
        ui.spacing_mut().item_spacing.y = 0.0;
        let size = if is_single { sizes.heading } else { sizes.name };
        kit.line(ui, kit.say(&sum), style::serif(size), kit.palette.gold);
        kit.footnote(ui, text);
    }
}

/// Draws what each side will remove once a Fangqi board is full, and shrinks `room`.
pub fn opening(ui: &mut Ui, status: &Status, room: &mut Rect) {
    let (kit, Some(holdings)) = (status.kit, status.holdings) else { return };
    let ui = &mut column(ui, *room);
    kit.frame(kit.palette.line).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        kit.section_heading(ui, &text!("placing-heading"));
        for side in Side::BOTH {
            let (number, patterns) = (holdings[side].opening_number, holdings[side].for_patterns);
            let sum = text!("placing-sum", patterns = patterns)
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
        colour: game.colours()[seat.side],
        rows: vec![(figure, text!("tally-left", left = left), listed(kit, causes))],
    })
}

fn scored<'a>(kit: &UiKit, session: &'a Session) -> Option<Tally<'a>> {
    let actions = session.played().iter().rev().filter(|turn| turn.step.action().is_some());
    let has_scored = |turn: &Turn| turn.events.iter().any(|event| event.points() > 0);
    let (age, turn) = actions.take(REMEMBERED).enumerate().find(|(_, turn)| has_scored(turn))?;
    let row = |event: &'a GameEvent| {
        let GameEvent::Scored(figure, points) = event else { return None };
        if figure.mirror.is_some() {
            let stones = figure.points.len();
            let sum = text!("tally-shape", stones = stones, points = *points);
            return Some((Some(figure), sum, kit.say(&text!("tally-shape-text", stones = stones))));
        }
        // The pieces may have moved on since.
        let mut then = session.game().clone();
        (0..age).for_each(|_| _ = then.undo());
        let numbers = numbers(figure.points.iter().filter_map(|&at| then.piece_at(at)));
        let what = kit.capitalised(&text!("tally-figure", form = figure.form, numbers = numbers));
        Some((Some(figure), text!("caption-points", points = *points), what))
    };
    let colour = session.game().colours()[turn.side];
    let rows = turn.events.iter().filter_map(row).collect();
    Some(Tally { heading: text!("tally-scored", colour = colour), colour, rows })
}

/// A thumbnail of a figure, with its mirror axis or its outline.
fn draw_figure(
    ui: &Ui,
    kit: &UiKit,
    area: Rect,
    figure: &Figure,
    colour: Colour,
    is_flipped: bool,
) {
    let painter = ui.painter_at(area);
    painter.rect_filled(area, 8.0, kit.palette.raised.egui());
    let bounds =
        figure.points.iter().fold(Bounds::EMPTY, |bounds, &point| bounds.union_point(spot(point)));
    let scale = area.width() / (bounds.size().max_element() + 2.0);
    let step = if is_flipped { -scale } else { scale };
    let places = figure.points.iter().map(|&point| (spot(point) - bounds.center()) * step);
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
            painter.circle_filled(centre, (0.07 * area.width()).min(5.0), kit.palette.gold.egui());
        }
    }
}
