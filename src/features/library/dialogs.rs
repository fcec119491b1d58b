//! The dialogs that bring games in and send them out.

use bevy::prelude::{DetectChanges, Local, MessageReader, Res, ResMut, Result};
use bevy_egui::egui::Ui;
use fangyuan_rules::{Text, text};
use fangyuan_store::{GameId, Link};
use fangyuan_table::{Mode, Order};

use super::transfer::{Guess, Transfer, Transfers};
use super::{EXPORT, OPEN_FILE};
use crate::base::platform::FILES;
use crate::base::{Capabilities, FilePicker, Notices, SystemClipboard};
use crate::game::{ActiveGame, CopyLink, OpenEditor};
use crate::hud::path_field::PathField;
use crate::hud::paths;
use crate::ui::widgets::panels::excerpt;
use crate::ui::{Canvas, Icon, OpenDialog, UiActions};

pub fn open(
    mut canvas: Canvas,
    picker: FilePicker,
    mut clipboard: SystemClipboard,
    open: Res<OpenDialog>,
    transfers: Res<Transfers>,
    mut place: Local<PathField>,
) -> Result {
    let Capabilities { has_files, reads_clipboard, .. } = *canvas.kit.capabilities;
    if open.is_changed() {
        (place.wants_focus, place.is_missing) = (has_files, false);
    }
    // A path is kept for the next time, and a position is not.
    if open.is_changed() && (!has_files || !paths::is_path(&place.text)) {
        place.text.clear();
    }
    canvas.dialog(&text!("open-file"), 640.0, |ui, kit, out| {
        let about = if has_files { text!("open-file-about") } else { text!("open-upload-about") };
        kit.paragraph(ui, kit.say(&about));

        let name = if has_files { text!("path") } else { text!("pasted-text") };
        let is_confirmed = place.show(ui, kit, &name, |_| picker.pick_record());
        ui.horizontal(|ui| {
            let is_given = !place.text.trim().is_empty();
            if kit.button(&text!("open")).small().primary(true).enabled(is_given).pressed(ui)
                || is_confirmed && is_given
            {
                match Transfer::of_text(&place.text) {
                    Transfer::Import(path, _) if !FILES.exists(&path) => {
                        (place.is_missing, place.wants_focus) = (true, true)
                    }
                    transfer => close_with(out, transfer),
                }
            }
            if reads_clipboard && kit.button(&text!("paste")).small().pressed(ui) {
                close_with(out, Transfer::of_text(&clipboard.read()));
            }
        });
        let Some(Guess { path, readings, .. }) = &transfers.guess else { return };
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        kit.paragraph(ui, kit.say(&text!("encoding-about", file = &*file)));
        ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
        for (encoding, words) in readings {
            let line = kit.labelled_button(format!("{}  ({encoding})", excerpt(words, 36)));
            if line.listed(ui.available_width()).pressed(ui) {
                close_with(out, Transfer::Import(path.clone(), Some(*encoding)));
            }
        }
    })
}

pub fn share(
    mut canvas: Canvas,
    active: Res<ActiveGame>,
    mut notices: ResMut<Notices>,
    mut clipboard: SystemClipboard,
) -> Result {
    let may_leave = active.may_leave();
    canvas.dialog(&text!("share"), 420.0, |ui, kit, out| {
        ui.spacing_mut().item_spacing.y = kit.sizes.tight;
        let item = |ui: &mut Ui, name: Text, icon, enabled| {
            kit.button(&name)
                .icon(icon)
                .small()
                .width(ui.available_width())
                .enabled(enabled)
                .pressed(ui)
        };
        let mut copy_link = |whole: bool| {
            out.close_dialog();
            out.trigger(CopyLink(link(&active, whole)));
        };
        if item(ui, text!("copy-link"), Icon::Share, true) {
            copy_link(false);
        }
        if active.has_analysis() && item(ui, text!("copy-link-whole"), Icon::Share, true) {
            copy_link(true);
        }
        let position = item(ui, text!("copy-position"), Icon::Flat, true)
            .then(|| Ok(active.game().position()));
        let moves = item(ui, text!("copy-moves"), Icon::Book, true)
            .then(|| fangyuan_store::game_to_pgn(&active));
        if let Some(text) = position.or(moves) {
            match text {
                Ok(text) => {
                    clipboard.write(&text);
                    notices.tell(text!("copied"));
                }
                Err(error) => notices.warn(error),
            }
            out.close_dialog();
        }
        if item(ui, text!("export"), Icon::Down, true) {
            out.toggle(EXPORT);
        }
        if item(ui, text!("open-file"), Icon::Folder, may_leave) {
            out.toggle(OPEN_FILE);
        }
        if item(ui, text!("review"), Icon::Chart, active.allows(Order::Review)) {
            out.close_dialog();
            out.run(active.command(Order::Review));
        }
        if item(ui, text!("edit-position"), Icon::Pencil, may_leave) {
            out.trigger(OpenEditor(active.setup().clone(), active.game().clone()));
        }
    })
}

/// A link to the game as played, or to the `whole` of it with its variations and comments.
fn link(active: &ActiveGame, whole: bool) -> Link {
    let id = active.path().map_or_else(|| GameId::of_opening(active), GameId::of_file);
    let mut session = active.session().clone();
    if active.mode() == Mode::Review {
        session.go_to_end();
    }
    Link::Record(Box::new(if whole { session } else { session.as_played() }), id)
}

#[derive(bevy::prelude::Message)]
pub struct PasteAsked;

/// Pasting opens what was pasted, unless it is for a field or another dialog.
pub fn take_pastes(
    mut canvas: Canvas,
    mut pastes: MessageReader<PasteAsked>,
    mut clipboard: SystemClipboard,
    open: Res<OpenDialog>,
) -> Result {
    let context = canvas.contexts.ctx_mut()?;
    let is_elsewhere =
        context.text_edit_focused() || context.memory(|memory| memory.top_modal_layer().is_some());
    let in_open_dialog = open.0 == Some(OPEN_FILE);
    if pastes.read().count() == 0 || is_elsewhere && !in_open_dialog {
        return Ok(());
    }
    match Transfer::of_text(&clipboard.read()) {
        // The dialog's field has received the pasted path, which may be incomplete.
        Transfer::Import(..) if in_open_dialog && context.text_edit_focused() => {}
        transfer if in_open_dialog => close_with(&mut canvas.out, transfer),
        transfer => canvas.out.trigger(transfer),
    }
    Ok(())
}

fn close_with(out: &mut UiActions, transfer: Transfer) {
    out.close_dialog();
    out.trigger(transfer);
}
