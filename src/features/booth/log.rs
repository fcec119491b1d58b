//! The booth's log.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use fangyuan_content::Texts;
use fangyuan_rules::Text;

/// Before the log would pass this size it replaces the old log, and a new one is begun.
const LARGEST_LOG: u64 = 4 << 20;

pub fn path(data: &Path) -> PathBuf {
    data.join("booth/log.txt")
}

pub fn note(log: &Path, event: &Text) {
    append(log, format!("{} {}\n", fangyuan_store::now(), Texts::system().say(event)).as_bytes());
}

/// Logs all that comes from `source`, until it ends.
pub fn copy(mut source: impl Read, log: &Path) {
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = source.read(&mut buffer) {
        append(log, &buffer[..count]);
    }
}

/// Errors are ignored, because the booth must keep running without its log.
fn append(log: &Path, bytes: &[u8]) {
    let write = || -> io::Result<()> {
        log.parent().map_or(Ok(()), fs::create_dir_all)?;
        if log.metadata().is_ok_and(|data| data.len() + bytes.len() as u64 > LARGEST_LOG) {
            fs::rename(log, log.with_extension("old.txt"))?;
        }
        File::options().create(true).append(true).open(log)?.write_all(bytes)
    };
    write().ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_passes_the_limit_in_neither_file() {
        let folder = tempfile::tempdir().unwrap();
        copy(io::repeat(b'x').take(3 * LARGEST_LOG + 5), &folder.path().join("log.txt"));
        let sizes = ["log.old.txt", "log.txt"]
            .map(|name| folder.path().join(name).metadata().unwrap().len());
        assert_eq!(sizes, [LARGEST_LOG, 5]);
    }
}
