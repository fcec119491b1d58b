//! The bin, in which deleted games stay until it is emptied.

use std::path::{Path, PathBuf};

use fangyuan_rules::Error;

use crate::{DataDir, data_dir, file};

impl DataDir {
    /// Moves a saved game to the bin, and returns its place there.
    ///
    /// # Errors
    /// The file cannot be moved.
    pub fn delete_game(&self, path: &Path) -> Result<PathBuf, Error> {
        file::move_into(path, &self.bin())
    }

    /// Brings a game back from the bin, and returns its place.
    ///
    /// # Errors
    /// The file cannot be moved.
    pub fn restore_game(&self, deleted: &Path) -> Result<PathBuf, Error> {
        file::move_into(deleted, &self.games_dir())
    }

    /// The games in the bin.
    pub fn deleted_games(&self) -> Vec<PathBuf> {
        data_dir::ron_files(&self.bin())
    }

    /// Destroys the games in the bin.
    ///
    /// # Errors
    /// A file cannot be removed.
    pub fn empty_bin(&self) -> Result<(), Error> {
        self.deleted_games().iter().try_for_each(|path| file::remove(path))
    }

    fn bin(&self) -> PathBuf {
        self.path().join("deleted")
    }
}
