//! The staff's dialog, which a key chord opens, or a long press in the screen's corner.

use bevy::prelude::{DetectChanges, Local, Real, Res, Result, Time};
use bevy_egui::egui::{Rect, Ui, Vec2};
use fangyuan_rules::{Message, message};
use fangyuan_store::Counts;

use super::{Booth, supervisor};
use crate::base::{Storage, Stored};
use crate::ui::{Canvas, Dialog, Entered, OpenDialog, Outbox, UiKit};

/// The size of the top left corner, and how long to hold it. A visitor does not do that by chance.
const CORNER: f32 = 80.0;
const HOLD_SECONDS: f64 = 3.0;

pub fn open_by_touch(
    mut canvas: Canvas,
    time: Res<Time<Real>>,
    mut held_since: Local<Option<f64>>,
) -> Result {
    let (context, now) = (canvas.contexts.ctx_mut()?, time.elapsed_secs_f64());
    let corner = Rect::from_min_size(context.viewport_rect().min, Vec2::splat(CORNER));
    if !context.input(|input| input.pointer.press_origin().is_some_and(|at| corner.contains(at))) {
        *held_since = None;
        return Ok(());
    }
    canvas.out.redraw();
    if now >= *held_since.get_or_insert(now) + HOLD_SECONDS {
        *held_since = Some(f64::INFINITY);
        canvas.out.toggle(Dialog::Staff);
    }
    Ok(())
}

#[derive(Default)]
pub struct Form {
    pin: String,
    /// What came of the last thing that was tried.
    note: Option<Message>,
}

pub fn show(
    mut canvas: Canvas,
    (booth, open): (Res<Booth>, Res<OpenDialog>),
    (counts, storage): (Res<Stored<Counts>>, Res<Storage>),
    mut form: Local<Form>,
) -> Result {
    if open.is_changed() {
        *form = Form::default();
    }
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&message!("staff")), 460.0, |ui| {
        if form.pin == booth.plan.pin {
            tasks(ui, kit, (&counts, &storage), &mut form.note, out);
        } else {
            ask_for_pin(ui, kit, &booth.plan.pin, &mut form);
        }
        kit.buttons(ui, |ui| is_done = kit.button(&message!("staff-back")).pressed(ui));
    });
    if dismissed || is_done {
        out.toggle(Dialog::Staff);
    }
    Ok(())
}

fn ask_for_pin(ui: &mut Ui, kit: &UiKit, right: &str, Form { pin, note }: &mut Form) {
    let field = kit.masked_field(ui, pin, &message!("pin"), ui.available_width());
    let mut is_offered = field.entered();
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let width = (ui.available_width() - 2.0 * kit.sizes.gap) / 3.0;
    let digit = |ui: &mut Ui, digit: char, pin: &mut String| {
        if kit.button_saying(digit.into()).width(width).pressed(ui) {
            pin.push(digit);
        }
    };
    for keys in ["123", "456", "789"] {
        ui.horizontal(|ui| keys.chars().for_each(|key| digit(ui, key, pin)));
    }
    ui.horizontal(|ui| {
        if kit.button(&message!("staff-erase")).width(width).pressed(ui) {
            pin.pop();
        }
        digit(ui, '0', pin);
        is_offered |= kit.button(&message!("staff-enter")).primary(true).width(width).pressed(ui);
    });
    if is_offered && pin != right {
        pin.clear();
        *note = Some(message!("staff-wrong-pin"));
    } else if !pin.is_empty() {
        *note = None;
    }
    if let Some(note) = note {
        kit.warning(ui, note);
    }
}

fn tasks(
    ui: &mut Ui,
    kit: &UiKit,
    (counts, storage): (&Counts, &Storage),
    note: &mut Option<Message>,
    out: &mut Outbox,
) {
    if kit.button(&message!("staff-export")).width(ui.available_width()).pressed(ui) {
        let path = storage.dir.path().join("booth/counts.csv");
        let exported = message!("exported", file = path.display().to_string());
        storage.writer.write(path, counts.to_csv());
        storage.writer.wait();
        *note = Some(storage.writer.trouble().map_or(exported, |fault| fault.message().clone()));
    }
    if let Some(note) = note {
        kit.footnote(ui, kit.say(note));
    }
    if kit.button(&message!("staff-leave")).width(ui.available_width()).pressed(ui) {
        out.run(supervisor::close);
    }
}
