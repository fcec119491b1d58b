//! The folder that holds a user's games, settings and variants.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use fangyuan_rules::fangqi::Variant;
use fangyuan_rules::{Error, GameKind, Text, err};
use fangyuan_session::Session;
use web_time::SystemTime;

use crate::file_system::{TEMP_PREFIX, encoding_notice, in_file};
use crate::{FileSystem, Writer, ron_file, saved_game};

const EXAMPLE_VARIANTS: [&str; 2] = [
    include_str!("../../../assets/variants/five-square.ron"),
    include_str!("../../../assets/variants/six-square.ron"),
];

/// The data folder. Nothing is created in it until something is written.
///
/// ```
/// use fangyuan_rules::{BySide, GameKind, Setup};
/// use fangyuan_session::Session;
/// use fangyuan_store::{DataDir, FileSystem::Disk, Writer};
///
/// let folder = tempfile::tempdir()?;
/// let (dir, writer) = (DataDir::new(Disk, Some(folder.path().into()))?, Writer::new(Disk, || {}));
/// let session = Session::new(Setup::new(GameKind::Torus), BySide::default())?;
/// let path = dir.new_game(&session);
/// dir.save_game(&path, &session, &writer);
/// assert_eq!(dir.open_game(&path, &writer)?.setup().kind, GameKind::Torus);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct DataDir {
    pub(crate) files: FileSystem,
    path: PathBuf,
    /// Whose games and progress it reads. Those of the first profile are in the folder itself.
    profile: Option<u64>,
}

impl DataDir {
    /// The folder at `path`, or without one, the platform's place for application data.
    pub fn new(files: FileSystem, path: Option<PathBuf>) -> Result<Self, Error> {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "fangyuan")?.data_dir().to_owned());
        path.or_else(platform)
            .map(|path| Self { files, path, profile: None })
            .ok_or_else(|| err!("no-data-dir"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The folder for solved games. Whatever is in it can be worked out again.
    pub fn solutions(&self) -> PathBuf {
        self.path.join("solutions")
    }

    /// The path for a new game. A rated game's name is made from its key.
    pub fn new_game(&self, session: &Session) -> PathBuf {
        let rated = session.details().rated.map(|rated| self.rated_game(rated.key));
        rated.unwrap_or_else(|| self.games_dir().join(self.unique_name(session.setup().kind.id())))
    }

    /// Saves a game, and if it is rated, its result.
    pub fn save_game(&self, path: &Path, session: &Session, writer: &Writer) {
        writer.write(path.to_owned(), saved_game::game_to_ron(session));
        self.save_report(session, writer);
    }

    /// Opens one of the saved games as it was last saved, even if that has not reached the disk.
    /// A damaged one is set aside, and the error says where.
    pub fn open_game(&self, path: &Path, writer: &Writer) -> Result<Session, Error> {
        self.read_latest(path, writer, saved_game::from_ron)
    }

    /// The saved games that have changes which are not on disk. Call [`Writer::wait`] first, to
    /// leave only those whose saving has failed.
    pub fn unsaved_games(&self, writer: &Writer) -> Vec<PathBuf> {
        let unwritten = writer.unwritten(|path| path.parent() == Some(&self.games_dir()));
        unwritten.into_iter().rev().map(|(path, _)| path).collect()
    }

    /// Removes the temporary files that crashes have left behind.
    pub fn sweep(&self) {
        let shared = ["", "club", "club/results"].map(|name| self.path.join(name));
        let folders = [&shared[..], &[self.personal(), self.games_dir()]].concat();
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            // Another running copy may still be writing a recent one.
            if has_prefix(&entry.path(), TEMP_PREFIX) && age().is_some_and(|it| it.as_secs() > 600)
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// The saved games' files, the last played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = self.files.ron_files(&self.games_dir());
        games.sort_by_cached_key(|path| Reverse(self.files.modified(path)));
        games
    }

    /// Whether a file is one of the saved games.
    pub fn holds_game(&self, path: &Path) -> bool {
        let is_in = |folder: PathBuf| match self.files.volume() {
            Some(_) => path.parent() == Some(&folder),
            None => (path.canonicalize().ok().zip(folder.canonicalize().ok()))
                .is_some_and(|(path, folder)| path.parent() == Some(&folder)),
        };
        is_in(self.games_dir())
            || has_prefix(path, "rated-") && is_in(self.in_profile(None).games_dir())
    }

    /// The house variants: the two examples, and then the user's own. An invalid file does not
    /// stop the others.
    pub fn variants(&self) -> (Vec<GameKind>, Vec<Error>) {
        let (mut games, mut errors) = (examples().collect::<Vec<_>>(), Vec::new());
        for path in self.files.ron_files(&self.path.join("variants")) {
            match read_variant(self.files, &path) {
                Ok(game) if games.contains(&game) => {}
                Ok(game) if games.iter().any(|other| other.id() == game.id()) => {
                    errors.push(in_file(&path, err!("variant-id-taken", id = game.id())));
                }
                Ok(game) => games.push(game),
                Err(error) => errors.push(error),
            }
        }
        (games, errors)
    }

    /// For each of the user's variant files that is not plain Unicode, the encoding that was taken.
    pub fn variant_notices(&self) -> Vec<Text> {
        let files = self.files.ron_files(&self.path.join("variants"));
        files.iter().filter_map(|path| encoding_notice(path)).collect()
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
        parse(&self.files.read_text(path, None)?.0).map_err(|error| {
            let is_damaged = error.text().id() != "file-newer";
            match is_damaged.then(|| self.files.move_into(path, &self.path.join("damaged"))) {
                Some(Ok(to)) => {
                    err!("file-set-aside", file = to.display().to_string(), cause = error)
                }
                _ => in_file(path, error),
            }
        })
    }

    /// A name for a saved game that is unique among all running copies.
    pub(crate) fn unique_name(&self, prefix: &str) -> String {
        format!("{prefix}-{}.ron", self.unique_stamp())
    }

    /// The time in milliseconds, and then numbers that no running copy repeats.
    pub(crate) fn unique_stamp(&self) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        // A browser has no processes, and nobody begins games in two tabs within a millisecond.
        let process = self.files.volume().map_or_else(std::process::id, |_| 0);
        format!("{now}-{process}-{}", COUNT.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn games_dir(&self) -> PathBuf {
        self.personal().join("games")
    }

    /// The same folder, as a member's profile or the first one sees it.
    pub fn in_profile(&self, profile: Option<u64>) -> Self {
        Self { profile, ..self.clone() }
    }

    /// Where the profile's own files are.
    pub(crate) fn personal(&self) -> PathBuf {
        self.profile.map_or_else(
            || self.path.clone(),
            |number| self.path.join(format!("profiles/{number}")),
        )
    }
}

/// The date here, as `2026-12-25`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}

/// The date here at a time in seconds since 1970.
pub fn date_of(seconds: u64) -> String {
    let time = jiff::Timestamp::from_second(seconds.try_into().unwrap_or(0)).unwrap_or_default();
    time.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string()
}

/// The days from the start of 1970 to a date such as `2026-12-25`.
pub fn day_number(date: &str) -> Option<i64> {
    let date: jiff::civil::Date = date.parse().ok()?;
    Some(date.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24)
}

/// The date and the time here, as `2026-12-25 14:03:59`.
pub fn now() -> String {
    jiff::ZonedDateTime::now().strftime("%F %T").to_string()
}

/// The game that a command line names: a built-in game's or an example's id, or a variant's file.
pub fn game_kind(name: &str) -> Result<GameKind, Error> {
    let path = Path::new(name);
    name.parse().or_else(|unknown| match bundled_game(name) {
        Some(example) => Ok(example),
        None if path.extension().is_some() || path.is_file() => {
            read_variant(FileSystem::Disk, path)
        }
        None => Err(unknown),
    })
}

/// A built-in game or an example. A record may name only these, and never a file.
pub(crate) fn bundled_game(id: &str) -> Option<GameKind> {
    id.parse().ok().or_else(|| examples().find(|game| game.id() == id))
}

pub(crate) fn examples() -> impl Iterator<Item = GameKind> {
    EXAMPLE_VARIANTS
        .into_iter()
        .map(|text| GameKind::Fangqi(text.parse().expect("the examples are valid")))
}

fn read_variant(files: FileSystem, path: &Path) -> Result<GameKind, Error> {
    files.parse(path, |text| ron_file::from_typed(text, Variant::FORMAT).map(GameKind::Fangqi))
}

pub(crate) fn has_prefix(file: &Path, prefix: &str) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()))
}
