//! The dialogs that bring games in and send them out.

use std::path::{Path, PathBuf};

use bevy::prelude::{DetectChanges, Local, Res, ResMut, Result};
use bevy_egui::egui::{Event, Ui};
use fangyuan_rules::{Message, message};

use super::exchange::Transfer;
use crate::base::platform::dialogs;
use crate::base::{Job, Jobs, Notices, Screen, SystemClipboard, jobs};
use crate::game::{ActiveGame, OpenEditor, Order};
use crate::ui::{Canvas, Dialog, Entered, Icon, OpenDialog, Outbox, UiKit};

/// A path that is typed, or fetched from the system's own dialog.
#[derive(Default)]
pub struct Place {
    text: String,
    browser: Option<Job<Option<PathBuf>>>,
    came_back_empty: bool,
}

impl Place {
    /// A terminal or a file manager may have put quotes or a scheme round it.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']).trim_start_matches("file://");
        text.strip_prefix("~/")
            .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
            .unwrap_or_else(|| text.into())
    }

    /// Returns whether the path has been settled, by Enter or in the system's dialog.
    fn show(
        &mut self,
        ui: &mut Ui,
        kit: &UiKit,
        jobs: &Jobs,
        browse: fn(PathBuf) -> Option<PathBuf>,
    ) -> bool {
        let row = ui.horizontal(|ui| {
            let field =
                kit.text_field(ui, &mut self.text, &message!("path"), ui.available_width() - 130.0);
            if kit
                .button(&message!("browse"))
                .icon(Icon::Folder)
                .small()
                .enabled(self.browser.is_none())
                .pressed(ui)
            {
                let path = self.path();
                self.browser = Some(jobs.start(move |sender| _ = sender.send(browse(path))));
            }
            field.entered()
        });
        let answer = jobs::poll(&mut self.browser).pop();
        self.came_back_empty |= answer == Some(None);
        if self.came_back_empty {
            kit.footnote(ui, kit.say(&message!("browse-empty")));
        }
        answer.flatten().map(|path| self.text = path.display().to_string()).is_some() || row.inner
    }
}

pub fn open(
    mut canvas: Canvas,
    jobs: Res<Jobs>,
    mut clipboard: SystemClipboard,
    mut place: Local<Place>,
) -> Result {
    canvas.dialog(Dialog::OpenFile, &message!("open-file"), 640.0, |ui, kit, out| {
        kit.paragraph(ui, kit.say(&message!("open-file-about")));
        let browse = |_| dialogs::pick_record();
        let is_settled = place.show(ui, kit, &jobs, browse);
        ui.horizontal(|ui| {
            let is_given = !place.text.trim().is_empty();
            if kit.button(&message!("open")).small().primary(true).enabled(is_given).pressed(ui)
                || is_settled && is_given
            {
                close_with(out, Dialog::OpenFile, Transfer::Import(place.path()));
            }
            if kit.button(&message!("paste")).small().pressed(ui) {
                close_with(out, Dialog::OpenFile, Transfer::Paste(clipboard.read()));
            }
        });
    })
}

pub fn export(
    mut canvas: Canvas,
    (active, open): (Res<ActiveGame>, Res<OpenDialog>),
    jobs: Res<Jobs>,
    mut place: Local<Place>,
) -> Result {
    let kind = &active.setup().kind;
    if open.is_changed() {
        // A title could hold anything, so it has no part in the name.
        let folder = place
            .path()
            .parent()
            .map(Path::to_owned)
            .or_else(std::env::home_dir)
            .unwrap_or_default();
        let name = format!(
            "{}-{}.{}",
            kind.id(),
            fangyuan_store::today(),
            if kind.is_chess() { "pgn" } else { "ron" }
        );
        *place = Place { text: folder.join(name).display().to_string(), ..Place::default() };
    }
    canvas.dialog(Dialog::Export, &message!("export"), 640.0, |ui, kit, out| {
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
            .horizontal(|ui| {
                kit.choice(ui, &&*ending, names.map(|(end, name)| (end as &str, name)))
            })
            .inner
        {
            place.text = path.with_extension(ending).display().to_string();
        }
        let browse = |path: PathBuf| dialogs::pick_destination(&path);
        let is_settled = place.show(ui, kit, &jobs, browse);
        let exists = place.path().exists();
        let name = if exists { message!("export-replace") } else { message!("export-save") };
        if kit.button(&name).primary(true).pressed(ui) || is_settled && !exists {
            close_with(out, Dialog::Export, Transfer::Export(place.path()));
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
    canvas.dialog(Dialog::Share, &message!("share"), 420.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let item = |ui: &mut Ui, name: Message, icon, enabled| {
            kit.button(&name)
                .icon(icon)
                .small()
                .width(ui.available_width())
                .enabled(enabled)
                .pressed(ui)
        };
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
            out.toggle(Dialog::Share);
        }
        if item(ui, message!("export"), Icon::Share, true) {
            out.toggle(Dialog::Export);
        }
        if item(ui, message!("open-file"), Icon::Folder, may_leave) {
            out.toggle(Dialog::OpenFile);
        }
        if item(ui, message!("review"), Icon::Chart, active.allows(Order::Review)) {
            out.toggle(Dialog::Share);
            out.run(active.command(Order::Review));
        }
        if item(ui, message!("edit-position"), Icon::Pencil, may_leave) {
            out.trigger(OpenEditor(active.setup().clone(), active.game().clone()));
        }
    })
}

/// Pasting anywhere but into a field opens what was pasted.
pub fn take_pastes(mut canvas: Canvas) -> Result {
    let context = canvas.contexts.ctx_mut()?;
    let pasted =
        |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    if let Some(text) = context
        .input(|input| input.events.iter().find_map(pasted))
        .filter(|_| !context.text_edit_focused())
    {
        canvas.out.trigger(Transfer::Paste(text));
    }
    Ok(())
}

fn close_with(out: &mut Outbox, dialog: Dialog, transfer: Transfer) {
    out.toggle(dialog);
    out.trigger(transfer);
}
