//! The dialogs that bring games in and send them out.

use std::path::{Path, PathBuf};

use bevy::prelude::{DetectChanges, Local, MessageReader, Res, ResMut, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{Message, message};
use fangyuan_store::{Encoding, Link};

use super::exchange::Transfer;
use super::paths;
use crate::base::{FilePicker, IS_BROWSER, Job, Notices, Screen, SystemClipboard, jobs, platform};
use crate::game::{ActiveGame, CopyLink, OpenEditor, Order};
use crate::input::Shortcut;
use crate::ui::{Canvas, Dialog, Entered, Icon, OpenDialog, Outbox, UiKit};

/// A path that is typed, or fetched from the system's own dialog.
#[derive(Default)]
pub struct Place {
    text: String,
    browser: Option<Job<Option<PathBuf>>>,
    came_back_empty: bool,
    /// Whether the path was tried, and names no file.
    is_missing: bool,
    wants_focus: bool,
}

impl Place {
    fn path(&self) -> PathBuf {
        paths::from_text(&self.text)
    }

    /// Returns whether the path has been settled, by Enter or in the system's dialog.
    fn show(
        &mut self,
        ui: &mut Ui,
        kit: &UiKit,
        browse: impl FnOnce(&Path) -> Job<Option<PathBuf>>,
    ) -> bool {
        let row = ui.horizontal(|ui| {
            let name = if IS_BROWSER { message!("pasted-text") } else { message!("path") };
            let field = kit.text_field(ui, &mut self.text, &name, ui.available_width() - 130.0);
            if kit
                .button(&message!("browse"))
                .icon(Icon::Folder)
                .small()
                .enabled(self.browser.is_none())
                .pressed(ui)
            {
                self.browser = Some(browse(&self.path()));
            }
            if std::mem::take(&mut self.wants_focus) {
                field.request_focus();
            }
            self.is_missing &= !field.changed();
            field.entered()
        });
        if self.is_missing {
            kit.warning(ui, &message!("no-such-file"));
        }
        let answer = jobs::poll(&mut self.browser).pop();
        self.came_back_empty |= answer == Some(None) && !IS_BROWSER;
        if self.came_back_empty {
            kit.footnote(ui, kit.say(&message!("browse-empty")));
        }
        answer.flatten().map(|path| self.text = path.display().to_string()).is_some() || row.inner
    }
}

pub fn open(
    mut canvas: Canvas,
    picker: FilePicker,
    mut clipboard: SystemClipboard,
    open: Res<OpenDialog>,
    (mut place, mut encoding): (Local<Place>, Local<Option<Encoding>>),
) -> Result {
    if open.is_changed() {
        (*encoding, place.wants_focus, place.is_missing) = (None, !IS_BROWSER, false);
    }
    // A path is kept for the next time, and a position is not.
    if open.is_changed() && (IS_BROWSER || !paths::is_path(&place.text)) {
        place.text.clear();
    }
    canvas.dialog(&message!("open-file"), 640.0, |ui, kit, out| {
        let about =
            if IS_BROWSER { message!("open-upload-about") } else { message!("open-file-about") };
        kit.paragraph(ui, kit.say(&about));

        let is_settled = place.show(ui, kit, |_| picker.pick_record());
        kit.rubric(ui, &message!("encoding"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let named = Encoding::common().map(|encoding| (Some(encoding), encoding.to_string()));
            let all = [(None, kit.say(&message!("encoding-automatic")))].into_iter().chain(named);
            *encoding = kit.choice(ui, &*encoding, all).unwrap_or(*encoding);
        });
        kit.footnote(ui, kit.say(&message!("encoding-about")));
        ui.horizontal(|ui| {
            let is_given = !place.text.trim().is_empty();
            if kit.button(&message!("open")).small().primary(true).enabled(is_given).pressed(ui)
                || is_settled && is_given
            {
                match Transfer::of_text(&place.text, *encoding) {
                    Transfer::Import(path, _) if !fangyuan_store::file_exists(&path) => {
                        (place.is_missing, place.wants_focus) = (true, true)
                    }
                    transfer => close_with(out, transfer),
                }
            }
            // A page is handed the clipboard only by the keys that paste.
            if !IS_BROWSER && kit.button(&message!("paste")).small().pressed(ui) {
                close_with(out, Transfer::of_text(&clipboard.read(), None));
            }
        });
    })
}

pub fn export(
    mut canvas: Canvas,
    (active, open): (Res<ActiveGame>, Res<OpenDialog>),
    picker: FilePicker,
    mut place: Local<Place>,
) -> Result {
    let kind = &active.setup().kind;
    if open.is_changed() {
        // A title could hold anything, so it has no part in the name.
        let folder =
            place.path().parent().map(Path::to_owned).unwrap_or_else(platform::export_folder);
        let name = format!(
            "{}-{}.{}",
            kind.id(),
            fangyuan_store::today(),
            if kind.is_chess() { "pgn" } else { "ron" }
        );
        *place = Place { text: folder.join(name).display().to_string(), ..Place::default() };
    }
    canvas.dialog(&message!("export"), 640.0, |ui, kit, out| {
        let forms = [
            ("ron", message!("form-ron")),
            ("pgn", message!("form-pgn")),
            ("svg", message!("form-svg")),
            ("png", message!("form-png")),
        ];
        let forms = forms.into_iter().filter(|(ending, _)| *ending != "pgn" || kind.is_chess());
        let (path, names) = (place.path(), forms.map(|(ending, name)| (ending, kit.say(&name))));
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        if let Some(ending) = ui
            .horizontal_wrapped(|ui| {
                kit.choice(ui, &&*ending, names.map(|(end, name)| (end as &str, name)))
            })
            .inner
        {
            place.text = path.with_extension(ending).display().to_string();
        }

        let is_settled = !IS_BROWSER && place.show(ui, kit, |path| picker.pick_destination(path));
        let exists = place.path().exists();
        let name = if exists { message!("export-replace") } else { message!("export-save") };
        if kit.button(&name).primary(true).pressed(ui) || is_settled && !exists {
            close_with(out, Transfer::Export(place.path()));
        }
    })
}

pub fn share(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    mut notices: ResMut<Notices>,
    mut clipboard: SystemClipboard,
) -> Result {
    let may_leave = active.allows(Order::Adjourn(Screen::Home));
    canvas.dialog(&message!("share"), 420.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let item = |ui: &mut Ui, name: Message, icon, enabled| {
            kit.button(&name)
                .icon(icon)
                .small()
                .width(ui.available_width())
                .enabled(enabled)
                .pressed(ui)
        };
        if item(ui, message!("copy-link"), Icon::Share, true) {
            out.close_dialog();
            out.trigger(CopyLink(Link::Record(Box::new((**active).clone()))));
        }
        let position = item(ui, message!("copy-position"), Icon::Flat, true)
            .then(|| Ok(active.game().position()));
        let moves = item(ui, message!("copy-moves"), Icon::Book, true)
            .then(|| fangyuan_store::move_list(&active));
        if let Some(text) = position.or(moves) {
            match text {
                Ok(text) => {
                    clipboard.write(&text);
                    notices.tell(message!("copied"));
                }
                Err(fault) => notices.warn(fault),
            }
            out.close_dialog();
        }
        if item(ui, message!("export"), Icon::Down, true) {
            out.toggle(Dialog::Export);
        }
        if item(ui, message!("open-file"), Icon::Folder, may_leave) {
            out.toggle(Dialog::OpenFile);
        }
        if item(ui, message!("review"), Icon::Chart, active.allows(Order::Review)) {
            out.close_dialog();
            out.run(active.command(Order::Review));
        }
        if item(ui, message!("edit-position"), Icon::Pencil, may_leave) {
            out.trigger(OpenEditor(active.setup().clone(), active.game().clone()));
        }
    })
}

/// Pasting opens what was pasted, unless it is for a field or another dialog.
pub fn take_pastes(
    mut canvas: Canvas,
    mut shortcuts: MessageReader<Shortcut>,
    mut clipboard: SystemClipboard,
    open: Res<OpenDialog>,
) -> Result {
    let context = canvas.contexts.ctx_mut()?;
    let is_elsewhere =
        context.text_edit_focused() || context.memory(|memory| memory.top_modal_layer().is_some());
    let in_open_dialog = open.0 == Some(Dialog::OpenFile);
    if shortcuts.read().filter(|shortcut| **shortcut == Shortcut::Paste).count() == 0
        || is_elsewhere && !in_open_dialog
    {
        return Ok(());
    }
    match Transfer::of_text(&clipboard.read(), None) {
        // The dialog's field has taken the path, which may be only the beginning of one.
        Transfer::Import(..) if in_open_dialog && context.text_edit_focused() => {}
        transfer if in_open_dialog => close_with(&mut canvas.out, transfer),
        transfer => canvas.out.trigger(transfer),
    }
    Ok(())
}

fn close_with(out: &mut Outbox, transfer: Transfer) {
    out.close_dialog();
    out.trigger(transfer);
}
