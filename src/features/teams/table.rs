//! The seats dialog of a team game: who is in each seat, and with which gamepad.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::{Ui, vec2};
use fangyuan_rules::{Side, text};
use fangyuan_session::Player;
use fangyuan_table::Order;

use crate::base::Settings;
use crate::game::{ActiveGame, Question, SelectionInput};
use crate::hud::forms;
use crate::hud::seats::player_name;
use crate::input::Pads;
use crate::ui::layout::{row, row_from_right};
use crate::ui::{Canvas, Cut, Icon, UiActions, UiKit, style};

pub fn show(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    mut settings: ResMut<Settings>,
    mut pads: ResMut<Pads>,
) -> Result {
    canvas.dialog(&text!("table"), 1120.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.x = kit.sizes.margin;
        kit.columns(ui, 2, |ui, column| {
            team(ui, kit, (&active, &settings), Side::BOTH[column], &mut pads, out)
        });
        let mut confirm = settings.confirm;
        if kit.switch_field(ui, &text!("confirm"), &mut confirm) {
            settings.confirm = confirm;
        }
        forms::table_rows(ui, kit, &active, &mut settings, out);
    })
}

/// A row for each remaining seat: its occupant, its gamepad, and the button to leave.
fn team(
    ui: &mut Ui,
    kit: &UiKit,
    (active, settings): (&ActiveGame, &Settings),
    side: Side,
    pads: &mut Pads,
    out: &mut UiActions,
) {
    ui.spacing_mut().item_spacing = vec2(kit.sizes.tight, kit.sizes.hairline);
    kit.section_heading(ui, &active.game().colours()[side].name());
    for seat in active.game().seats(side) {
        let height = kit.layout.pick(40.0, 2.0 * kit.layout.target);
        let ((_, mut area), mut occupant) =
            (ui.allocate_space(vec2(ui.available_width() - 12.0, height)), active.occupant(seat));
        let line = kit.layout.own_line(&mut area, kit.layout.target, 0.0);
        let mut head = line.unwrap_or(area);
        let post = kit.capitalised(&seat.post.name());
        kit.line(
            &mut row(ui, head.cut_left(140.0, 0.0)),
            &post,
            style::sans(kit.sizes.body),
            kit.palette.text,
        );
        let buttons = &mut row_from_right(ui, head.cut_right(112.0, kit.sizes.tight));
        let area = if line.is_some() { area } else { head };
        if kit.button(&text!("leave")).small().enabled(active.outcome().is_none()).pressed(buttons)
        {
            out.close_dialog();
            out.send(SelectionInput::Ask(Question::Leave(seat)));
        }
        let has_pad = pads.seats.values().any(|&other| other == seat);
        let pad = kit
            .button(&if has_pad { text!("pad-release") } else { text!("pad-assign") })
            .only(Icon::Pad)
            .chosen(has_pad);
        if pad.enabled(occupant.player == Player::Person).pressed(buttons) {
            pads.seats.retain(|_, other| *other != seat);
            pads.joining = (!has_pad && pads.joining != Some(seat)).then_some(seat);
        }
        if pads.joining == Some(seat) {
            kit.footnote(&mut row(ui, area), kit.say(&text!("pad-press")));
        } else if !active.allows(Order::SetOccupant(side, occupant.clone())) {
            kit.footnote(&mut row(ui, area), player_name(kit, &occupant.name, occupant.player));
        } else {
            let has_engine = settings.engine_for(&active.setup().kind).is_some();
            forms::occupant(&mut row(ui, area), kit, &mut occupant, None, has_engine);
        }
        if occupant != active.occupant(seat) {
            out.run(active.command(Order::SetOccupant(side, occupant)));
        }
    }
}
