//! The folder that holds a user's games, settings and variants.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fangyuan_rules::{Fault, GameKind, fault};

use crate::file;

const EXAMPLE_VARIANTS: [&str; 2] = [
    include_str!("../../../assets/variants/five-square.ron"),
    include_str!("../../../assets/variants/six-square.ron"),
];

/// The data folder. Nothing is created in it until something is written.
#[derive(Clone, Debug)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The folder at `path`, or without one, the platform's place for application data.
    pub fn new(path: Option<PathBuf>) -> Result<Self, Fault> {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "fangyuan")?.data_dir().to_owned());
        path.or_else(platform).map(Self).ok_or_else(|| fault!("no-data-dir"))
    }

    /// The settings' file.
    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    /// A file name for a game that starts now.
    pub fn new_game(&self, kind: &GameKind) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.games_dir().join(format!(
            "{}-{}-{:09}.ron",
            kind.id(),
            now.as_secs(),
            now.subsec_nanos()
        ))
    }

    /// The saved games' files, the last played first.
    pub fn games(&self) -> Vec<PathBuf> {
        let mut games = ron_files(&self.games_dir());
        games.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|m| m.modified()).ok()));
        games
    }

    /// Whether a file is one of the saved games.
    pub fn holds_game(&self, path: &Path) -> bool {
        let folder = path.canonicalize().ok().and_then(|path| Some(path.parent()?.to_owned()));
        folder.is_some() && folder == self.games_dir().canonicalize().ok()
    }

    /// The house variants: the two examples, and then the user's own. A faulty file does not
    /// stop the others.
    pub fn variants(&self) -> (Vec<GameKind>, Vec<Fault>) {
        let (mut games, mut faults) = (examples().collect::<Vec<_>>(), Vec::new());
        for path in ron_files(&self.0.join("variants")) {
            match read_variant(&path) {
                Ok(game) if games.contains(&game) => {}
                Ok(game) if games.iter().any(|other| other.id() == game.id()) => {
                    faults.push(file::in_file(&path, fault!("variant-id-taken", id = game.id())));
                }
                Ok(game) => games.push(game),
                Err(fault) => faults.push(fault),
            }
        }
        (games, faults)
    }

    fn games_dir(&self) -> PathBuf {
        self.0.join("games")
    }
}

/// The game that a command line names: a built-in game's or an example's id, or a variant's file.
pub fn game_kind(name: &str) -> Result<GameKind, Fault> {
    let path = Path::new(name);
    name.parse().or_else(|unknown| match examples().find(|game| game.id() == name) {
        Some(example) => Ok(example),
        None if path.extension().is_some() || path.is_file() => read_variant(path),
        None => Err(unknown),
    })
}

fn examples() -> impl Iterator<Item = GameKind> {
    EXAMPLE_VARIANTS
        .into_iter()
        .map(|text| GameKind::Fangqi(text.parse().expect("the examples are sound")))
}

fn read_variant(path: &Path) -> Result<GameKind, Fault> {
    file::read(path, |text| text.parse().map(GameKind::Fangqi))
}

/// A folder's RON files, by name. A folder that is not there has none.
fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_ron =
        |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(is_ron).collect();
    files.sort();
    files
}
