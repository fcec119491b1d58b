//! The system's own dialogs.

use std::path::{Path, PathBuf};

use fangyuan_content::Texts;
use fangyuan_rules::Message;

/// Ends the process with one sentence.
pub fn give_up(message: &Message) -> ! {
    eprintln!("fangyuan: {}", Texts::system().say(message));
    std::process::exit(1)
}

/// Asks for a record to open. It waits for the answer, so it belongs in a job.
pub fn pick_record() -> Option<PathBuf> {
    rfd::FileDialog::new().add_filter("RON, PGN", &["ron", "pgn", "PGN", "txt"]).pick_file()
}

/// Asks where to save, and waits likewise.
pub fn pick_destination(suggested: &Path) -> Option<PathBuf> {
    rfd::FileDialog::new().set_file_name(suggested.file_name()?.to_string_lossy()).save_file()
}
