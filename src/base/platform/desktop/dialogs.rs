//! The system's own dialogs.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::WINIT_WINDOWS;
use fangyuan_content::Texts;
use fangyuan_rules::{Text, text};
use rfd::FileDialog;

use crate::base::jobs::{Job, Jobs};

/// Whether nobody reads standard error, as when the game is started from its icon.
static HAS_NO_TERMINAL: AtomicBool = AtomicBool::new(false);

/// From now on, [`complain`] shows a message box too.
pub fn use_message_boxes() {
    HAS_NO_TERMINAL.store(true, Ordering::Relaxed);
}

/// Reports a failure that the game's own window cannot show.
pub fn complain(text: &str) {
    eprintln!("fangyuan: {text}");
    show_unless_printed(text);
}

/// Shows a message box, if what is printed cannot be seen. It waits until the box is closed.
pub fn show_unless_printed(text: &str) {
    // A program that Windows starts without a console has no standard error at all.
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        use_message_boxes();
    }
    if HAS_NO_TERMINAL.load(Ordering::Relaxed) {
        let title = Texts::system().say(&text!("app-name"));
        rfd::MessageDialog::new().set_title(title).set_description(text).show();
    }
}

/// Reports a fatal error, and exits.
pub fn give_up(message: &Text) -> ! {
    complain(&Texts::system().say(message));
    std::process::exit(1)
}

/// Asks for a file, in a dialog that stays in front of the game's window.
#[derive(SystemParam)]
pub struct FilePicker<'w, 's> {
    window: Single<'w, 's, Entity, With<PrimaryWindow>>,
    jobs: Res<'w, Jobs>,
    /// The windows can be reached only from the main thread.
    _main_thread: NonSendMarker,
}

impl FilePicker<'_, '_> {
    pub fn pick_record(&self) -> Job<Option<PathBuf>> {
        let dialog =
            self.dialog().add_filter("RON, PGN, JSON", &["ron", "pgn", "PGN", "txt", "json"]);
        self.jobs.start(move |sender| _ = sender.send(dialog.pick_file()))
    }

    pub fn pick_list(&self) -> Job<Option<PathBuf>> {
        let dialog = self.dialog().add_filter("CSV, TSV, TXT", &["csv", "CSV", "tsv", "txt"]);
        self.jobs.start(move |sender| _ = sender.send(dialog.pick_file()))
    }

    pub fn pick_picture(&self) -> Job<Option<PathBuf>> {
        let dialog = self.dialog().add_filter("PNG", &["png", "PNG"]);
        self.jobs.start(move |sender| _ = sender.send(dialog.pick_file()))
    }

    pub fn pick_program(&self) -> Job<Option<PathBuf>> {
        let dialog = self.dialog();
        self.jobs.start(move |sender| _ = sender.send(dialog.pick_file()))
    }

    pub fn pick_folder(&self) -> Job<Option<PathBuf>> {
        let dialog = self.dialog();
        self.jobs.start(move |sender| _ = sender.send(dialog.pick_folder()))
    }

    pub fn pick_destination(&self, suggested: &Path) -> Job<Option<PathBuf>> {
        let dialog = self
            .dialog()
            .set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy());
        self.jobs.start(move |sender| _ = sender.send(dialog.save_file()))
    }

    fn dialog(&self) -> FileDialog {
        WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(*self.window) {
            Some(parent) => FileDialog::new().set_parent(&**parent),
            None => FileDialog::new(),
        })
    }
}
