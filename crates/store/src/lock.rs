//! Locks that keep two running copies of the game from writing one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::{DataDir, Volume};

/// The right to write a saved game. It ends when it is dropped, or with the process.
#[derive(Debug)]
pub struct FileLock(Lock);

#[derive(Debug)]
enum Lock {
    /// No lock file could be created. Nobody can save there either, so none is needed.
    Unavailable,
    /// Closing the file unlocks it.
    OnDisk {
        path: PathBuf,
        _file: File,
    },
    OnVolume(PathBuf, &'static dyn Volume),
}

impl DataDir {
    /// Locks a saved game, unless it is locked already.
    pub fn try_lock(&self, game: &Path) -> Option<FileLock> {
        let lock = match self.files.volume() {
            Some(volume) => volume.lock(game).then(|| Lock::OnVolume(game.to_owned(), volume))?,
            None => match self.lock_file(game) {
                Some((_, file)) if let Err(TryLockError::WouldBlock) = file.try_lock() => {
                    return None;
                }
                Some((path, file)) => Lock::OnDisk { path, _file: file },
                None => Lock::Unavailable,
            },
        };
        Some(FileLock(lock))
    }

    /// Takes a game's lock away from the browser tab that has it. On the disk it does nothing.
    pub fn break_lock(&self, game: &Path) {
        self.files.volume().into_iter().for_each(|volume| volume.unlock(game));
    }

    /// Waits until no other copy is changing a file, and locks it until the result is dropped.
    pub(crate) fn wait_for_lock(&self, path: &Path) -> Option<File> {
        let (_, file) = self.files.volume().is_none().then(|| self.lock_file(path))??;
        file.lock().is_ok().then_some(file)
    }

    /// A file is replaced at every save, so its lock has to be another file.
    fn lock_file(&self, path: &Path) -> Option<(PathBuf, File)> {
        let path = self.path().join("locks").join(path.file_name()?).with_extension("lock");
        self.files.create_parent(&path).ok()?;
        let file = File::options().append(true).read(true).create(true).open(&path).ok()?;
        Some((path, file))
    }
}

impl FileLock {
    /// Whether it has not been [broken](DataDir::break_lock).
    pub fn is_held(&self) -> bool {
        if let Lock::OnVolume(game, volume) = &self.0 { volume.holds_lock(game) } else { true }
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        match &self.0 {
            // A lock file that cannot be removed does no harm, since the lock itself is gone.
            Lock::OnDisk { path, .. } => _ = fs::remove_file(path),
            Lock::OnVolume(game, volume) if self.is_held() => volume.unlock(game),
            Lock::OnVolume(..) | Lock::Unavailable => {}
        }
    }
}
