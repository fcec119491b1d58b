//! The layout of a review.

use bevy::prelude::{Query, Res, Result};
use bevy_egui::EguiContext;
use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};
use fangyuan_rules::{BySide, Side, text};
use fangyuan_table::Order;

use super::cards::Cards;
use super::{Analysis, comment, graph};
use crate::board::{BoardLayout, Boards, Needs, PhoneLayout};
use crate::game::{ActiveGame, Solving};
use crate::hud::{Hud, HudAreas, Status, moves, phone, warnings};
use crate::ui::layout::{column, row};
use crate::ui::{Cut, Fold, Icon, ScreenLayout, UiActions, UiKit};

/// The graph, the best lines, the move list and the comment.
const ANALYSIS: Fold = Fold("analysis");
const GRAPH_HEIGHT: f32 = 64.0;
const LINES_HEIGHT: f32 = 88.0;
const COMMENT_HEIGHT: f32 = 58.0;
const PHONE_LIST_HEIGHT: f32 = 160.0;
/// The coach's height when it shares the column, with the analysis and with a second view.
const COACH_HEIGHTS: [f32; 2] = [230.0, 350.0];

/// A study from a position is no game with a story, so it opens with its analysis. A phone has room
/// for only one of the two, so there a game opens with its story.
pub fn set_fold(
    (active, layout): (Res<ActiveGame>, Res<ScreenLayout>),
    mut contexts: Query<&mut EguiContext>,
) {
    let is_study = active.details().study && active.setup().position.is_some();
    if is_study || layout.is_column {
        contexts.iter_mut().for_each(|mut context| ANALYSIS.set_open(context.get_mut(), is_study));
    }
}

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
    let is_open = ANALYSIS.is_open(ui.ctx());
    let cards = Cards { status, kit, active, analysis, solving };
    let fold =
        (ANALYSIS, kit.layout.pick(text!("review-analysis"), text!("review-analysis-short")));
    let (bar, large, mut coach) = if kit.layout.is_column {
        let heights = [0.0, COACH_HEIGHTS[0] + kit.layout.target];
        let PhoneLayout { bar, large, mut below, .. } = PhoneLayout::new(ui, kit, boards, heights);
        phone::foot(
            ui,
            boards,
            status,
            fold,
            below.cut_bottom(kit.layout.target, kit.sizes.tight),
            out,
        );
        (bar, large, below)
    } else {
        let needs = Needs {
            strip: if is_open { GRAPH_HEIGHT } else { 0.0 },
            above: COACH_HEIGHTS[usize::from(!is_open)],
            below: moves::RECENT_HEIGHT,
            middle: is_open,
        };
        let areas = BoardLayout::full(ui, kit, boards, out, needs);
        moves::recent(ui, kit, active, fold, areas.below, out);
        let spare = areas.middle.filter(|_| !is_open);
        if let Some(room) = areas.middle.filter(|_| is_open) {
            tools(ui, boards, &cards, [areas.strip, room], out);
        }
        (areas.bar, areas.large, spare.map_or(areas.above, |spare| spare.union(areas.above)))
    };
    if status.unsaved.is_some() {
        warnings::show(ui, status, &[], &mut coach, out);
    }
    if is_open && kit.layout.is_column {
        tools_on_phone(ui, boards, &cards, coach, out);
    } else {
        cards.show(ui, coach, is_open, out);
    }

    // A refusal, or what a team's teacher intended, is said beside the board, as in play.
    let is_asked = status.selection.held.is_some() || status.selection.refused.is_some();
    if let Some(callout) =
        status.callout().filter(|_| is_asked || active.intended(active.played().len()).is_some())
    {
        status.show_callout(ui, boards, { large }.cut_top(66.0, 0.0), &callout);
    }
    HudAreas { bar, board: large, cards: BySide::new(coach, coach) }
}

/// The graph in `strip`, and in `room` the best lines, the move list and the comment.
fn tools(
    ui: &mut Ui,
    boards: &Boards,
    cards: &Cards,
    [strip, mut room]: [Rect; 2],
    out: &mut UiActions,
) {
    let &Cards { kit, active, analysis, .. } = cards;
    advantage(ui, boards, cards, strip, out);
    cards.best_lines(&mut column(ui, room.cut_top(LINES_HEIGHT, kit.sizes.snug)), out);
    editing(ui, kit, &mut room, active, out);
    moves::show(ui, kit, active, Some(&|entry| analysis.mistake(entry)), room, out);
}

/// The same in place of the coach. They scroll, while the board and the step buttons stay.
fn tools_on_phone(ui: &mut Ui, boards: &Boards, cards: &Cards, area: Rect, out: &mut UiActions) {
    let &Cards { kit, active, analysis, .. } = cards;
    let scroll = ScrollArea::vertical().id_salt(active.serial()).auto_shrink(false);
    scroll.min_scrolled_height(0.0).show(&mut column(ui, area), |ui| {
        ui.spacing_mut().item_spacing.y = kit.sizes.snug;
        let panel = |ui: &mut Ui, height| ui.allocate_space(vec2(ui.available_width(), height)).1;
        if active.outcome().is_none() {
            let lines = panel(ui, LINES_HEIGHT);
            cards.best_lines(&mut column(ui, lines), out);
        }
        if !active.record().is_empty() {
            let list = panel(ui, PHONE_LIST_HEIGHT);
            moves::show(ui, kit, active, Some(&|entry| analysis.mistake(entry)), list, out);
            let strip = panel(ui, GRAPH_HEIGHT);
            advantage(ui, boards, cards, strip, out);
        }
        let mut room = panel(ui, COMMENT_HEIGHT + 2.0 * (kit.layout.target + kit.sizes.snug));
        editing(ui, kit, &mut room, active, out);
    });
}

/// Who is ahead: now as a bar, and over the game as a graph.
fn advantage(ui: &mut Ui, boards: &Boards, cards: &Cards, mut strip: Rect, out: &mut UiActions) {
    let &Cards { kit, active, analysis, .. } = cards;
    if let Some(score) = analysis.score {
        let near = if boards.surface().flipped { Side::Second } else { Side::First };
        let area = strip.cut_left(kit.sizes.padding, kit.sizes.gap);
        graph::bar(ui, kit, area, score, active.game().colours(), near);
    }
    graph::show(ui, kit, strip, active, analysis, out);
}

/// Cuts the variations off the top of `room`, and the comment and the buttons off its bottom.
fn editing(ui: &mut Ui, kit: &UiKit, room: &mut Rect, active: &ActiveGame, out: &mut UiActions) {
    let buttons = room.cut_bottom(kit.layout.target, kit.sizes.snug);
    next_buttons(&mut row(ui, buttons), kit, active, out);
    comment::show(ui, kit, room.cut_bottom(COMMENT_HEIGHT, kit.sizes.snug), active, out);
    variations(ui, kit, room, active, out);
}

/// A button for each recorded line that parts from the one in view here.
fn variations(ui: &mut Ui, kit: &UiKit, room: &mut Rect, active: &ActiveGame, out: &mut UiActions) {
    let next = active.line().get(active.played().len()).map(|turn| turn.entry);
    if active.record().branches(active.here()).all(|entry| Some(entry) == next) {
        return;
    }
    ScrollArea::horizontal().id_salt("variations").show(
        &mut row(ui, room.cut_top(40.0, kit.sizes.tight)),
        |ui| {
            ui.spacing_mut().item_spacing.x = kit.sizes.tight;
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
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    if kit.button(&text!("play-on")).small().enabled(active.outcome().is_none()).pressed(ui) {
        out.run(active.command(Order::Branch));
    }
    let may_promote = !active.is_on_main_line() && active.allows(Order::Promote);
    if kit.button(&text!("promote-line")).only(Icon::Up).enabled(may_promote).pressed(ui) {
        out.run(active.command(Order::Promote));
    }
}
