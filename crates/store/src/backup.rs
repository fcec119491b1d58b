//! All that a player has, in one file that any desktop or browser reads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fangyuan_rules::{Error, err};
use fangyuan_session::Relation;
use serde::{Deserialize, Serialize};

use crate::file_system::{Durability, check_size, in_file};
use crate::repository::path_of;
use crate::{
    Club, DataDir, History, Journal, Persistent, Progress, Repository, Tournaments, Writer,
    ron_file, saved_game,
};

const FORMAT: u32 = 1;
const SETTINGS: &str = "settings.ron";
/// The folders whose files stand each for itself: those of all profiles, and those that each has.
const SHARED_FOLDERS: [&str; 2] = ["variants", "club/results"];
const OWN_FOLDERS: [&str; 2] = ["games", "deleted"];

/// The text of each file, by its path in the data folder. It is written as JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    #[serde(rename = "fangyuan-backup")]
    format: u32,
    files: BTreeMap<String, String>,
}

/// What a restore has done.
#[derive(Debug, Default)]
pub struct Restored {
    /// The games that were new, or had more in the backup.
    pub games: usize,
    /// What was left out, and why.
    pub errors: Vec<Error>,
}

impl DataDir {
    /// This folder as each profile sees it.
    fn profiles(&self) -> Vec<Self> {
        let club = Repository::<Club>::open(self);
        [None]
            .into_iter()
            .chain(club.value().profile_numbers().map(Some))
            .map(|it| self.in_profile(it))
            .collect()
    }

    fn folders(&self) -> Vec<PathBuf> {
        let own = self
            .profiles()
            .into_iter()
            .flat_map(|dir| OWN_FOLDERS.map(|name| dir.personal().join(name)));
        own.chain(SHARED_FOLDERS.map(|name| self.path().join(name))).collect()
    }

    /// A file's path as a backup has it.
    fn key(&self, path: &Path) -> String {
        let parts = path.strip_prefix(self.path()).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }

    /// Writes a backup. It has everything but a booth's files, pictures and what can be worked out again.
    ///
    /// # Errors
    /// A file cannot be read, the backup cannot be written, or it would be too large to restore.
    pub fn back_up(&self, to: &Path, writer: &Writer) -> Result<(), Error> {
        writer.wait();
        let personal = |dir: DataDir| {
            [path_of::<Progress>(&dir), path_of::<History>(&dir), path_of::<Journal>(&dir)]
        };
        let shared =
            [path_of::<Club>(self), path_of::<Tournaments>(self), self.path().join(SETTINGS)];
        let mut paths: Vec<_> =
            self.profiles().into_iter().flat_map(personal).chain(shared).collect();
        paths.retain(|path| self.files.exists(path));
        paths.extend(self.folders().iter().flat_map(|folder| self.files.ron_files(folder)));
        let read = |path: &PathBuf| Ok((self.key(path), self.files.read_text(path, None)?.0));
        let mut files = paths.iter().map(read).collect::<Result<BTreeMap<_, _>, Error>>()?;
        // A backup is most wanted when the disk is full.
        files.extend(
            writer.unwritten(|_| true).into_iter().map(|(path, text)| (self.key(&path), text)),
        );
        let text = serde_json::to_string_pretty(&Backup { format: FORMAT, files })
            .expect("it is plain data");
        check_size(text.len() as u64).map_err(|error| in_file(to, error))?;
        self.files.write(to, text)
    }

    /// Reads a backup.
    ///
    /// # Errors
    /// The file is none, or is from a later release.
    pub fn read_backup(&self, path: &Path) -> Result<Backup, Error> {
        self.files.parse(path, |text| match serde_json::from_str::<Backup>(text) {
            Ok(backup) if backup.format > FORMAT => Err(err!("backup-newer")),
            Ok(backup) => Ok(backup),
            Err(error) if error.is_eof() && text.contains("fangyuan-backup") => {
                Err(err!("backup-cut"))
            }
            Err(_) => Err(err!("backup-unknown")),
        })
    }

    /// Adds what a backup has, and takes nothing away, so that doing it twice changes nothing more.
    /// Where the two disagree, what is here stands. The settings are left to the caller.
    pub fn restore(&self, backup: &Backup, writer: &Writer) -> Restored {
        let mut restored = Restored::default();
        restored.errors.extend(self.merge::<Club>(backup, writer).err());
        restored.errors.extend(self.merge::<Tournaments>(backup, writer).err());
        for dir in self.profiles() {
            let results = [
                dir.merge::<Progress>(backup, writer),
                dir.merge::<History>(backup, writer),
                dir.merge::<Journal>(backup, writer),
            ];
            restored.errors.extend(results.into_iter().filter_map(Result::err));
        }
        // Only these folders are written, whatever paths a backup may name.
        for folder in self.folders() {
            let prefix = self.key(&folder) + "/";
            let is_plain = |name: &&str| name.ends_with(".ron") && !name.contains(['/', '\\', ':']);
            for (key, text) in &backup.files {
                let Some(name) = key.strip_prefix(&prefix).filter(is_plain) else { continue };
                match self.restore_file(&folder.join(name), text, folder.ends_with("games")) {
                    Ok(is_new) => {
                        restored.games += usize::from(is_new && folder.ends_with("games"))
                    }
                    Err(error) => restored.errors.push(error),
                }
            }
        }
        restored
    }

    fn merge<T: Persistent>(&self, backup: &Backup, writer: &Writer) -> Result<(), Error> {
        writer.wait();
        let mut repository = Repository::<T>::open(self);
        if let Some(theirs) = backup.value::<T>(&self.key(&path_of::<T>(self)))? {
            repository.save(&T::merge(&T::default(), repository.value(), theirs), writer);
        }
        writer.wait();
        Ok(())
    }

    /// Returns whether anything was new.
    fn restore_file(&self, path: &Path, text: &str, is_game: bool) -> Result<bool, Error> {
        if !self.files.exists(path) {
            self.files.create_parent(path)?;
            return self.files.replace(path, text.as_bytes(), Durability::Unsynced).map(|()| true);
        }
        let own = self.files.read_text(path, None)?.0;
        if own == text || !is_game {
            return Ok(false);
        }
        let _lock = self.try_lock(path).ok_or_else(|| in_file(path, err!("game-in-use")))?;
        let [game, other] = [&*own, text]
            .map(|text| saved_game::from_ron(text).map_err(|error| in_file(path, error)));
        let (mut game, other) = (game?, other?);
        let before = saved_game::game_to_ron(&game);
        game.merge(&other, game.relation_to(&other) == Relation::Ahead);
        let after = saved_game::game_to_ron(&game);
        if after == before { Ok(false) } else { self.files.write(path, after).map(|()| true) }
    }
}

impl Backup {
    /// The contents of the file at this path, if the backup has it.
    ///
    /// # Errors
    /// It cannot be read.
    pub fn value<T: Persistent>(&self, key: &str) -> Result<Option<T>, Error> {
        let read = |text: &String| ron_file::salvage(text, T::FORMAT).map(|(value, _)| value);
        self.files.get(key).map(read).transpose().map_err(|error| in_file(Path::new(key), error))
    }
}
