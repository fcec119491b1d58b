//! The questions that stop play until they are answered.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Context, Sense, vec2};
use fangyuan_rules::{Action, PieceKind, Text, text};
use fangyuan_table::{Actor, Order};

use crate::game::{ActiveGame, GameCommand, Question, Selection};
use crate::input::BoardInput;
use crate::ui::paint::paint_man;
use crate::ui::{Canvas, Lettering, Paint, UiKit, style};

enum Answer {
    Yes(GameCommand),
    No,
    NotYet,
}

pub fn show(mut canvas: Canvas, active: Res<ActiveGame>, selection: Res<Selection>) -> Result {
    let Canvas { contexts, kit, out } = &mut canvas;
    let context = &*contexts.ctx_mut()?;
    let Some(question) = &selection.question else { return Ok(()) };
    let side = active.person().unwrap_or(active.game().side());
    let colour = active.game().colours()[side];
    let answer = match question {
        Question::Promotion(actions) => promotion(context, kit, actions, &active),
        Question::Blocking(action) => {
            let words = [
                text!("blocking"),
                text!("blocking-text", action = *action),
                text!("blocking-confirm"),
            ];
            confirm(context, kit, words, active.command(Order::Act(*action)))
        }
        Question::Draw(offerer) => {
            let other = active.game().colours()[!*offerer];
            let words = [
                text!("draw-offered", colour = colour),
                text!("draw-offered-text", colour = other),
                text!("draw-accept"),
            ];
            confirm(context, kit, words, active.command(Order::AgreeDraw))
        }
        &Question::Leave(seat) => {
            let title = text!(
                "leave-title",
                colour = active.game().colours()[seat.side],
                post = seat.post.name()
            );
            let words = [title, text!("leave-text"), text!("leave-confirm")];
            confirm(
                context,
                kit,
                words,
                GameCommand { by: Actor::Person(seat), order: Order::Leave },
            )
        }
        Question::Resign => {
            let words = [
                text!("resign-title", colour = colour),
                if active.is_team_game() { text!("vote-resign") } else { text!("resign-text") },
                text!("resign-confirm"),
            ];
            confirm(context, kit, words, active.command(active.resignation()))
        }
    };
    match answer {
        Answer::Yes(command) => out.run(command),
        Answer::No => out.send(BoardInput::Cancel),
        Answer::NotYet => {}
    }
    Ok(())
}

fn confirm(context: &Context, kit: &UiKit, words: [Text; 3], command: GameCommand) -> Answer {
    match kit.confirm(context, words) {
        Some(true) => Answer::Yes(command),
        Some(false) => Answer::No,
        None => Answer::NotYet,
    }
}

fn promotion(context: &Context, kit: &UiKit, actions: &[Action], active: &ActiveGame) -> Answer {
    let colour = active.game().colours()[active.game().side()];
    let mut answer = Answer::NotYet;
    let dismissed =
        kit.dialog(context, &kit.say(&text!("promote")), 4.0 * 96.0 + 3.0 * kit.sizes.gap, |ui| {
            let width = (ui.available_width() - 3.0 * kit.sizes.gap) / 4.0;
            ui.horizontal(|ui| {
                for &action in actions {
                    let Action::Chess(_, _, Some(man)) = action else { continue };
                    let (area, response) =
                        ui.allocate_exact_size(vec2(width, 112.0), Sense::click());
                    let (name, pigments) =
                        (kit.capitalised(&PieceKind::Chess(man).name()), kit.pigments);
                    ui.painter().rect_filled(
                        area,
                        8.0,
                        if response.hovered() { pigments.teal } else { pigments.maple }.egui(),
                    );
                    paint_man(
                        ui.painter(),
                        kit,
                        colour,
                        man,
                        area.center() - vec2(0.0, 12.0),
                        72.0,
                    );
                    ui.painter().centred(
                        area.center_bottom() - vec2(0.0, 16.0),
                        &name,
                        style::bold(kit.sizes.body),
                        pigments.ink,
                    );
                    if kit.respond(ui, response, 8.0, &name).clicked() {
                        answer = Answer::Yes(active.command(Order::Act(action)));
                    }
                }
            });
        });
    if dismissed { Answer::No } else { answer }
}
