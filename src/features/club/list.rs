//! Enrolling a whole class, from a list that is pasted or in a file.

use bevy::prelude::{App, DetectChanges, Local, Res, Result};
use bevy_egui::egui::{ScrollArea, TextEdit, Ui};
use fangyuan_rules::{Error, text};
use fangyuan_store::{Club, Enrolment, enrol_list};

use super::members::change;
use crate::base::platform::FILES;
use crate::base::{FilePicker, Stored, SystemClipboard};
use crate::hud::path_field::PathField;
use crate::ui::widgets::panels::excerpt;
use crate::ui::{Canvas, Dialog, Icon, OpenDialog, Register, UiKit};

pub const LIST: Dialog = Dialog("class list");
/// How many of the rows that are left out are named.
const NAMED: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_dialog(LIST, show);
}

#[derive(Default)]
struct Form {
    text: String,
    file: PathField,
    /// What the text would do to the roster.
    preview: Option<Result<Enrolment, Error>>,
}

fn show(
    mut canvas: Canvas,
    (picker, mut clipboard): (FilePicker, SystemClipboard),
    (open, club): (Res<OpenDialog>, Res<Stored<Club>>),
    mut form: Local<Form>,
) -> Result {
    if open.is_changed() {
        *form = Form::default();
    }
    let (Form { text, file, preview }, mut is_done) = (&mut *form, false);
    let (Canvas { contexts, kit, out }, before) = (&mut canvas, text.clone());
    let dismissed = kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("list-title")), 640.0, |ui| {
        kit.paragraph(ui, kit.say(&text!("list-about")));
        ScrollArea::vertical().max_height(180.0).show(ui, |ui| {
            let field = TextEdit::multiline(text).desired_rows(8);
            let field = kit.written(ui, field, &text!("list-names"), ui.available_width());
            if open.is_changed() {
                field.request_focus();
            }
        });
        if kit.capabilities.reads_clipboard && kit.button(&text!("paste")).small().pressed(ui) {
            *text = clipboard.read();
        }
        if file.show(ui, kit, &text!("list-file"), |_| picker.pick_list()) {
            match FILES.parse(&file.path(), |text| Ok(text.to_owned())) {
                Ok(read) => *text = read,
                Err(error) => *preview = Some(Err(error)),
            }
        }
        if *text != before {
            *preview = Some(enrol_list(&mut club.roster.clone(), text));
        }
        let count = preview.as_ref().map_or(0, |preview| summary(ui, kit, preview));
        kit.buttons(ui, |ui| {
            let add =
                kit.button(&text!("list-confirm", names = count)).icon(Icon::Plus).primary(true);
            if add.enabled(count > 0).pressed(ui) {
                let text = text.clone();
                out.run(change(Some(text!("list-undo")), move |roster| {
                    enrol_list(roster, &text).map(drop)
                }));
                is_done = true;
            }
            is_done |= kit.button(&text!("cancel")).pressed(ui);
        });
    });
    if dismissed || is_done {
        out.close_dialog();
    }
    Ok(())
}

/// Says who would be added and which rows are left out. Returns the number of good names.
fn summary(ui: &mut Ui, kit: &UiKit, preview: &Result<Enrolment, Error>) -> usize {
    let Enrolment { added, known, refused } = match preview {
        Ok(enrolment) => enrolment,
        Err(error) => {
            kit.warning(ui, error.text());
            return 0;
        }
    };
    for (words, names) in [(text!("list-new"), added), (text!("list-known"), known)] {
        if !names.is_empty() {
            kit.footnote(ui, kit.say(&words.with("names", excerpt(&names.join(", "), 240))));
        }
    }
    if !refused.is_empty() {
        let rows: Vec<_> = refused.iter().take(NAMED).map(|error| kit.say(error.text())).collect();
        let more = refused.len().saturating_sub(NAMED);
        kit.warning(ui, &text!("list-refused", rows = rows.join("; "), more = more));
    }
    added.len() + known.len()
}
