//! Backing everything up into one file, and restoring it here or on another machine.

use std::path::Path;

use bevy::prelude::*;
use fangyuan_rules::text;
use fangyuan_store::Persistent;

use crate::base::platform::storage::reopen_all;
use crate::base::{Capabilities, FilePicker, Notices, Screen, Settings, Storage, platform};
use crate::game::lifecycle;
use crate::hud::path_field::PathField;
use crate::ui::{Canvas, Dialog, Entry, Icon, OpenDialog, Register, Slot};

const BACKUP: Dialog = Dialog("backup");

pub fn plugin(app: &mut App) {
    if Capabilities::of(app).has_profile {
        let entry = Entry::new(Slot::Menu, 215, text!("backup"), Icon::Folder).opens(BACKUP);
        // A restore leaves the screen, so it is not offered beside a board.
        let is_offered = |screen: Res<State<Screen>>| !screen.has_board();
        app.add_dialog(BACKUP, show).add_entries(entry.offer().run_if(is_offered));
    }
}

fn show(
    mut canvas: Canvas,
    picker: FilePicker,
    open: Res<OpenDialog>,
    mut fields: Local<[PathField; 2]>,
) -> Result {
    let [to, from] = &mut *fields;
    if open.is_changed() {
        *to = PathField::new(
            &platform::export_folder().join(format!("fangyuan-{}.json", fangyuan_store::today())),
        );
    }
    canvas.dialog(&text!("backup"), 640.0, |ui, kit, out| {
        kit.paragraph(ui, kit.say(&text!("backup-about")));
        let is_confirmed = kit.capabilities.has_files
            && to.show(ui, kit, &text!("path"), |path| picker.pick_destination(path));
        let (path, exists) = (to.path(), to.path().is_file());
        let name = if exists { text!("export-replace") } else { text!("backup-make") };
        if kit.button(&name).primary(true).pressed(ui) || is_confirmed && !exists {
            out.close_dialog();
            out.run(move |world: &mut World| back_up(&path, world));
        }
        kit.paragraph(ui, kit.say(&text!("restore-about")));
        let is_chosen = from.show(ui, kit, &text!("restore-file"), |_| picker.pick_record());
        if kit.button(&text!("restore")).enabled(!from.text.trim().is_empty()).pressed(ui)
            || is_chosen
        {
            let path = from.path();
            out.close_dialog();
            out.run(move |world: &mut World| restore(&path, world));
        }
    })
}

fn back_up(path: &Path, world: &mut World) {
    let Storage { dir, writer } = world.resource();
    match dir.back_up(path, writer) {
        Ok(()) => world.resource_mut::<Notices>().tell_saved(path),
        Err(error) => world.resource_mut::<Notices>().warn(error),
    }
}

fn restore(path: &Path, world: &mut World) {
    // The last game may be one of those that the backup has more of.
    lifecycle::close_game(world);
    let Storage { dir, writer } = world.resource();
    let (backup, restored) = match dir.read_backup(path) {
        Ok(backup) => (backup.value::<Settings>(Settings::FILE), dir.restore(&backup, writer)),
        Err(error) => return world.resource_mut::<Notices>().warn(error),
    };
    reopen_all(world);
    let mut settings = world.resource_mut::<Settings>();
    if let Ok(Some(theirs)) = &backup {
        settings.restore(theirs.clone());
    }
    let mut notices = world.resource_mut::<Notices>();
    notices.tell(text!("restored", games = restored.games));
    restored.errors.into_iter().chain(backup.err()).for_each(|error| notices.warn(error));
    // Entering the home screen again finds the new variants and unfinished games.
    world.resource_mut::<NextState<Screen>>().set(Screen::HOME);
}
