//! The staff's dialog, which a key chord opens, or a long press in the screen's corner.

use bevy::prelude::{DetectChanges, DetectChangesMut, Local, Real, Res, ResMut, Result, Time};
use bevy_egui::egui::{Rect, Ui, Vec2};
use fangyuan_rules::{Text, text};
use fangyuan_store::{BestScores, Counts};

use super::counts;
use crate::base::{Storage, Stored};
use crate::features::booth::config::BoothConfig;
use crate::features::booth::{STAFF, supervisor};
use crate::ui::layout::column;
use crate::ui::{Canvas, Entered, GuestLanguage, OpenDialog, SystemLanguage, UiKit};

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
        canvas.out.toggle(STAFF);
    }
    Ok(())
}

/// Switches to the staff's language while their dialog is open, whatever a visitor has chosen.
pub fn use_staff_language(
    (config, open, system): (Res<BoothConfig>, Res<OpenDialog>, Res<SystemLanguage>),
    mut guest: ResMut<GuestLanguage>,
) {
    let theirs = config.staff_language.or(config.language).unwrap_or(system.0);
    guest.set_if_neq(GuestLanguage((open.0 == Some(STAFF)).then_some(theirs)));
}

#[derive(Default)]
pub struct Form {
    pin: String,
    /// Whether the counts are those of every day, and not only today's.
    shows_all_days: bool,
    /// The result of the last button press.
    note: Option<Text>,
}

pub fn show(
    mut canvas: Canvas,
    (config, open, storage): (Res<BoothConfig>, Res<OpenDialog>, Res<Storage>),
    (counts, mut stored_scores): (Res<Stored<Counts>>, ResMut<Stored<BestScores>>),
    mut form: Local<Form>,
) -> Result {
    if open.is_changed() {
        *form = Form::default();
    }
    let (Canvas { contexts, kit, out }, mut is_done) = (&mut canvas, false);
    let (is_admitted, mut scores) = (form.pin == config.pin, stored_scores.0.clone());
    let width = if is_admitted { 900.0 } else { 460.0 };
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("staff")), width, |ui| {
        if is_admitted {
            counts::show(ui, kit, &counts, &config.kinds, &mut form.shows_all_days);
            if config.best_scores {
                best_scores(ui, kit, &mut scores, &mut form.note);
            }
            form.note.iter().for_each(|note| kit.footnote(ui, kit.say(note)));
        } else {
            ask_for_pin(ui, kit, &config.pin, &mut form);
        }
        kit.buttons(ui, |ui| {
            is_done = kit.button(&text!("staff-back")).primary(is_admitted).pressed(ui);
            if is_admitted && kit.button(&text!("staff-export")).pressed(ui) {
                form.note = Some(export(&counts, &storage));
            }
            if is_admitted && kit.button(&text!("staff-leave")).pressed(ui) {
                out.run(supervisor::close);
            }
        });
    });
    if scores != stored_scores.0 {
        stored_scores.0 = scores;
    }
    if dismissed || is_done {
        out.close_dialog();
    }
    Ok(())
}

fn ask_for_pin(ui: &mut Ui, kit: &UiKit, right: &str, Form { pin, note, .. }: &mut Form) {
    let field = kit.masked_field(ui, pin, &text!("pin"), ui.available_width());
    let mut is_offered = field.entered();
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let width = (ui.available_width() - 2.0 * kit.sizes.gap) / 3.0;
    let digit = |ui: &mut Ui, digit: char, pin: &mut String| {
        if kit.labelled_button(digit.into()).width(width).pressed(ui) {
            pin.push(digit);
        }
    };
    for keys in ["123", "456", "789"] {
        ui.horizontal(|ui| keys.chars().for_each(|key| digit(ui, key, pin)));
    }
    ui.horizontal(|ui| {
        if kit.button(&text!("staff-erase")).width(width).pressed(ui) {
            pin.pop();
        }
        digit(ui, '0', pin);
        is_offered |= kit.button(&text!("staff-enter")).primary(true).width(width).pressed(ui);
    });
    if is_offered && pin != right {
        pin.clear();
        *note = Some(text!("staff-wrong-pin"));
    } else if !pin.is_empty() {
        *note = None;
    }
    // Space for the warning is always reserved, so that the keypad does not move when it appears.
    let (_, room) = ui.allocate_space(Vec2::new(ui.available_width(), 40.0));
    note.iter().for_each(|note| kit.warning(&mut column(ui, room), note));
}

fn best_scores(ui: &mut Ui, kit: &UiKit, scores: &mut BestScores, note: &mut Option<Text>) {
    let name = kit.say(&text!("plan-best-scores"));
    kit.field(ui, &name, None, |ui| {
        if let Some(is_shown) = kit.switch(ui, !scores.hidden, &name) {
            scores.hidden = !is_shown;
        }
        if kit.button(&text!("staff-clear")).small().pressed(ui) {
            scores.clear();
            *note = Some(text!("staff-cleared"));
        }
    });
}

/// Writes the counts as CSV, and says where, or why not.
fn export(counts: &Counts, storage: &Storage) -> Text {
    let path = storage.dir.path().join("booth/counts.csv");
    let exported = text!("exported", file = path.display().to_string());
    storage.writer.write(path, counts.to_csv());
    storage.writer.wait();
    storage.writer.error().map_or(exported, |error| error.text().clone())
}
