//! The library of saved games: importing, deleting, and finding the games to continue.

use std::path::{Path, PathBuf};

use fangyuan_rules::Error;
use fangyuan_session::Session;

use crate::file_system::{Durability, check_size, in_file, sync_folder};
use crate::saved_game::{self, SavedGame};
use crate::{DataDir, Writer, data_dir};

/// How an imported game's file name begins. No game's id has an underscore.
const IMPORTED: &str = "imported_";
/// How many of the latest games are searched for unfinished ones, however large the library.
const RECENT_GAMES: usize = 30;
const BIN: &str = "deleted";

/// Adds games from elsewhere to the library, without waiting for the disk after each.
///
/// Each file is whole or absent if the program is killed. A loss of power may cost the latest,
/// which are still in the file that they came from.
#[derive(Debug)]
pub struct Import(DataDir);

impl Import {
    /// Saves a game as an unrated study, and returns its file.
    pub fn add(&mut self, mut session: Session) -> Result<PathBuf, Error> {
        let details = session.details_mut();
        (details.study, details.rated) = (true, None);
        let name = self.0.unique_name(&format!("{IMPORTED}{}", session.setup().kind.id()));
        let (path, text) = (self.0.games_dir().join(name), saved_game::game_to_ron(&session));
        check_size(text.len() as u64).map_err(|error| in_file(&path, error))?;
        self.0.files.create_parent(&path)?;
        self.0.files.replace(&path, text.as_bytes(), Durability::Unsynced).map(|()| path)
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        sync_folder(&self.0.games_dir());
    }
}

impl DataDir {
    /// Begins to import games.
    pub fn import(&self) -> Import {
        Import(self.clone())
    }

    /// Whether a saved game came through an [`Import`]. Only its name is looked at.
    pub fn is_imported(&self, game: &Path) -> bool {
        data_dir::has_prefix(game, IMPORTED)
    }

    /// Moves a saved game to the bin, and returns its path there.
    pub fn delete_game(&self, path: &Path) -> Result<PathBuf, Error> {
        self.files.move_into(path, &self.path().join(BIN))
    }

    /// Brings a game back from the bin, and returns its path.
    pub fn restore_game(&self, deleted: &Path) -> Result<PathBuf, Error> {
        self.files.move_into(deleted, &self.games_dir())
    }

    /// The games in the bin.
    pub fn deleted_games(&self) -> Vec<PathBuf> {
        self.files.ron_files(&self.path().join(BIN))
    }

    /// Deletes the games in the bin for good.
    pub fn empty_bin(&self) -> Result<(), Error> {
        self.deleted_games().iter().try_for_each(|path| self.files.remove(path))
    }

    /// The latest unfinished game of each kind, the last played first, and the files that could not
    /// be read. It looks among the player's own last 30 games, not counting imports and studies.
    ///
    /// The iterator is lazy, so a thread can pass each game on, and stop at any time.
    /// A game is replayed only while its kind has no unfinished one yet.
    pub fn games_to_continue<'a>(
        &'a self,
        writer: &'a Writer,
    ) -> impl Iterator<Item = Result<(PathBuf, Session), Error>> + 'a {
        let mut files = self.games().into_iter().filter(|path| !self.is_imported(path));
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
