//! Identifies a program's build by checksum, since a version number does not.

use std::path::PathBuf;
use std::{env, fs};

pub const NAME: &str = concat!("Fangyuan ", env!("CARGO_PKG_VERSION"));

/// This program's name and checksum.
pub fn own() -> String {
    describe(NAME, env::current_exe().ok())
}

/// A name, with the checksum of the command's program and of every file among its arguments, so
/// that the script in `python engine.py` counts too.
pub fn of_command(name: &str, words: &[String]) -> String {
    let folders = env::var_os("PATH").unwrap_or_default();
    let on_path = words.first().and_then(|program| {
        let candidates = env::split_paths(&folders).map(|folder| folder.join(program));
        candidates
            .flat_map(|path| [path.with_extension(env::consts::EXE_EXTENSION), path])
            .find(|path| path.is_file())
    });
    let mut files: Vec<_> = on_path.into_iter().chain(words.iter().map(PathBuf::from)).collect();
    files.dedup();
    describe(name, files)
}

fn describe(name: &str, files: impl IntoIterator<Item = PathBuf>) -> String {
    let mut checksum = crc32fast::Hasher::new();
    for file in files.into_iter().filter(|file| file.is_file()) {
        checksum.update(&fs::read(file).unwrap_or_default());
    }
    format!("{name} ({:08x})", checksum.finalize())
}
