//! The folder that holds a user's games, settings and variants.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{Error, GameKind, Text, err};
use fangyuan_session::Session;
use web_time::SystemTime;

use crate::volume::mounted;
use crate::{Writer, club, file, ron_file, saved_game};

const EXAMPLE_VARIANTS: [&str; 2] = [
    include_str!("../../../assets/variants/five-square.ron"),
    include_str!("../../../assets/variants/six-square.ron"),
];

/// The data folder. Nothing is created in it until something is written.
///
/// ```
/// use fangyuan_rules::{BySide, GameKind, Setup};
/// use fangyuan_session::Session;
/// use fangyuan_store::{DataDir, Writer};
///
/// let folder = tempfile::tempdir()?;
/// let (dir, writer) = (DataDir::new(Some(folder.path().into()))?, Writer::new(|| {}));
/// let session = Session::new(Setup::new(GameKind::Torus), BySide::default())?;
/// let path = dir.new_game(&session);
/// dir.save_game(&path, &session, &writer);
/// assert_eq!(dir.open_game(&path, &writer)?.setup().kind, GameKind::Torus);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The folder at `path`, or without one, the platform's place for application data.
    ///
    /// # Errors
    /// No path is given, and the platform has no such place.
    pub fn new(path: Option<PathBuf>) -> Result<Self, Error> {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "fangyuan")?.data_dir().to_owned());
        path.or_else(platform).map(Self).ok_or_else(|| err!("no-data-dir"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The folder for solved games. Whatever is in it can be worked out again.
    pub fn solutions(&self) -> PathBuf {
        self.0.join("solutions")
    }

    /// The file for a game that has none yet. A rated game's follows from its key.
    pub fn new_game(&self, session: &Session) -> PathBuf {
        let rated = session.details().rated.map(|rated| club::rated_name(rated.key));
        self.games_dir().join(rated.unwrap_or_else(|| unique_name(session.setup().kind.id())))
    }

    /// Saves a game, and if it is rated, its result.
    pub fn save_game(&self, path: &Path, session: &Session, writer: &Writer) {
        writer.write(path.to_owned(), saved_game::game_to_ron(session));
        self.report(session, writer);
    }

    /// Opens one of the saved games as it was last saved, even if that has not reached the disk.
    /// A damaged one is set aside.
    ///
    /// # Errors
    /// Those of [`read_game`](crate::read_game). The fault names the place where the file now is.
    pub fn open_game(&self, path: &Path, writer: &Writer) -> Result<Session, Error> {
        self.read_latest(path, writer, saved_game::from_ron)
    }

    /// The saved games that have changes which are not on disk. Call [`Writer::wait`] first, to
    /// leave only those whose saving has failed.
    pub fn unsaved_games(&self, writer: &Writer) -> Vec<PathBuf> {
        let unwritten = writer.unwritten(|path| path.parent() == Some(&self.games_dir()));
        unwritten.into_iter().rev().map(|(path, _)| path).collect()
    }

    /// Removes the drafts that crashes have left behind.
    pub fn sweep(&self) {
        let folders =
            [self.0.clone(), self.games_dir(), self.0.join("club"), self.0.join("club/results")];
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            // A recent draft may be one that another running copy is still writing.
            let is_old = || {
                entry
                    .metadata()
                    .ok()?
                    .modified()
                    .ok()?
                    .elapsed()
                    .ok()
                    .filter(|age| age.as_secs() > 600)
            };
            if entry.file_name().to_string_lossy().starts_with(file::TEMP_PREFIX)
                && is_old().is_some()
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// The saved games' files, the last played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = ron_files(&self.games_dir());
        games.sort_by_cached_key(|path| Reverse(file::modified(path)));
        games
    }

    /// Whether a file is one of the saved games.
    pub fn holds_game(&self, path: &Path) -> bool {
        if mounted().is_some() {
            return path.parent() == Some(&self.games_dir());
        }
        let folder = path.canonicalize().ok().and_then(|path| Some(path.parent()?.to_owned()));
        folder.is_some() && folder == self.games_dir().canonicalize().ok()
    }

    /// The house variants: the two examples, and then the user's own. A faulty file does not
    /// stop the others.
    pub fn variants(&self) -> (Vec<GameKind>, Vec<Error>) {
        let (mut games, mut errors) = (examples().collect::<Vec<_>>(), Vec::new());
        for path in ron_files(&self.0.join("variants")) {
            match read_variant(&path) {
                Ok(game) if games.contains(&game) => {}
                Ok(game) if games.iter().any(|other| other.id() == game.id()) => {
                    errors.push(file::in_file(&path, err!("variant-id-taken", id = game.id())));
                }
                Ok(game) => games.push(game),
                Err(error) => errors.push(error),
            }
        }
        (games, errors)
    }

    /// For each of the user's variant files that is not plain Unicode, the encoding that was taken.
    pub fn variant_notices(&self) -> Vec<Text> {
        let files = ron_files(&self.0.join("variants"));
        files.iter().filter_map(|path| file::encoding_notice(path)).collect()
    }

    /// Reads a file as it was last saved, even if that has not reached the disk.
    pub(crate) fn read_latest<T>(
        &self,
        path: &Path,
        writer: &Writer,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match writer.unwritten(|other| other == path).pop() {
            Some((_, text)) => parse(&text),
            None => self.read_or_set_aside(path, parse),
        }
    }

    pub(crate) fn read_or_set_aside<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        parse(&file::text(path, None)?.0).map_err(|error| {
            let place = (!ron_file::is_newer(&error))
                .then(|| file::move_into(path, &self.0.join("damaged")));
            match place {
                Some(Ok(place)) => {
                    err!("file-set-aside", file = place.display().to_string(), cause = error)
                }
                _ => file::in_file(path, error),
            }
        })
    }

    pub(crate) fn games_dir(&self) -> PathBuf {
        self.0.join("games")
    }
}

/// The date here, as `2026-12-25`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

/// The date and the time here, as `2026-12-25 14:03:59`.
pub fn now() -> String {
    jiff::ZonedDateTime::now().strftime("%F %T").to_string()
}

/// The game that a command line names: a built-in game's or an example's id, or a variant's file.
///
/// # Errors
/// No game has that id, or the file cannot be read as a variant.
pub fn game_kind(name: &str) -> Result<GameKind, Error> {
    let path = Path::new(name);
    name.parse().or_else(|unknown| match shipped(name) {
        Some(example) => Ok(example),
        None if path.extension().is_some() || path.is_file() => read_variant(path),
        None => Err(unknown),
    })
}

/// A name for a saved game that no other has, whichever copy of the program asks.
pub(crate) fn unique_name(start: &str) -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    // A browser has no processes, and nobody begins games in two tabs within a millisecond.
    let process = mounted().map_or_else(std::process::id, |_| 0);
    format!("{start}-{now}-{process}-{}.ron", COUNT.fetch_add(1, Ordering::Relaxed))
}

/// A built-in game or an example. A record may name only these, and never a file.
pub(crate) fn shipped(id: &str) -> Option<GameKind> {
    id.parse().ok().or_else(|| examples().find(|game| game.id() == id))
}

fn examples() -> impl Iterator<Item = GameKind> {
    EXAMPLE_VARIANTS
        .into_iter()
        .map(|text| GameKind::Fangqi(text.parse().expect("the examples are sound")))
}

fn read_variant(path: &Path) -> Result<GameKind, Error> {
    file::read(path, |text| ron_file::from_ron(text, Variant::FORMAT).map(GameKind::Fangqi))
}

/// A folder's RON files, by name. A folder that is not there has none.
pub(crate) fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let is_ron =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let mut files: Vec<_> = file::list(folder).into_iter().filter(is_ron).collect();
    files.sort();
    files
}
