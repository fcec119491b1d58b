//! Files where there is no file system, as in a browser.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;

static MOUNTED: OnceLock<Box<dyn Volume>> = OnceLock::new();

/// What stands in for the file system. It has no folders of its own, and each call is atomic.
pub trait Volume: Send + Sync {
    /// All of a file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Makes a file, or replaces it.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// Moves a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Destroys a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// The files that are directly in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// When a file was last written, if there is one.
    fn modified(&self, path: &Path) -> Option<SystemTime>;
    /// Takes a file's lock, unless it is taken, and says whether it did.
    fn lock(&self, path: &Path) -> bool;
    /// Whether a lock that was taken here has not been broken.
    fn holds_lock(&self, path: &Path) -> bool;
    /// Frees a lock, whoever holds it.
    fn unlock(&self, path: &Path);
}

/// From now on every file is on `volume`, and a [`Writer`](crate::Writer) needs no thread. Only the
/// first call counts.
pub fn mount(volume: impl Volume + 'static) {
    MOUNTED.get_or_init(|| Box::new(volume));
}

pub(crate) fn mounted() -> Option<&'static dyn Volume> {
    MOUNTED.get().map(Box::as_ref)
}
