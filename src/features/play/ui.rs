//! The layout for one player a side.

use bevy::prelude::Result;
use bevy_egui::egui::Ui;

use crate::board::{BoardLayout, Boards};
use crate::hud::{Hud, HudAreas, Status, moves, seats, tally, warnings};
use crate::ui::{Cut, UiActions};

/// The height of the status line for a player who sits across the table.
const ACROSS_HEIGHT: f32 = 44.0;

pub fn show(mut hud: Hud) -> Result {
    hud.show(layout)
}

fn layout(ui: &mut Ui, boards: &mut Boards, status: &Status, out: &mut UiActions) -> HudAreas {
    let (&Status { kit, active, effects, .. }, across) = (status, boards.state().across);
    let strip = status.height() + across.map_or(0.0, |_| ACROSS_HEIGHT);
    let mut areas =
        BoardLayout::full(ui, kit, boards, out, [strip, seats::height(active, kit), 170.0]);
    if let Some(side) = across {
        status.show_across(ui, areas.strip.cut_bottom(ACROSS_HEIGHT, 0.0), side);
    }
    status.show(ui, areas.strip, out);
    let cards = seats::show(ui, kit, active, effects, areas.above);
    warnings::show(ui, status, &mut areas.below, out);
    tally::opening(ui, status, &mut areas.below);
    tally::show(ui, kit, active, &mut areas.below);
    moves::show(ui, kit, active, None, areas.below, out);
    HudAreas { bar: areas.bar, board: areas.large, cards }
}
