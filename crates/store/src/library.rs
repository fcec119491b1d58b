//! The library of saved games: importing, deleting, and finding the games to continue.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use fangyuan_rules::{Error, err};
use fangyuan_session::Session;

use crate::data_dir::has_prefix;
use crate::file_system::{Durability, check_size, in_file, is_ron, sync_folder};
use crate::origin::{IMPORTED, OPENED};
use crate::saved_game::{self, SavedGame};
use crate::{Batch, DataDir, Origin, Writer};

/// How many of the latest games are searched for unfinished ones, however large the library.
const RECENT_GAMES: usize = 30;
const BIN: &str = "deleted";

/// Adds games from elsewhere to the library, without waiting for the disk after each.
///
/// Each file is whole or absent if the program is killed. A loss of power may cost the latest,
/// which are still in the file that they came from.
#[derive(Debug)]
pub struct Import {
    dir: DataDir,
    batch: Batch,
    added: usize,
}

impl Import {
    /// Saves a game as an unrated study, and returns its file.
    pub fn add(&mut self, mut session: Session) -> Result<PathBuf, Error> {
        let details = session.details_mut();
        (details.study, details.rated) = (true, None);
        self.save(IMPORTED, &saved_game::game_to_ron(&session))
    }

    /// What its games have in common.
    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    fn save(&mut self, prefix: &str, text: &str) -> Result<PathBuf, Error> {
        self.added += 1;
        let path = self.dir.games_dir().join(self.batch.file_name(prefix, self.added));
        check_size(text.len() as u64).map_err(|error| in_file(&path, error))?;
        self.dir.files.create_parent(&path)?;
        self.dir.files.replace(&path, text.as_bytes(), Durability::Unsynced).map(|()| path)
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        sync_folder(&self.dir.games_dir());
    }
}

impl DataDir {
    /// Begins to import the games of a file. For pasted text, `source` is empty.
    pub fn import(&self, source: &Path) -> Import {
        Import { dir: self.clone(), batch: Batch::new(self.unique_stamp(), source), added: 0 }
    }

    /// Keeps the only game of a file in the library, unrated, and returns its path there. A saved
    /// game can be played on, and any other is a study.
    ///
    /// A file that is in the library already is not added again, and nor is one whose copy there
    /// has not been changed since.
    pub fn import_one(&self, mut session: Session, source: &Path) -> Result<PathBuf, Error> {
        if is_ron(source) && self.holds_game(source) {
            return Ok(source.to_owned());
        }
        let details = session.details_mut();
        (details.study, details.rated) = (details.study || !is_ron(source), None);
        let (text, mut import) = (saved_game::game_to_ron(&session), self.import(source));
        let is_copy = |path: &PathBuf| {
            has_prefix(path, OPENED)
                && matches!(Origin::of(path), Origin::Import(it) if it.source() == import.batch.source())
                && self.files.read(path).is_ok_and(|saved| saved == text.as_bytes())
        };
        let copy = self.files.ron_files(&self.games_dir()).into_iter().find(is_copy);
        copy.map_or_else(|| import.save(OPENED, &text), Ok)
    }

    /// The games of an import that are still in the library. Deleting them takes it back.
    pub fn imported_games(&self, batch: &Batch) -> Vec<PathBuf> {
        let mut games = self.files.ron_files(&self.games_dir());
        games.retain(|path| matches!(Origin::of(path), Origin::Import(other) if other == *batch));
        games
    }

    /// Moves games to the bin, and gives each one's path there, or why it stays. A game that is
    /// locked stays, even if the lock is this program's own.
    pub fn delete_games(&self, games: &[PathBuf], writer: &Writer) -> Vec<Result<PathBuf, Error>> {
        // A save that is still queued would bring its game back.
        writer.wait();
        let delete = |path: &PathBuf| {
            let _lock = self.try_lock(path).ok_or_else(|| err!("game-in-use"))?;
            self.delete_game(path)
        };
        games.iter().map(delete).collect()
    }

    /// Moves a saved game to the bin, and returns its path there.
    pub fn delete_game(&self, path: &Path) -> Result<PathBuf, Error> {
        self.files.move_into(path, &self.personal().join(BIN))
    }

    /// Brings a game back from the bin, and returns its path.
    pub fn restore_game(&self, deleted: &Path) -> Result<PathBuf, Error> {
        self.files.move_into(deleted, &self.games_dir())
    }

    /// The games in the bin, the last played first. [`DataDir::open_game`] reads them too.
    pub fn deleted_games(&self) -> Vec<PathBuf> {
        let mut games = self.files.ron_files(&self.personal().join(BIN));
        games.sort_by_cached_key(|path| Reverse(self.files.modified(path)));
        games
    }

    /// Deletes the games in the bin for good.
    pub fn empty_bin(&self) -> Result<(), Error> {
        self.deleted_games().iter().try_for_each(|path| self.files.remove(path))
    }

    /// The latest unfinished game of each kind, the last played first, and the files that could not
    /// be read. It looks among the last 30 games, not counting collections and studies.
    ///
    /// The iterator is lazy, so a thread can pass each game on, and stop at any time.
    /// A game is replayed only while its kind has no unfinished one yet.
    pub fn games_to_continue<'a>(
        &'a self,
        writer: &'a Writer,
    ) -> impl Iterator<Item = Result<(PathBuf, Session), Error>> + 'a {
        let mut files = self.games().into_iter().filter(|path| !has_prefix(path, IMPORTED));
        let (mut played, mut kinds) = (0, Vec::new());
        std::iter::from_fn(move || {
            while played < RECENT_GAMES {
                let path = files.next()?;
                let wanted = self.read_latest(&path, writer, |text| {
                    let saved = SavedGame::parse(text)?;
                    played += usize::from(saved.is_played());
                    let is_wanted = saved.is_played() && !kinds.contains(&saved.kind()?);
                    is_wanted.then(|| saved.replay()).transpose()
                });
                match wanted {
                    Ok(Some(session)) if session.outcome().is_none() => {
                        kinds.push(session.setup().kind.clone());
                        return Some(Ok((path, session)));
                    }
                    Ok(_) => {}
                    Err(error) => return Some(Err(error)),
                }
            }
            None
        })
    }
}
