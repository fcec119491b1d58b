//! Where a saved game came from. Its file's name says so, and no file has to be read to know.

use std::path::Path;

use crate::data_dir::has_prefix;
use crate::file_name;
use crate::game_id::LINKED;

/// How the name of a game from a file of many begins. No game's id has an underscore.
pub(crate) const IMPORTED: &str = "imported_";
/// The same for a game that was alone in its file.
pub(crate) const OPENED: &str = "opened_";

/// Where a game in the library or its bin came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was begun here.
    Own,
    /// It came by a link.
    Link,
    /// It came from a file, or from pasted text.
    Import(Batch),
}

/// One import. The games that were imported before imports were told apart are all of the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Batch {
    /// The milliseconds since 1970 at which it began, and then what makes it unique.
    stamp: String,
    source: String,
}

impl Origin {
    /// The origin of the game that is saved in this file.
    pub fn of(game: &Path) -> Self {
        let name = game.file_stem().unwrap_or_default().to_string_lossy();
        match [IMPORTED, OPENED].iter().find_map(|prefix| name.strip_prefix(prefix)) {
            Some(rest) => Self::Import(match Vec::from_iter(rest.split('_'))[..] {
                [stamp, source, _] => Batch { stamp: stamp.into(), source: source.into() },
                _ => Batch::default(),
            }),
            None if has_prefix(game, LINKED) => Self::Link,
            None => Self::Own,
        }
    }
}

impl Batch {
    pub(crate) fn new(stamp: String, source: &Path) -> Self {
        let source = file_name::slug(&source.file_stem().unwrap_or_default().to_string_lossy());
        Self { stamp, source }
    }

    /// The words of its file's name, joined by hyphens. Pasted text has none.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The local date and time at which it began, as `2026-12-25 14:03`.
    pub fn time(&self) -> Option<String> {
        let millis = self.stamp.split('-').next()?.parse().ok()?;
        let time = jiff::Timestamp::from_millisecond(millis).ok()?;
        Some(time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%F %R").to_string())
    }

    /// The file name of one of its games.
    pub(crate) fn file_name(&self, prefix: &str, number: usize) -> String {
        format!("{prefix}{}_{}_{number}.ron", self.stamp, self.source)
    }
}
