//! The layout of a review.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};
use fangyuan_ai::Lapse;
use fangyuan_rules::{BySide, Side, message};

use super::{Analysis, Request, comment, graph};
use crate::board::{Boards, Table};
use crate::game::ui::{moves, status, warnings};
use crate::game::{ActiveGame, Hud, Order, Places, Status};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Outbox, Paint, UiKit, style};

const GRAPH_HEIGHT: f32 = 64.0;
const LINE_HEIGHT: f32 = 24.0;

pub fn show(mut hud: Hud, analysis: Res<Analysis>) -> Result {
    hud.show(|ui, boards, status, out| layout(ui, boards, status, &analysis, out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    analysis: &Analysis,
    out: &mut Outbox,
) -> Places {
    let Status { kit, active, .. } = *status;
    let mut table =
        Table::lay(ui, kit, boards, out, [status::HEIGHT + GRAPH_HEIGHT + 8.0, 146.0, 236.0]);
    status.show(ui, table.strip.cut_top(status::HEIGHT, 0.0), out);
    let mut strip = table.strip.cut_top(GRAPH_HEIGHT, 0.0);
    pass(
        &mut row_from_right(ui, strip.cut_right(176.0, kit.sizes.gap)),
        kit,
        active,
        analysis,
        out,
    );
    graph::show(ui, kit, strip, active, analysis, out);
    if let Some(worth) = analysis.worth {
        let near = if boards.surface().flipped { Side::Second } else { Side::First };
        graph::bar(
            ui,
            kit,
            { table.large }.cut_left(12.0, 0.0).shrink2(vec2(0.0, 12.0)),
            worth,
            active.game().colours(),
            near,
        );
    }

    let mut card = kit.card(ui, table.above, false).expand2(vec2(0.0, 6.0));
    remark(ui, kit, card.cut_top(46.0, 6.0), active, analysis, out);
    best_lines(ui, kit, card, active, analysis, out);
    let mut side = table.below;
    if status.unsaved.is_some() {
        warnings::show(ui, status, &mut side, out);
    }
    ways_on(&mut row(ui, side.cut_bottom(36.0, 8.0)), kit, active, out);
    let is_long = active.record().note(active.here()).comment.len() > 90;
    let height = if is_long { (0.5 * side.height()).max(58.0) } else { 58.0 };
    comment::show(ui, kit, side.cut_top(height, 8.0), active, out);
    variations(ui, kit, &mut side, active, out);
    moves::show(ui, kit, active, Some(&|entry| analysis.lapse(entry)), side, out);
    Places { bar: table.bar, board: table.large, cards: BySide::new(table.above, table.above) }
}

/// Starts the pass, shows its progress, and then goes through what it found.
fn pass(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, analysis: &Analysis, out: &mut Outbox) {
    let mut actions = active.line().iter().filter(|turn| turn.step.action().is_some());
    let lapses = actions.clone().filter(|turn| analysis.lapse(turn.entry).is_some()).count();
    if let Some(share) = analysis.progress(active) {
        if kit.button(&message!("cancel")).small().pressed(ui) {
            out.trigger(Request::TogglePass);
        }
        return kit.progress(ui, share, ui.available_width());
    }
    let (name, enabled, wanted) =
        match actions.all(|turn| analysis.remarks.contains_key(&turn.entry)) {
            true => (message!("review-next", lapses = lapses), lapses > 0, Request::NextLapse),
            false => (message!("review-pass"), true, Request::TogglePass),
        };
    if kit.button(&name).primary(enabled).enabled(enabled).width(ui.available_width()).pressed(ui) {
        out.trigger(wanted);
    }
}

/// What the computer says of the action that led here.
fn remark(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    active: &ActiveGame,
    analysis: &Analysis,
    out: &mut Outbox,
) {
    let (played, known) = (active.played(), analysis.remarks.get(&active.here()));
    let before = played.len().checked_sub(2).map(|index| played[index].entry).unwrap_or_default();
    let (title, text) = match known.zip(played.last()) {
        _ if analysis.is_hiding(active) => (message!("retry-title"), message!("retry-text")),
        Some((remark, turn)) => {
            let is_retry = analysis.retrying == Some(before);
            let title = match remark.lapse {
                Some(Lapse::MissedScore) => message!("lapse-missed"),
                Some(Lapse::Blunder) => message!("lapse-blunder"),
                Some(_) => message!("lapse-mistake"),
                None if is_retry => message!("retry-found"),
                None => message!("lapse-none"),
            };
            let text = match remark.lapse {
                Some(_) => message!("lapse-text"),
                None if remark.best == turn.notation => message!("lapse-best"),
                None => message!("lapse-other", best = &*remark.best),
            };
            (title.with("action", &*turn.notation), text)
        }
        None => (message!("review-lines"), message!("review-advice")),
    };
    let is_lapse =
        known.is_some_and(|remark| remark.lapse.is_some()) && !analysis.is_hiding(active);
    if is_lapse
        && kit
            .button(&message!("retry"))
            .small()
            .primary(true)
            .pressed(&mut row_from_right(ui, area.cut_right(64.0, 0.0)))
    {
        out.trigger(Request::Retry);
    }
    let ui = &mut column(ui, area);
    ui.spacing_mut().item_spacing.y = 3.0;
    kit.line(
        ui,
        kit.say(&title),
        style::bold(kit.sizes.name),
        if is_lapse { kit.palette.amber } else { kit.palette.text },
    );
    kit.line(ui, kit.say(&text), style::sans(kit.sizes.caption), kit.palette.muted);
}

fn best_lines(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    active: &ActiveGame,
    analysis: &Analysis,
    out: &mut Outbox,
) {
    for (index, line) in analysis.lines.iter().enumerate().filter(|_| !analysis.is_hiding(active)) {
        let mut area = area.cut_top(LINE_HEIGHT, 0.0);
        let response = ui.interact(area, ui.id().with(("line", index)), Sense::click());
        let (place, font) =
            (area.cut_left(52.0, 0.0).left_center(), style::bold(kit.sizes.caption));
        ui.painter().text(
            place,
            Align2::LEFT_CENTER,
            graph::figure(line.worth),
            font,
            kit.palette.text.egui(),
        );
        let colour = if response.hovered() { kit.palette.text } else { kit.palette.muted };
        kit.line(&mut row(ui, area), &line.text, style::sans(kit.sizes.caption), colour);
        if kit
            .respond(ui, response, 4.0, &kit.say(&message!("review-line", number = index + 1)))
            .clicked()
        {
            out.run(active.command(Order::Act(line.actions[0])));
        }
    }
}

/// A button for each recorded line that parts from the one in view here.
fn variations(ui: &mut Ui, kit: &UiKit, room: &mut Rect, active: &ActiveGame, out: &mut Outbox) {
    let next = active.line().get(active.played().len()).map(|turn| turn.entry);
    if active.record().branches(active.here()).all(|entry| Some(entry) == next) {
        return;
    }
    ScrollArea::horizontal().id_salt("variations").show(
        &mut row(ui, room.cut_top(40.0, 6.0)),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            kit.footnote(ui, kit.say(&message!("variations")));
            for turn in active.continuations() {
                let name = if turn.notation.is_empty() {
                    kit.say(&turn.description)
                } else {
                    turn.notation
                };
                if kit.button_saying(name).small().primary(Some(turn.entry) == next).pressed(ui) {
                    out.run(active.command(Order::Visit(turn.entry)));
                }
            }
        },
    );
}

fn ways_on(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, out: &mut Outbox) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let is_aside = !active.is_on_main_line();
    let ways = [
        (message!("play-on"), active.outcome().is_none(), Order::Branch),
        (message!("main-line"), is_aside, Order::MainLine),
        (message!("promote-line"), is_aside && active.allows(Order::Promote), Order::Promote),
    ];
    for (name, enabled, wanted) in ways {
        let button = kit.button(&name).small().enabled(enabled);
        let button = if wanted == Order::Promote { button.only(Icon::Up) } else { button };
        if button.pressed(ui) {
            out.run(active.command(wanted));
        }
    }
}
