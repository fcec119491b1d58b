//! Telling which saved game a link belongs to.

use std::fmt;
use std::path::{Path, PathBuf};

use fangyuan_session::Session;

use crate::DataDir;

/// How the file name of a game that came by link begins. No game's id has an underscore.
pub(crate) const LINKED: &str = "linked_";

/// What all the copies of one game have in common, on every machine that its links reach.
///
/// It is derived from the name of the game's file. So finding a game reads no file, and a rematch or
/// a copy that is played on separately is another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u32);

impl GameId {
    /// The id of the game that is saved in this file.
    pub fn of_file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let received = name.strip_prefix(LINKED).and_then(|rest| Self::parse(rest.get(..8)?));
        received.unwrap_or_else(|| Self(crc32fast::hash(name.as_bytes())))
    }

    /// An id for a game that has none, from what stays the same while it is played.
    pub fn of_opening(session: &Session) -> Self {
        let (setup, details) = (session.setup(), session.details());
        let first = session.line().first().map(|turn| turn.step.to_string()).unwrap_or_default();
        let start = setup.position.as_deref().unwrap_or_default();
        let facts = [setup.kind.id(), start, &details.date, &details.names.first, &first];
        Self(crc32fast::hash(facts.join("\n").as_bytes()))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl DataDir {
    /// The file for a game that has come by link for the first time.
    pub fn new_linked_game(&self, id: GameId) -> PathBuf {
        self.games_dir().join(self.unique_name(&format!("{LINKED}{id}")))
    }
}
