//! Many saved games at once: taking them in, and finding those that wait to be continued.

use std::path::{Path, PathBuf};

use fangyuan_rules::Error;
use fangyuan_session::Session;

use crate::file::{self, Durability};
use crate::saved_game::{self, SavedGame};
use crate::{DataDir, Writer, data_dir};

/// How an imported game's file name begins. No game's id has an underscore.
const IMPORTED: &str = "imported_";
/// Only so many of the games last played are offered, so that a large library costs no more.
const RECENT_GAMES: usize = 30;

/// Adds games from elsewhere to the library, without waiting for the disk after each.
///
/// Each file is whole or absent if the program is killed. A loss of power may cost the latest,
/// which are still in the file that they came from.
#[derive(Debug)]
pub struct Import {
    folder: PathBuf,
}

impl Import {
    /// Saves a game as an unrated study, and returns its file.
    ///
    /// # Errors
    /// The file cannot be written, or would be too large to be read again.
    pub fn add(&mut self, mut session: Session) -> Result<PathBuf, Error> {
        let details = session.details_mut();
        (details.study, details.rated) = (true, None);
        let name = data_dir::unique_name(&format!("{IMPORTED}{}", session.setup().kind.id()));
        let (path, text) = (self.folder.join(name), saved_game::game_to_ron(&session));
        file::check_size(text.len() as u64).map_err(|error| file::in_file(&path, error))?;
        file::create_parent(&path)?;
        file::replace(&path, text.as_bytes(), Durability::Unsynced).map(|()| path)
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        file::sync_folder(&self.folder);
    }
}

impl DataDir {
    /// Begins to import games.
    pub fn import(&self) -> Import {
        Import { folder: self.games_dir() }
    }

    /// Whether a saved game came through an [`Import`]. Its name tells, so nothing is read.
    pub fn is_imported(&self, game: &Path) -> bool {
        game.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(IMPORTED.as_bytes()))
    }

    /// The latest unfinished game of each kind, the last played first, and the files that could not
    /// be read. It looks among the player's own last 30 games, not counting imports and studies.
    ///
    /// The work is done as the items are taken, so a thread can pass each on, and stop at any
    /// time. A game is replayed only while its kind has no unfinished one yet.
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
