//! The page's files: its storage, the files that the player opens, and downloads.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use fangyuan_store::Volume;

use super::page;

/// `web/files.js` tells by these folders where a file belongs.
pub const DATA: &str = "/data";
pub const DOWNLOADS: &str = "/downloads";

#[derive(Debug)]
pub struct PageFiles;

impl Volume for PageFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        page::read_file(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        page::write_file(&path.to_string_lossy(), contents).map_err(page::storage_error)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        page::rename_file(&from.to_string_lossy(), &to.to_string_lossy())
            .map_err(page::storage_error)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove_file(&path.to_string_lossy());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        page::list_files(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
    }

    fn modified(&self, path: &Path) -> Option<SystemTime> {
        let milliseconds = page::modified_at(&path.to_string_lossy())?;
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds as u64))
    }

    fn lock(&self, path: &Path) -> bool {
        page::lock(&path.to_string_lossy())
    }

    fn holds_lock(&self, path: &Path) -> bool {
        page::holds_lock(&path.to_string_lossy())
    }

    fn unlock(&self, path: &Path) {
        page::unlock(&path.to_string_lossy());
    }
}
