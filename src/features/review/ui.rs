//! The layout of a review.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{BySide, Side, text};
use fangyuan_table::Order;

use super::cards::Cards;
use super::{Analysis, Request, comment, graph};
use crate::board::{BoardLayout, Boards};
use crate::game::{ActiveGame, Solving};
use crate::hud::{Hud, HudAreas, Status, moves, warnings};
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Cut, Icon, UiActions, UiKit};

const GRAPH_HEIGHT: f32 = 56.0;
/// The move list's height under a torus's second view: five rows, and the buttons below.
const MOVES_HEIGHT: f32 = 270.0;

pub fn show(mut hud: Hud, analysis: Res<Analysis>, solving: Res<Solving>) -> Result {
    hud.show(|ui, boards, status, out| layout(ui, boards, status, (&analysis, &solving), out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    (analysis, solving): (&Analysis, &Solving),
    out: &mut UiActions,
) -> HudAreas {
    let Status { kit, active, .. } = *status;
    let heights = [status.height() + GRAPH_HEIGHT + 8.0, f32::INFINITY, MOVES_HEIGHT];
    let mut areas = BoardLayout::full(ui, kit, boards, out, heights);
    status.show(ui, areas.strip.cut_top(areas.strip.height() - GRAPH_HEIGHT - 8.0, 0.0), out);
    // The coach's column rises beside the graph.
    let top = kit.layout.pick(areas.strip.min.y, areas.above.min.y);
    let mut coach = areas.above.with_min_y(top).with_max_y(areas.above.max.y - 8.0);
    let mut strip = areas.strip.cut_top(GRAPH_HEIGHT, 0.0).with_min_x(areas.large.min.x);
    let button = strip.cut_right(kit.layout.pick(176.0, 156.0), kit.sizes.gap);
    pass(&mut row_from_right(ui, button), kit, active, analysis, out);
    // On a narrow screen the move list is out of sight, so its arrows are repeated here.
    if kit.layout.is_column {
        moves::arrows(ui, kit, active, strip.cut_right(2.0 * kit.layout.target, 4.0), out);
    }
    graph::show(ui, kit, strip, active, analysis, out);
    if let Some(score) = analysis.score {
        let near = if boards.surface().flipped { Side::Second } else { Side::First };
        // The bar goes on the right, since the left corner has the buttons for off-screen marks.
        let area = { areas.large }.cut_right(12.0, 0.0).shrink2(vec2(0.0, 12.0));
        graph::bar(ui, kit, area, score, active.game().colours(), near);
    }

    let mut side = areas.below;
    if status.unsaved.is_some() {
        warnings::show(ui, status, &mut side, out);
    }
    next_buttons(&mut row(ui, side.cut_bottom(36.0, 8.0)), kit, active, out);
    let is_long = active.record().note(active.here()).comment.len() > 90;
    let height = |room: Rect| if is_long { (0.4 * room.height()).max(58.0) } else { 58.0 };
    let place = match active.game().layout().glued {
        true => coach.cut_bottom(height(coach), 8.0),
        false => side.cut_top(height(side), 8.0),
    };
    comment::show(ui, kit, place, active, out);
    Cards { kit, active, analysis, solving }.show(ui, coach, out);
    variations(ui, kit, &mut side, active, out);
    moves::show(ui, kit, active, Some(&|entry| analysis.mistake(entry)), side, out);
    HudAreas { bar: areas.bar, board: areas.large, cards: BySide::new(side, side) }
}

/// Shows the progress of the pass, and then goes through what it found.
fn pass(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, analysis: &Analysis, out: &mut UiActions) {
    let share = analysis.share_checked(active);
    if analysis.is_checking() {
        if kit.button(&text!("cancel")).small().pressed(ui) {
            out.trigger(Request::TogglePass);
        }
        return kit.progress(ui, share, ui.available_width());
    }
    let main_line = active.record().main_line();
    let mistakes = main_line.iter().filter(|&&entry| analysis.is_flagged(entry)).count();
    let (name, enabled, wanted) = match analysis.moments.is_some() && share == 1.0 {
        true => (text!("review-next", mistakes = mistakes), mistakes > 0, Request::NextMistake),
        false => (text!("review-pass"), true, Request::TogglePass),
    };
    if kit.button(&name).enabled(enabled).width(ui.available_width()).pressed(ui) {
        out.trigger(wanted);
    }
}

/// A button for each recorded line that parts from the one in view here.
fn variations(ui: &mut Ui, kit: &UiKit, room: &mut Rect, active: &ActiveGame, out: &mut UiActions) {
    let next = active.line().get(active.played().len()).map(|turn| turn.entry);
    if active.record().branches(active.here()).all(|entry| Some(entry) == next) {
        return;
    }
    ScrollArea::horizontal().id_salt("variations").show(
        &mut row(ui, room.cut_top(40.0, 6.0)),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            kit.footnote(ui, kit.say(&text!("variations")));
            for turn in active.continuations() {
                let name = if turn.notation.is_empty() {
                    kit.say(&turn.description)
                } else {
                    turn.notation
                };
                if kit.labelled_button(name).small().primary(Some(turn.entry) == next).pressed(ui) {
                    out.run(active.command(Order::Visit(turn.entry)));
                }
            }
        },
    );
}

fn next_buttons(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, out: &mut UiActions) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let is_aside = !active.is_on_main_line();
    let ways = [
        (text!("play-on"), active.outcome().is_none(), Order::Branch),
        (text!("main-line"), is_aside, Order::MainLine),
        (text!("promote-line"), is_aside && active.allows(Order::Promote), Order::Promote),
    ];
    for (name, enabled, wanted) in ways {
        let button = kit.button(&name).small().enabled(enabled);
        let button = if wanted == Order::Promote { button.only(Icon::Up) } else { button };
        if button.pressed(ui) {
            out.run(active.command(wanted));
        }
    }
}
