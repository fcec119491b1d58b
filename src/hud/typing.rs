//! The dialog in which a move is typed.

use bevy::prelude::{DetectChanges, Local, Res, Result};
use fangyuan_rules::{Error, text};

use crate::game::{ActiveGame, SelectionInput};
use crate::ui::{Canvas, Dialog, Entered, OpenDialog};

pub const TYPING: Dialog = Dialog("typing");

pub fn show(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    open: Res<OpenDialog>,
    mut typed: Local<(String, Option<Error>)>,
) -> Result {
    if open.is_changed() {
        *typed = Default::default();
    }
    let (text, error) = &mut *typed;
    canvas.dialog(&text!("type-move"), 440.0, |ui, kit, out| {
        let legal = active.game().legal();
        let example = legal.get(legal.len() / 2).map(ToString::to_string).unwrap_or_default();
        let field = kit.text_field(ui, text, &text!("typed-move"), ui.available_width());
        if field.changed() {
            *error = None;
        }
        if field.entered() {
            match active.game().read(text) {
                Ok(action) => {
                    out.close_dialog();
                    out.send(SelectionInput::Propose(action));
                }
                Err(why) => *error = Some(why),
            }
        }
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        match error {
            Some(error) => kit.warning(ui, error.text()),
            None => kit.footnote(ui, kit.say(&text!("type-move-about", example = example))),
        }
    })
}
