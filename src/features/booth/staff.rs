//! The staff's dialog.

use bevy::prelude::{DetectChanges, Local, Res, Result};
use fangyuan_rules::{Message, message};
use fangyuan_store::Counts;

use super::{Booth, supervisor};
use crate::base::{Storage, Stored};
use crate::ui::{Canvas, Dialog, OpenDialog};

pub fn show(
    mut canvas: Canvas,
    (booth, open): (Res<Booth>, Res<OpenDialog>),
    (counts, storage): (Res<Stored<Counts>>, Res<Storage>),
    mut state: Local<(String, Option<Message>)>,
) -> Result {
    if open.is_changed() {
        *state = Default::default();
    }
    let (pin, note) = &mut *state;
    canvas.dialog(Dialog::Staff, &message!("staff"), 460.0, |ui, kit, out| {
        if *pin != booth.plan.pin {
            let field = kit.masked_field(ui, pin, &message!("pin"), ui.available_width());
            if open.is_changed() {
                field.request_focus();
            }
            return;
        }
        if kit.button(&message!("staff-export")).width(ui.available_width()).pressed(ui) {
            let path = storage.dir.path().join("booth/counts.csv");
            *note = Some(message!("exported", file = path.display().to_string()));
            storage.writer.write(path, counts.to_csv());
            storage.writer.wait();
            *note = storage.writer.trouble().map(|fault| fault.message().clone()).or(note.take());
        }
        if let Some(note) = note.as_ref() {
            kit.footnote(ui, kit.say(note));
        }
        if kit.button(&message!("staff-leave")).width(ui.available_width()).pressed(ui) {
            out.run(supervisor::close);
        }
    })
}
