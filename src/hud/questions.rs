//! The questions that stop play until they are answered.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Context, Sense, vec2};
use fangyuan_rules::{Action, PieceKind, text};
use fangyuan_table::{Actor, Order};

use crate::game::team::your_side;
use crate::game::{ActiveGame, GameCommand, Question, Selection};
use crate::input::BoardInput;
use crate::ui::paint::paint_chess_piece;
use crate::ui::{Canvas, CentredText, Paint, UiActions, UiKit, style};

pub fn show(mut canvas: Canvas, active: Res<ActiveGame>, selection: Res<Selection>) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let context = &*contexts.ctx_mut()?;
    let Some(question) = &selection.question else { return Ok(()) };
    let side = active.person().unwrap_or(active.game().side());
    let colours = active.game().colours();
    let (words, command) = match question {
        Question::Promotion(actions) => {
            promotion(context, kit, actions, &active, out);
            return Ok(());
        }
        &Question::Blocking(action) => {
            let text = text!("blocking-text", action = action);
            let command = active.command(Order::Act(action));
            ([text!("blocking"), text, text!("blocking-confirm")], command)
        }
        &Question::Draw(offerer) => {
            let title = text!("draw-offered", colour = colours[side]);
            let text = text!("draw-offered-text", colour = colours[!offerer]);
            ([title, text, text!("draw-accept")], active.command(Order::AgreeDraw))
        }
        &Question::Leave(seat) => {
            let title = text!("leave-title", colour = colours[seat.side], post = seat.post.name());
            let command = GameCommand { by: Actor::Person(seat), order: Order::Leave };
            ([title, text!("leave-text"), text!("leave-confirm")], command)
        }
        Question::Resign if your_side(active.players(), active.details()) == Some(side) => {
            let words = [text!("resign-own-title"), text!("resign-own"), text!("resign-confirm")];
            (words, active.command(active.resignation()))
        }
        Question::Resign => {
            let title = text!("resign-title", colour = colours[side]);
            let text =
                if active.is_team_game() { text!("vote-resign") } else { text!("resign-text") };
            ([title, text, text!("resign-confirm")], active.command(active.resignation()))
        }
    };
    match kit.confirm(context, words) {
        Some(true) => out.run(command),
        Some(false) => out.send(BoardInput::Cancel),
        None => {}
    }
    Ok(())
}

fn promotion(
    context: &Context,
    kit: &UiKit,
    actions: &[Action],
    active: &ActiveGame,
    out: &mut UiActions,
) {
    let colour = active.game().colours()[active.game().side()];
    let (title, gaps, mut chosen) = (kit.say(&text!("promote")), 3.0 * kit.sizes.gap, None);
    let dismissed = kit.dialog(context, &title, 4.0 * 96.0 + gaps, |ui| {
        let width = (ui.available_width() - gaps) / 4.0;
        ui.horizontal(|ui| {
            for &action in actions {
                let Action::Chess(_, _, Some(piece)) = action else { continue };
                let (area, response) = ui.allocate_exact_size(vec2(width, 112.0), Sense::click());
                let name = kit.capitalised(&PieceKind::Chess(piece).name());
                let fill = if response.hovered() {
                    kit.board_colours.teal
                } else {
                    kit.board_colours.maple
                };
                ui.painter().rect_filled(area, 8.0, fill.egui());
                paint_chess_piece(
                    ui.painter(),
                    kit,
                    colour,
                    piece,
                    area.center() - vec2(0.0, 12.0),
                    72.0,
                );
                let below = area.center_bottom() - vec2(0.0, 16.0);
                ui.painter().centred(
                    below,
                    &name,
                    style::bold(kit.sizes.body),
                    kit.board_colours.ink,
                );
                if kit.respond(ui, response, 8.0, &name).clicked() {
                    chosen = Some(action);
                }
            }
        });
    });
    if dismissed {
        out.send(BoardInput::Cancel);
    } else if let Some(action) = chosen {
        out.run(active.command(Order::Act(action)));
    }
}
