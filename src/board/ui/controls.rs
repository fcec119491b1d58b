//! The buttons round a board: its views, its morph and roll, and what is out of sight.

use std::f32::consts::FRAC_PI_4;
use std::mem::discriminant;
use std::sync::Arc;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Galley, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use fangyuan_rules::{Grid, Point, Text, text};

use super::flat::paint_shape;
use super::views::Boards;
use crate::board::model::marks::{Mark, Tone};
use crate::board::model::view::{Arrangement, ViewChange};
use crate::board::overlay::pen::{Pen, circle, polygon, star};
use crate::ui::layout::{row, row_from_right};
use crate::ui::paint::{around, paint_polygon};
use crate::ui::{Button, CentredText, Cut, Icon, Paint, UiActions, UiKit, style};

/// Draws a button that sends `change` when it is pressed.
fn offer(ui: &mut Ui, out: &mut UiActions, button: Button, change: ViewChange) {
    if button.pressed(ui) {
        out.send(change);
    }
}

/// The 3D views in one row, and the flat ones below.
pub fn view_switch(ui: &mut Ui, kit: &UiKit, mut area: Rect, boards: &Boards, out: &mut UiActions) {
    let solid = [
        (Arrangement::Solid, text!("view-solid")),
        (Arrangement::BothSides, text!("view-both-sides")),
        (Arrangement::OnBoard, text!("view-on-board")),
    ];
    let flat = [(Arrangement::Flat, text!("view-flat")), (Arrangement::Tiles, text!("view-tiles"))];
    for (views, area) in [(&solid[..], area.cut_top(kit.layout.target, 4.0)), (&flat, area)] {
        let has_view = |view: Arrangement| boards.surface().topology.wraps() || !view.needs_torus();
        let views = views
            .iter()
            .filter(|(view, _)| has_view(*view))
            .map(|(view, name)| (*view, kit.say(name)));
        let chosen = kit.choice(&mut row(ui, area), &*boards.arrangement, views);
        if let Some(view) = chosen.filter(|view| view != &*boards.arrangement) {
            out.send(ViewChange::Toggle(view));
        }
    }
    let has_flat = !matches!(*boards.arrangement, Arrangement::BothSides | Arrangement::OnBoard);
    if !has_flat
        || !boards.surface().topology.is_torus()
        || boards.state().layout.grid != Grid::Squares
    {
        return;
    }
    let shift = kit
        .button(&text!("view-shifted"))
        .small()
        .chosen(boards.rolling.is_shifted(boards.surface().topology));
    if shift
        .show(&mut row_from_right(ui, area))
        .on_hover_text(kit.say(&text!("view-shifted-about")))
        .clicked()
    {
        out.send(ViewChange::ShiftViewpoint);
    }
}

/// The 2D/3D toggle below the large view on a narrow screen, where the full switch is off screen.
pub fn flat_or_ring(ui: &mut Ui, kit: &UiKit, area: Rect, boards: &Boards, out: &mut UiActions) {
    let (name, change) = flat_or_solid(boards);
    offer(&mut row_from_right(ui, area), out, kit.button(&name).icon(Icon::Flat).small(), change);
}

/// A button for each square that matters and is hidden, in the corner of the stage.
pub fn out_of_sight(
    ui: &mut Ui,
    kit: &UiKit,
    points: &[(Point, Tone)],
    stage: Rect,
    out: &mut UiActions,
) {
    const PITCH: f32 = 46.0;
    const PER_ROW: usize = 4;
    if points.is_empty() {
        return;
    }
    let height = points.len().div_ceil(PER_ROW) as f32 * PITCH + 22.0;
    let corner = stage.left_bottom() - vec2(0.0, height);
    // A separate egui area stops clicks from reaching the board.
    let area = egui::Area::new(ui.id().with("out of sight")).fixed_pos(corner).constrain(false);
    area.show(ui.ctx(), |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.set_min_width(140.0);
        kit.section_heading(ui, &text!("out-of-sight"));
        for points in points.chunks(PER_ROW) {
            ui.horizontal(|ui| {
                for &(point, tone) in points {
                    if hidden_square(ui, kit, point, tone) {
                        out.send(ViewChange::Reveal(vec![point]));
                    }
                }
            });
        }
    });
}

fn hidden_square(ui: &mut Ui, kit: &UiKit, point: Point, tone: Tone) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(40.0, 40.0), Sense::click());
    let colour = tone.colour(&kit.board_colours).egui();
    // Each kind of button has the outline of its marker.
    let rim = match tone {
        Tone::Check => star(22.0, 16.5, 20),
        Tone::Attack => polygon(21.0, 6),
        Tone::Refused => {
            [(17.0, 17.0), (-17.0, 17.0), (-17.0, -17.0), (17.0, -17.0)].map(Vec2::from).into()
        }
        _ => circle(19.5),
    };
    let mut rim = around(area.center(), rim);
    let ground = if response.hovered() { kit.board_colours.lining } else { kit.board_colours.ink };
    paint_polygon(ui.painter(), rim.clone(), ground.egui());
    rim.push(rim[0]);
    let stroke = Stroke::new(1.3, colour);
    ui.painter().extend(if tone == Tone::Legal {
        Shape::dashed_line(&rim, stroke, 4.0, 3.0)
    } else {
        vec![Shape::line(rim, stroke)]
    });
    ui.painter().centred(area.center(), point, style::bold(kit.sizes.body), colour);
    kit.respond(ui, response, 20.0, &kit.say(&text!("reveal", point = point))).clicked()
}

/// The key to the markers that are on the board, each drawn by the code that draws it on the board.
pub fn legend(ui: &Ui, kit: &UiKit, area: Rect, boards: &Boards) {
    let at = Point::new(0, 0);
    let entries = [
        (Some(Mark::Move(at)), text!("legend-move")),
        (Some(Mark::Capture(at)), text!("legend-capture")),
        (Some(Mark::Refused(at)), text!("legend-refused")),
        (Some(Mark::Blocker(at)), text!("legend-blocker")),
        (Some(Mark::Attacked(at)), text!("legend-attacked")),
        (Some(Mark::Check(at)), text!("legend-check")),
        (None, text!("legend-promotion")),
    ];
    let (painter, colour) = (ui.painter(), kit.palette.muted.egui());
    let is_there = |(sample, _): &(Option<Mark>, Text)| {
        boards.marks().iter().any(|mark| match sample {
            Some(sample) => discriminant(sample) == discriminant(mark),
            None => matches!(mark, Mark::Crown(..)),
        })
    };
    let lay_out = |(mark, name)| {
        (mark, painter.layout_no_wrap(kit.say(&name), style::sans(kit.sizes.caption), colour))
    };
    let mut entries: Vec<_> = entries.into_iter().filter(is_there).map(lay_out).collect();
    let width_of = |entries: &[(_, Arc<Galley>)]| -> f32 {
        entries.iter().map(|(_, name)| name.size().x + 46.0).sum()
    };
    // A phone has room for only the first few.
    while width_of(&entries) > area.width() && entries.pop().is_some() {}
    let width = width_of(&entries);
    if entries.is_empty() {
        return;
    }
    // The background keeps the legend readable where a piece overlaps it.
    let ground = Rect::from_center_size(area.center(), vec2(width + 8.0, 28.0));
    painter.rect_filled(ground, 14.0, kit.palette.panel.egui());
    let mut left = pos2(area.center().x - width / 2.0 + 16.0, area.center().y);
    for (mark, name) in entries {
        let mut pen = Pen::new(
            &kit.board_colours,
            if matches!(mark, Some(Mark::Move(_) | Mark::Refused(_))) { 1.7 } else { 1.0 },
            1.0,
        );
        match mark {
            Some(mark) => pen.mark(&mark, boards.state()),
            None => pen.outlined(|pen| pen.crown(Vec2::ZERO, 0.34, kit.board_colours.shell)),
        }
        pen.finish().iter().for_each(|shape| paint_shape(painter, shape, 19.0, |_| left));
        painter.galley(left + vec2(16.0, -name.size().y / 2.0), name.clone(), colour);
        left.x += name.size().x + 46.0;
    }
}

/// Draws the reset button and four labelled arrows from the right, and returns their row.
fn arrows(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    name: &Text,
    ways: [Text; 4],
    out: &mut UiActions,
) -> Ui {
    let mut right = row_from_right(ui, area);
    right.spacing_mut().item_spacing.x = 4.0;
    offer(&mut right, out, kit.button(&text!("view-reset")).only(Icon::Reset), ViewChange::Reset);
    right.add_space(8.0);
    let arrows = [
        (Icon::Right, Vec2::X),
        (Icon::Down, -Vec2::Y),
        (Icon::Up, Vec2::Y),
        (Icon::Left, -Vec2::X),
    ];
    for (way, (icon, by)) in ways.iter().zip(arrows) {
        offer(&mut right, out, kit.button(way).only(icon), ViewChange::Roll(by));
    }
    right.add_space(4.0);
    kit.line(&mut right, kit.say(name), style::sans(kit.sizes.body), kit.palette.muted);
    right.add_space(12.0);
    right
}

/// Draws the controls' card, and returns its rows: the arrows, the other buttons, and the slider.
/// On a wide screen they are all the same row.
fn rows(ui: &Ui, kit: &UiKit, card: Rect) -> [Rect; 3] {
    let mut area = kit.card(ui, card, false).expand2(vec2(4.0, 10.0));
    [(); 3].map(|()| kit.layout.own_line(&mut area, kit.layout.target, 8.0).unwrap_or(area))
}

/// Moves `row` on to the area `next` if the screen is narrow.
fn continue_in(ui: &mut Ui, kit: &UiKit, row: &mut Ui, next: Rect) {
    if kit.layout.is_column {
        *row = row_from_right(ui, next);
    }
}

/// The controls of the first-person view.
pub fn walking_controls(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    boards: &Boards,
    out: &mut UiActions,
) {
    let [first, second, area] = rows(ui, kit, area);
    let ways = [text!("walk-right"), text!("walk-back"), text!("walk-forward"), text!("walk-left")];
    let (mut right, mut left) = (arrows(ui, kit, first, &text!("walk"), ways, out), row(ui, area));
    continue_in(ui, kit, &mut right, second);
    for (name, icon, yaw) in
        [(text!("turn-right"), Icon::Redo, FRAC_PI_4), (text!("turn-left"), Icon::Undo, -FRAC_PI_4)]
    {
        offer(&mut right, out, kit.button(&name).only(icon), ViewChange::Nudge(Vec2::X * yaw));
    }
    right.add_space(8.0);
    continue_in(ui, kit, &mut right, area);
    let button = kit.button(&text!("tilt-overhead")).icon(Icon::Flat).quiet();
    offer(&mut right, out, button, ViewChange::Tilt(1.0));
    let button = kit.button(&text!("tilt-behind")).icon(Icon::Eye).quiet();
    offer(&mut left, out, button, ViewChange::StandBehind);
    if let Some(tilt) =
        kit.slider(ui, track(area, &left, &right), boards.tilt(), &kit.say(&text!("tilt")))
    {
        out.send(ViewChange::Tilt(tilt));
    }
}

/// The area left for a slider between two groups of buttons.
fn track(area: Rect, left: &Ui, right: &Ui) -> Rect {
    let room = area.with_min_x(left.min_rect().max.x).with_max_x(right.min_rect().min.x);
    Rect::from_center_size(room.center(), vec2(room.width(), 28.0))
}

pub fn surface_controls(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    boards: &Boards,
    out: &mut UiActions,
) {
    let (surface, [first, second, area]) = (boards.surface(), rows(ui, kit, area));
    let ways = [text!("roll-right"), text!("roll-down"), text!("roll-up"), text!("roll-left")];
    let mut right = arrows(ui, kit, first, &text!("roll"), ways, out);
    continue_in(ui, kit, &mut right, second);
    let ride =
        kit.button(&text!("ride")).small().chosen(boards.ride.is_on()).enabled(boards.can_ride());
    if ride.show(&mut right).on_hover_text(kit.say(&text!("ride-about"))).clicked() {
        out.send(ViewChange::Ride);
    }
    let order =
        if surface.files_first { text!("glue-files-first") } else { text!("glue-ranks-first") };
    offer(&mut right, out, kit.button(&order).icon(Icon::Swap).small(), ViewChange::SwapGluing);
    right.add_space(8.0);
    continue_in(ui, kit, &mut right, area);
    let button = kit.button(&text!("morph-ring")).icon(Icon::Ring).quiet();
    offer(&mut right, out, button, ViewChange::MorphTo(1.0));

    let mut left = row(ui, area);
    let button = kit.button(&text!("morph-flat")).icon(Icon::Flat).quiet();
    offer(&mut left, out, button, ViewChange::MorphTo(0.0));
    let track = track(area, &left, &right);
    let (font, muted) = (style::sans(kit.sizes.caption - 1.0), kit.palette.muted.egui());
    ui.painter().centred(
        track.center_bottom() + vec2(0.0, 6.0),
        kit.say(&text!("morph-tube")),
        font,
        muted,
    );
    if let Some(morph) = kit.slider(ui, track, surface.morph, &kit.say(&text!("morph"))) {
        out.send(ViewChange::Morph(morph));
    }
}

/// The name of whichever of 3D and 2D is not the large view, and the change to it.
fn flat_or_solid(boards: &Boards) -> (Text, ViewChange) {
    match boards.arrangement.is_solid() {
        true => (text!("view-2d"), ViewChange::Toggle(Arrangement::Flat)),
        false => (text!("view-solid"), ViewChange::Toggle(Arrangement::Solid)),
    }
}

/// The label and the change that toggle 2D and 3D. `None` for a glued board, which has
/// [`view_switch`] instead.
pub fn other_view(boards: &Boards) -> Option<(Text, ViewChange)> {
    (!boards.surface().topology.wraps()).then(|| flat_or_solid(boards))
}

/// The button for the [`other_view`].
pub fn view_button(ui: &mut Ui, kit: &UiKit, boards: &Boards, out: &mut UiActions) {
    if let Some((name, change)) = other_view(boards)
        && kit.button(&name).brief(Icon::Flat).pressed(ui)
    {
        out.send(change);
    }
}
