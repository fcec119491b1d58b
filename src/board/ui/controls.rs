//! The buttons below a glued board: its views, and one step away its morph and roll.

use std::f32::consts::FRAC_PI_4;

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use fangyuan_rules::{Grid, Text, text};

use super::views::Boards;
use crate::board::model::state::BoardState;
use crate::board::model::view::{Arrangement, ViewChange};
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Button, Cut, Fold, Icon, Paint, UiActions, UiKit, style};

/// The controls that turn, roll and unroll the board.
pub const TOOLS: Fold = Fold("view tools");
/// The widest that a view's button gets.
const VIEW_WIDTH: f32 = 116.0;

/// Draws a button that sends `change` when it is pressed.
fn offer(ui: &mut Ui, out: &mut UiActions, button: Button, change: ViewChange) {
    if button.pressed(ui) {
        out.send(change);
    }
}

/// The switch between the views, in the middle of `area`. With `has_tools`, their button follows it.
pub fn view_switch(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    boards: &Boards,
    has_tools: bool,
    out: &mut UiActions,
) {
    let views = [
        (Arrangement::Solid, text!("view-ring")),
        (Arrangement::BothSides, text!("view-both-sides")),
        (Arrangement::OnBoard, text!("view-on-board")),
        (Arrangement::Flat, text!("view-flat")),
    ];
    let (inset, gap) = (kit.sizes.tight, kit.layout.pick(kit.sizes.margin, kit.sizes.tight));
    let height = kit.layout.target + 2.0 * inset;
    let tools = if has_tools { height + gap } else { 0.0 };
    let width = (4.0 * VIEW_WIDTH + 2.0 * inset + tools).min(area.width());
    let mut track = Rect::from_center_size(area.center(), vec2(width, height));
    let more = track.cut_right(tools, 0.0).cut_right(height, 0.0);
    let rim = Stroke::new(1.0, kit.palette.line.egui());
    let mut ground = |area: Rect| {
        ui.painter().rect(area, height / 2.0, kit.palette.panel.egui(), rim, StrokeKind::Inside);
        row(ui, area.shrink(inset))
    };
    if has_tools {
        let button = kit.button(&text!("view-tools")).only(Icon::More).quiet().pill();
        TOOLS.toggle(&mut ground(more), button);
    }
    let ui = &mut ground(track);
    ui.spacing_mut().item_spacing.x = 0.0;
    // Each button is as wide as its name calls for, so that all four fit on a phone.
    let share = |name: &Text| kit.say(name).len() as f32 + 6.0;
    let unit = ui.available_width() / views.iter().map(|(_, name)| share(name)).sum::<f32>();
    for (view, name) in &views {
        let is_chosen = *view == *boards.arrangement;
        let button = kit.button(name).quiet().pill().width(unit * share(name)).chosen(is_chosen);
        if button.enabled(boards.surface().topology.wraps() || !view.needs_torus()).pressed(ui)
            && !is_chosen
        {
            out.send(ViewChange::Toggle(*view));
        }
    }
}

/// The height of the [`tools`].
pub fn tools_height(kit: &UiKit) -> f32 {
    kit.layout.pick(2.0, 4.0) * (kit.layout.target + kit.sizes.snug) + kit.sizes.gap
}

/// The card of the controls that are seldom wanted.
pub fn tools(ui: &mut Ui, kit: &UiKit, card: Rect, boards: &Boards, out: &mut UiActions) {
    let mut area = kit.card(ui, card, false).expand2(vec2(kit.sizes.tight, kit.sizes.snug));
    let mut next = || area.cut_top(kit.layout.target, kit.sizes.snug);
    // A wide card has two rows, in each of which a column has two.
    let [first, second] = [(); 2].map(|()| {
        let line = next();
        [line, if kit.layout.is_column { next() } else { line }]
    });
    let (surface, is_on_board) = (boards.surface(), *boards.arrangement == Arrangement::OnBoard);
    let others = &mut row(ui, first[0]);
    others.spacing_mut().item_spacing.x = kit.sizes.tight;
    let tiles =
        kit.button(&text!("view-tiles")).small().chosen(*boards.arrangement == Arrangement::Tiles);
    offer(others, out, tiles, ViewChange::Toggle(Arrangement::Tiles));
    if surface.topology.is_torus() && boards.state().layout.grid == Grid::Squares && !is_on_board {
        let shift = kit
            .button(&text!("view-shifted"))
            .small()
            .chosen(boards.rolling.is_shifted(surface.topology));
        if shift.show(others).on_hover_text(kit.say(&text!("view-shifted-about"))).clicked() {
            out.send(ViewChange::ShiftViewpoint);
        }
    }
    let controls = if is_on_board { walking_controls } else { surface_controls };
    controls(ui, kit, [first[1], second[0], second[1]], boards, out);
}

/// Draws the reset button and four labelled arrows from the right.
fn arrows(ui: &mut Ui, kit: &UiKit, area: Rect, name: &Text, ways: [Text; 4], out: &mut UiActions) {
    let mut right = row_from_right(ui, area);
    right.spacing_mut().item_spacing.x = kit.sizes.tight;
    offer(&mut right, out, kit.button(&text!("view-reset")).only(Icon::Reset), ViewChange::Reset);
    right.add_space(kit.sizes.snug);
    let arrows = [
        (Icon::Right, Vec2::X),
        (Icon::Down, -Vec2::Y),
        (Icon::Up, Vec2::Y),
        (Icon::Left, -Vec2::X),
    ];
    for (way, (icon, by)) in ways.iter().zip(arrows) {
        offer(&mut right, out, kit.button(way).only(icon), ViewChange::Roll(by));
    }
    right.add_space(kit.sizes.tight);
    kit.line(&mut right, kit.say(name), style::sans(kit.sizes.body), kit.palette.muted);
}

/// Moves `row` on to the area `next` if the screen is narrow.
fn continue_in(ui: &mut Ui, kit: &UiKit, row: &mut Ui, next: Rect) {
    if kit.layout.is_column {
        *row = row_from_right(ui, next);
    }
}

/// The controls of the first-person view: the arrows, the other buttons, and the slider.
fn walking_controls(
    ui: &mut Ui,
    kit: &UiKit,
    [first, second, area]: [Rect; 3],
    boards: &Boards,
    out: &mut UiActions,
) {
    let ways = [text!("walk-right"), text!("walk-back"), text!("walk-forward"), text!("walk-left")];
    arrows(ui, kit, first, &text!("walk"), ways, out);
    let (mut right, mut left) = (row_from_right(ui, second), row(ui, area));
    for (name, icon, yaw) in
        [(text!("turn-right"), Icon::Redo, FRAC_PI_4), (text!("turn-left"), Icon::Undo, -FRAC_PI_4)]
    {
        offer(&mut right, out, kit.button(&name).only(icon), ViewChange::Nudge(Vec2::X * yaw));
    }
    continue_in(ui, kit, &mut right, area);
    let button = kit.button(&text!("tilt-overhead")).icon(Icon::Flat).quiet();
    offer(&mut right, out, button, ViewChange::Tilt(1.0));
    let button = kit.button(&text!("tilt-behind")).icon(Icon::Eye).quiet();
    offer(&mut left, out, button, ViewChange::StandBehind);
    let name = kit.say(&text!("tilt"));
    if let Some(tilt) = kit.slider(ui, track(area, &left, &right), boards.tilt(), &name) {
        out.send(ViewChange::Tilt(tilt));
    }
}

/// The area left for a slider between two groups of buttons.
fn track(area: Rect, left: &Ui, right: &Ui) -> Rect {
    let room = area.with_min_x(left.min_rect().max.x).with_max_x(right.min_rect().min.x);
    Rect::from_center_size(room.center(), vec2(room.width(), 28.0))
}

/// The same for the ring.
fn surface_controls(
    ui: &mut Ui,
    kit: &UiKit,
    [first, second, area]: [Rect; 3],
    boards: &Boards,
    out: &mut UiActions,
) {
    let ways = [text!("roll-right"), text!("roll-down"), text!("roll-up"), text!("roll-left")];
    arrows(ui, kit, first, &text!("roll"), ways, out);
    let (surface, mut right) = (boards.surface(), row_from_right(ui, second));
    let ride =
        kit.button(&text!("ride")).small().chosen(boards.ride.is_on()).enabled(boards.can_ride());
    if ride.show(&mut right).on_hover_text(kit.say(&text!("ride-about"))).clicked() {
        out.send(ViewChange::Ride);
    }
    let order =
        if surface.files_first { text!("glue-files-first") } else { text!("glue-ranks-first") };
    offer(&mut right, out, kit.button(&order).icon(Icon::Swap).small(), ViewChange::SwapGluing);
    continue_in(ui, kit, &mut right, area);
    let button = kit.button(&text!("morph-roll-up")).icon(Icon::Ring).quiet();
    offer(&mut right, out, button, ViewChange::MorphTo(1.0));

    let mut left = row(ui, area);
    let button = kit.button(&text!("morph-unroll")).icon(Icon::Flat).quiet();
    offer(&mut left, out, button, ViewChange::MorphTo(0.0));
    let track = track(area, &left, &right);
    if let Some(morph) = kit.slider(ui, track, surface.morph, &kit.say(&text!("morph"))) {
        out.send(ViewChange::Morph(morph));
    }
}

/// The label and the change that toggle 2D and 3D. `None` for a glued board, which has
/// [`view_switch`] instead.
pub fn other_view(state: &BoardState, arrangement: Arrangement) -> Option<(Text, ViewChange)> {
    (!state.topology.wraps()).then(|| flat_or_solid(arrangement))
}

/// The label and the change that lead from any 3D view to 2D, or back.
pub fn flat_or_solid(arrangement: Arrangement) -> (Text, ViewChange) {
    match arrangement.is_solid() {
        true => (text!("view-2d"), ViewChange::Toggle(Arrangement::Flat)),
        false => (text!("view-solid"), ViewChange::Toggle(Arrangement::Solid)),
    }
}

/// The button for the [`other_view`].
pub fn view_button(ui: &mut Ui, kit: &UiKit, boards: &Boards, out: &mut UiActions) {
    if let Some((name, change)) = other_view(boards.state(), *boards.arrangement)
        && kit.button(&name).brief(Icon::Flat).pressed(ui)
    {
        out.send(change);
    }
}
