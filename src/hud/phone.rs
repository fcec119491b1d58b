//! A game on a phone: the board between the two players, and under the thumb whatever is to be
//! said or pressed.

use bevy::prelude::Result;
use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::{BySide, Text, text};

use super::{HudAreas, Status, moves, seats, warnings};
use crate::board::ui::controls;
use crate::board::{Boards, PhoneLayout};
use crate::game::CoachPanel;
use crate::ui::layout::row_from_right;
use crate::ui::{Canvas, Cut, Dialog, Fold, UiActions};

/// A glued board's views and their tools, for which the screen has no room.
pub const VIEWS: Dialog = Dialog("views");
/// What the list of moves and the coach's reasons take from the board.
const LIST_HEIGHT: f32 = 150.0;
const OFFER_HEIGHT: f32 = 50.0;

pub fn show(ui: &mut Ui, boards: &mut Boards, status: &Status, out: &mut UiActions) -> HudAreas {
    let (&Status { kit, active, .. }, seat) = (status, seats::height(status.kit, status.active));
    let is_listing = moves::LIST.is_open(ui.ctx()) && active.outcome().is_none();
    let more = match status.coach {
        CoachPanel::Offer { .. } => OFFER_HEIGHT,
        _ if is_listing => LIST_HEIGHT,
        _ => warnings::height(status),
    };
    let PhoneLayout { bar, above, large, mut below } =
        PhoneLayout::new(ui, kit, boards, [seat, seat + status.height() + more]);
    let near = below.cut_top(seat, kit.sizes.tight);
    let cards =
        if boards.surface().flipped { BySide::new(above, near) } else { BySide::new(near, above) };
    seats::show(ui, status, cards);

    let list = (moves::LIST, text!("all-moves"));
    if is_listing {
        foot(ui, boards, status, list, below.cut_bottom(kit.layout.target, kit.sizes.tight), out);
        moves::show(ui, kit, active, None, below, out);
    } else {
        if !matches!(status.coach, CoachPanel::Offer { .. }) {
            warnings::show(ui, status, &[], &mut below, out);
        }
        if let Some(room) = status.show(ui, boards, below, out) {
            foot(ui, boards, status, list, room, out);
        }
    }
    HudAreas { bar, board: large, cards }
}

/// The last moves, the button of a fold, and the switch between 2D and 3D.
pub fn foot(
    ui: &mut Ui,
    boards: &Boards,
    &Status { kit, active, .. }: &Status,
    fold: (Fold, Text),
    mut area: Rect,
    out: &mut UiActions,
) {
    let (name, change) = controls::flat_or_solid(*boards.arrangement);
    if kit
        .button(&name)
        .quiet()
        .width(kit.layout.target)
        .pressed(&mut row_from_right(ui, area.cut_right(kit.layout.target, 0.0)))
    {
        out.send(change);
    }
    moves::recent(ui, kit, active, fold, area, out);
}

pub fn views(mut canvas: Canvas, boards: Boards) -> Result {
    canvas.dialog(&text!("view-tools"), 420.0, |ui, kit, out| {
        let (_, switch) = ui.allocate_space([ui.available_width(), kit.layout.bar_height].into());
        controls::view_switch(ui, kit, switch, &boards, false, out);
        let (_, card) =
            ui.allocate_space([ui.available_width(), controls::tools_height(kit)].into());
        controls::tools(
            ui,
            kit,
            card.expand2([kit.layout.dialog_margin, 0.0].into()),
            &boards,
            out,
        );
    })
}
