//! Keeping two running copies of the game off one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::volume::mounted;
use crate::{DataDir, file};

/// The right to write a saved game. It ends when it is dropped, or with the process.
#[derive(Debug)]
pub struct FileLock(Lock);

#[derive(Debug)]
enum Lock {
    /// The lock could not be made.
    Missing,
    OnDisk {
        path: PathBuf,
        _file: File,
    },
    OnVolume(PathBuf),
}

impl DataDir {
    /// Claims a saved game, unless it is claimed already.
    pub fn claim(&self, game: &Path) -> Option<FileLock> {
        if let Some(volume) = mounted() {
            return volume.lock(game).then(|| FileLock(Lock::OnVolume(game.to_owned())));
        }
        let Some((path, lock)) = self.lock_file(game) else { return Some(FileLock(Lock::Missing)) };
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(FileLock(Lock::OnDisk { path, _file: lock })),
        }
    }

    /// Takes a game away from the browser tab that has claimed it, which then finds that its claim
    /// is no longer [held](FileLock::is_held). A process on a desktop keeps its claims.
    pub fn break_claim(&self, game: &Path) {
        mounted().into_iter().for_each(|volume| volume.unlock(game));
    }

    /// Waits until no other copy is changing a file, and holds it until the result is dropped.
    pub(crate) fn wait_for_lock(&self, path: &Path) -> Option<File> {
        let on_disk = mounted().is_none().then(|| self.lock_file(path)).flatten();
        on_disk.map(|(_, lock)| lock).filter(|lock| lock.lock().is_ok())
    }

    /// A file is replaced at every save, so its lock is another file. Where none can be made,
    /// nobody can save either.
    fn lock_file(&self, path: &Path) -> Option<(PathBuf, File)> {
        let path = self.path().join("locks").join(path.file_name()?).with_extension("lock");
        file::create_parent(&path).ok()?;
        let lock = File::options().append(true).read(true).create(true).open(&path).ok()?;
        Some((path, lock))
    }
}

impl FileLock {
    /// Whether it has not been [broken](DataDir::break_claim).
    pub fn is_held(&self) -> bool {
        match &self.0 {
            Lock::OnVolume(game) => mounted().is_some_and(|volume| volume.holds_lock(game)),
            _ => true,
        }
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        match &self.0 {
            Lock::Missing => {}
            Lock::OnVolume(_) if !self.is_held() => {}
            // A lock file that cannot be removed does no harm, since the lock itself is gone.
            Lock::OnDisk { path, .. } => _ = fs::remove_file(path),
            Lock::OnVolume(game) => mounted().into_iter().for_each(|volume| volume.unlock(game)),
        }
    }
}
