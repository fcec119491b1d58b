//! The layout of a team game: a panel on each side of the board, and a banner above it.

use bevy::prelude::{Local, Result};
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};
use fangyuan_rules::{BySide, Side, Task, Text, text};
use fangyuan_table::Order;

use super::roles;
use crate::board::{Arrangement, BoardLayout, Boards};
use crate::game::team::your_side;
use crate::game::{ActiveGame, SelectionInput};
use crate::hud::{Hud, HudAreas, Status, moves, phone, seats, warnings};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::paint::paint_stone;
use crate::ui::{Cut, Entered, Fold, Icon, Scroll, UiActions, UiKit, page, style};

/// On a phone, the roles' cards and a teacher's field, which scroll.
pub const ROLES: Fold = Fold("roles");

/// The move that a teacher is typing, and whether the last attempt was no role's move.
#[derive(Default)]
pub struct Intended(String, bool);

pub fn show(mut hud: Hud, mut intended: Local<Intended>) -> Result {
    hud.show(|ui, boards, status, out| layout(ui, boards, status, &mut intended, out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    intended: &mut Intended,
    out: &mut UiActions,
) -> HudAreas {
    let &Status { kit, active, selection, .. } = status;
    if kit.layout.is_column && !ROLES.is_open(ui.ctx()) {
        return phone::show(ui, boards, status, out);
    }
    let lay = if kit.layout.is_column { stacked } else { side_by_side };
    let Areas { bar, banner: banner_area, board, foot, mut panels, choice, list } =
        lay(ui, boards, status, out);
    let gap = kit.sizes.gap;
    let heads = BySide::from_fn(|side| panels[side].cut_top(56.0, gap));
    for side in Side::BOTH {
        head(ui, kit, active, side, heads[side]);
        roles::show(ui, kit, (active, selection.role), side, panels[side], out);
    }
    controls(ui, status, choice, intended, out);
    let mut list = list;
    let recent = list.cut_bottom(moves::RECENT_HEIGHT, kit.sizes.snug);
    moves::recent(ui, kit, active, (moves::LIST, text!("all-moves")), recent, out);
    if moves::LIST.is_open(ui.ctx()) {
        moves::show(ui, kit, active, None, list, out);
    }
    match active.outcome() {
        Some(outcome) => status.result(ui, banner_area, outcome, out),
        None => banner(ui, status, banner_area),
    }
    if let Some(callout) = status.callout() {
        status.show_callout(ui, boards, foot, &callout);
    }
    HudAreas { bar, board, cards: heads }
}

struct Areas {
    bar: Rect,
    banner: Rect,
    board: Rect,
    /// The area for a callout.
    foot: Rect,
    panels: BySide<Rect>,
    choice: Rect,
    list: Rect,
}

/// Draws the board between the two teams.
fn side_by_side(ui: &mut Ui, boards: &mut Boards, status: &Status, out: &mut UiActions) -> Areas {
    let (kit, is_solid) = (status.kit, *boards.arrangement == Arrangement::Solid);
    let [bar, mut board] = if is_solid { page::frame(ui, kit) } else { page::cover(ui, kit) };
    let (width, gap) = ((0.21 * board.width()).clamp(290.0, 330.0), kit.sizes.gap);
    let mut panels = BySide::new(board.cut_left(width, gap), board.cut_right(width, gap));
    // A callout is rare, so in 3D it overlaps the board's near edge instead of reserving space.
    let (banner, foot) =
        (board.cut_top(status.height().max(92.0), 0.0), board.with_min_y(board.max.y - 62.0));
    board.max.y -= if is_solid { 8.0 } else { foot.height() };
    // The board shrinks for the warnings, so that no piece is covered.
    let mut room = board.shrink2(vec2((board.width() - 560.0).max(0.0) / 2.0, 0.0));
    warnings::show(ui, status, status.tips, &mut room, out);
    board.min.y = room.min.y;
    if is_solid {
        boards.solid(ui, kit, board)
    } else {
        boards.flat(ui, kit, board.shrink(8.0))
    }
    let height = (0.24 * panels.first.height()).max(150.0);
    let list_height = if moves::LIST.is_open(ui.ctx()) { 1.5 * height } else { height };
    let (choice, list) =
        (panels.first.cut_bottom(height, gap), panels.second.cut_bottom(list_height, gap));
    Areas { bar, banner, board, foot, panels, choice, list }
}

/// Draws the board above the teams, on a narrow screen.
fn stacked(ui: &mut Ui, boards: &mut Boards, status: &Status, out: &mut UiActions) -> Areas {
    let (&Status { kit, active, .. }, mut column) = (status, Scroll::begin(ui));
    let (bar, banner) =
        (column.panel(ui, kit.layout.bar_height), column.panel(ui, status.height() + 16.0));
    let (board, choice) = (column.board(column.width()), column.panel(ui, 150.0));
    let panels = BySide::from_fn(|side| {
        column.panel(ui, 60.0 + 92.0 * active.game().duties(side).len() as f32)
    });
    let mut list = column.panel(ui, 300.0);
    BoardLayout::pair(ui, kit, boards, board, None);
    warnings::show(ui, status, status.tips, &mut list, out);
    column.end(ui, kit);
    Areas { bar, banner, board, foot: banner, panels, choice, list }
}

fn head(ui: &mut Ui, kit: &UiKit, active: &ActiveGame, side: Side, mut area: Rect) {
    let colour = active.game().colours()[side];
    paint_stone(ui.painter(), kit, colour, area.cut_left(36.0, kit.sizes.gap).center(), 18.0);
    seats::clock(ui, kit, active, side, &mut area);
    let size = kit.say(&text!("team-of", seats = active.game().seats(side).len()));
    let (colour, name) = (kit.say(&colour.name()), &active.details().names[side]);
    let ui = &mut column(ui, area);
    ui.spacing_mut().item_spacing.y = 0.0;
    kit.line(
        ui,
        if name.is_empty() { &colour } else { name },
        style::serif(kit.sizes.heading),
        kit.palette.text,
    );
    kit.footnote(ui, if name.is_empty() { size } else { format!("{colour} · {size}") });
}

/// Whose turn it is, to be read from across a room.
fn banner(ui: &mut Ui, status: &Status, mut area: Rect) {
    let (&Status { kit, active, .. }, [task, advice]) = (status, status.task());
    let name = active
        .to_act()
        .map(|(seat, _)| active.occupant(seat).name)
        .filter(|name| !name.is_empty() && active.pause().is_none());
    let is_alone = your_side(active.players(), active.details()).is_some();
    let name = name.filter(|_| !is_alone || active.awaits_remote());
    let (task, advice) = (kit.say(&task), kit.capitalised(&advice));
    let lines = match name {
        Some(name) => [kit.say(&text!("banner-name", name = name)), format!("{task} · {advice}")],
        None => [task, advice],
    };
    let fonts = [
        (style::serif(kit.sizes.display), kit.palette.text),
        (style::sans(kit.sizes.name), kit.palette.muted),
    ];
    for ((text, (font, colour)), height) in lines.into_iter().zip(fonts).zip([62.0, 28.0]) {
        kit.banner(ui, area.cut_top(height, 0.0), text, font, colour);
    }
}

/// The master's choice, or what a person can do while waiting.
fn controls(
    ui: &mut Ui,
    status: &Status,
    mut area: Rect,
    intended: &mut Intended,
    out: &mut UiActions,
) {
    let Status { kit, active, selection, .. } = *status;
    let (foot, is_deciding) = (
        area.cut_bottom(44.0, kit.sizes.tight),
        active.awaits_person() && active.game().task() == Task::Decide,
    );
    let wide = |name: &Text| kit.button(name).width(foot.width());
    let text =
        &mut ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::bottom_up(Align::Min)));
    let (ui, is_waiting) =
        (&mut row_from_right(ui, foot), active.outcome().is_none() && !active.awaits_person());
    let about = match selection.role {
        Some(role) if is_deciding => {
            if wide(&text!("delegate", role = role))
                .icon(Icon::Arrow)
                .primary(true)
                .pressed_or_entered(ui)
            {
                out.send(SelectionInput::PickRole(role));
            }
            text!("choice-picked", role = role)
        }
        _ if is_deciding && active.details().teaching => {
            teach(&mut row(ui, foot), kit, active, intended, out)
        }
        _ if is_waiting && (active.pause().is_some() || active.is_looking_back()) => {
            status.buttons(ui, out);
            text!("choice-stopped")
        }
        _ if active.awaits_remote() => text!("choice-silence"),
        _ if is_waiting => {
            if wide(&text!("hurry")).icon(Icon::Hurry).chosen(active.is_hurried()).pressed(ui) {
                out.run(active.command(Order::Hurry));
            }
            if active.hands().is_empty() { text!("choice-waiting") } else { text!("choice-hands") }
        }
        _ if is_deciding => text!("choice-open"),
        _ => text!("choice-silence"),
    };
    kit.footnote(text, kit.say(&about));
}

/// The teacher's masked move field. An error does not quote the move, which the pupil must not see.
fn teach(
    ui: &mut Ui,
    kit: &UiKit,
    active: &ActiveGame,
    Intended(text, failed): &mut Intended,
    out: &mut UiActions,
) -> Text {
    let field = kit.masked_field(ui, text, &text!("intended"), ui.available_width());
    if field.entered() {
        let game = active.game();
        let action = game
            .read_move(&std::mem::take(text))
            .ok()
            .filter(|action| game.moves().contains(action));
        *failed = action.map(|action| out.run(active.command(Order::Teach(action)))).is_none();
    }
    if *failed { text!("intended-refused") } else { text!("intended-about") }
}
