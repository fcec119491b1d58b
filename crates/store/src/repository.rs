//! The files that every running copy shares: settings, progress and the roster.

use std::path::{Path, PathBuf};

use fangyuan_rules::{Error, Text};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::file_system::{encoding_notice, in_file};
use crate::{DataDir, Writer, merge, ron_file};

/// The contents of such a file. It has a `format` field, and any map in it has strings for keys.
pub trait Persistent:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
    /// The file's path in the data folder.
    const FILE: &str;
    /// The newest format that the type reads.
    const FORMAT: u32;
    /// Whether each profile has one of its own.
    const IS_PERSONAL: bool = false;

    /// Applies this copy's change, from `base` to `mine`, to the value that the file has now.
    ///
    /// By default each field that has changed replaces the file's, which suits settings. A type with
    /// lists that grow, or with counters, needs its own merge.
    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        merge::by_field(base, mine, theirs)
    }
}

/// Saves only what this copy of the game has changed, and so keeps the changes of another.
///
/// ```
/// use fangyuan_store::{DataDir, FileSystem::Disk, Progress, Repository, Writer};
///
/// let folder = tempfile::tempdir()?;
/// let (dir, writer) = (DataDir::new(Disk, Some(folder.path().into()))?, Writer::new(Disk, || {}));
/// let mut repository = Repository::<Progress>::open(&dir);
/// let mut progress = repository.value().clone();
/// progress.add("lesson/shape");
/// repository.save(&progress, &writer);
/// writer.wait();
/// assert!(Repository::<Progress>::open(&dir).value().has("lesson/shape"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Repository<T> {
    /// Where to save. It is `None` if the file could not be read, and must not be overwritten.
    dir: Option<DataDir>,
    saved: T,
    error: Option<Error>,
    notices: Vec<Text>,
}

impl<T: Persistent> Repository<T> {
    /// Reads the file, without the values in it that are wrong. If that fails the value is the
    /// default, and [`Repository::error`] says why.
    pub fn open(dir: &DataDir) -> Self {
        let path = path_of::<T>(dir);
        let ((saved, notices), error) = read(dir, &path)
            .map_or_else(|error| (Default::default(), Some(error)), |read| (read, None));
        Self {
            dir: (error.is_none() || !dir.files.exists(&path)).then(|| dir.clone()),
            saved,
            error,
            notices,
        }
    }

    /// The value as it was last read or saved.
    pub fn value(&self) -> &T {
        &self.saved
    }

    /// Why the file could not be read.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// What the user should know of a file that was read, such as a setting that was ignored.
    pub fn notices(&self) -> &[Text] {
        &self.notices
    }

    /// Saves a value, if it differs.
    pub fn save(&mut self, value: &T, writer: &Writer) {
        let (base, mine) = (std::mem::replace(&mut self.saved, value.clone()), value.clone());
        let Some(dir) = self.dir.clone().filter(|_| base != mine) else { return };
        let path = path_of::<T>(&dir);
        let update = move |path: &Path| {
            let _lock = dir.wait_for_lock(path);
            let (theirs, notices) = match read::<T>(&dir, path) {
                _ if !dir.files.exists(path) => (base.clone(), Vec::new()),
                read => read?,
            };
            // What was left out or may have been misread is about to be overwritten.
            if !notices.is_empty() {
                dir.files.copy_into(path, &dir.path().join("damaged"))?;
            }
            let merged = if theirs == base { mine.clone() } else { T::merge(&base, &mine, theirs) };
            // This is the last step and is atomic, so a save that is retried is applied only once.
            dir.files.write(path, ron_file::to_ron(&merged))
        };
        writer.update(path, Box::new(update));
    }
}

pub(crate) fn path_of<T: Persistent>(dir: &DataDir) -> PathBuf {
    if T::IS_PERSONAL { dir.personal().join(T::FILE) } else { dir.path().join(T::FILE) }
}

fn read<T: Persistent>(dir: &DataDir, path: &Path) -> Result<(T, Vec<Text>), Error> {
    if !dir.files.exists(path) {
        return Ok(Default::default());
    }
    let (value, skipped) =
        dir.read_or_set_aside(path, |text| ron_file::salvage(text, T::FORMAT))?;
    let skipped = skipped.into_iter().map(|notice| in_file(path, notice).text().clone());
    Ok((value, encoding_notice(path).into_iter().chain(skipped).collect()))
}
