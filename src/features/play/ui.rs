//! The layout for one player a side.

use bevy::prelude::Result;
use bevy_egui::egui::Ui;
use fangyuan_rules::{BySide, text};

use crate::board::{BoardLayout, Boards, Needs};
use crate::hud::{Hud, HudAreas, Status, moves, phone, seats, tally, warnings};
use crate::ui::layout::column;
use crate::ui::{Cut, UiActions};

/// The height of the status line for a player who sits across the table.
const ACROSS_HEIGHT: f32 = 44.0;

pub fn show(mut hud: Hud) -> Result {
    hud.show(layout)
}

fn layout(ui: &mut Ui, boards: &mut Boards, status: &Status, out: &mut UiActions) -> HudAreas {
    if status.kit.layout.is_column {
        return phone::show(ui, boards, status, out);
    }
    let (&Status { kit, active, .. }, across) = (status, boards.state().across);
    let (seat, is_listing) = (seats::height(kit, active), moves::LIST.is_open(ui.ctx()));
    let is_glued = boards.surface().topology.wraps();
    // The second view takes the middle of the column, so warnings then go at its foot.
    let foot = if is_glued && !is_listing { warnings::height(status) } else { 0.0 };
    let needs = Needs {
        strip: status.height() + across.map_or(0.0, |_| ACROSS_HEIGHT),
        above: seat,
        below: seat + kit.sizes.gap + moves::RECENT_HEIGHT + foot,
        middle: is_listing,
    };
    let mut areas = BoardLayout::full(ui, kit, boards, out, needs);
    let (far, near) = (areas.above, areas.below.cut_top(seat, kit.sizes.gap));
    let cards =
        if boards.surface().flipped { BySide::new(far, near) } else { BySide::new(near, far) };
    seats::show(ui, status, cards);
    let recent = areas.below.cut_top(moves::RECENT_HEIGHT, 0.0);
    moves::recent(ui, kit, active, (moves::LIST, text!("all-moves")), recent, out);

    let mut room = areas.middle.unwrap_or(areas.below);
    warnings::show(ui, status, if is_glued { &[] } else { status.tips }, &mut room, out);
    if is_listing {
        moves::show(ui, kit, active, None, room, out);
    } else if areas.middle.is_some() {
        // How stones move cannot be seen from their shape, as it can in chess.
        if seats::are_tall(active) && active.awaits_person() {
            let line = room.cut_bottom(2.0 * kit.sizes.lead, kit.sizes.snug);
            kit.paragraph(&mut column(ui, line), kit.capitalised(&status.task()[1]));
        }
        tally::opening(ui, status, &mut room);
        tally::show(ui, kit, active, boards.surface().flipped, room);
    }
    if let Some(side) = across {
        status.show_across(ui, areas.strip.cut_bottom(ACROSS_HEIGHT, 0.0), side);
    }
    status.show(ui, boards, areas.strip, out);
    HudAreas { bar: areas.bar, board: areas.large, cards }
}
