//! The files that every running copy shares: settings, progress and the roster.

use std::path::Path;

use fangyuan_rules::{Fault, Message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{DataDir, Writer, file, ron_file};

/// The contents of such a file. It has a `format` field, and any map in it has texts for keys.
#[doc(alias = "persistent", alias = "config")]
pub trait Kept:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
    /// The file's place in the data folder.
    const FILE: &str;
    /// The newest format that the type reads.
    const FORMAT: u32;
}

/// Saves only what this copy of the game has changed, and so keeps the changes of another.
///
/// ```
/// use fangyuan_store::{DataDir, Keeper, Progress, Writer};
///
/// let folder = tempfile::tempdir()?;
/// let (dir, writer) = (DataDir::new(Some(folder.path().into()))?, Writer::new(|| {}));
/// let mut keeper = Keeper::<Progress>::open(&dir);
/// let mut progress = keeper.value().clone();
/// progress.add("lesson/shape");
/// keeper.save(&progress, &writer);
/// writer.wait();
/// assert!(Keeper::<Progress>::open(&dir).value().has("lesson/shape"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "persistence", alias = "three-way merge")]
pub struct Keeper<T> {
    /// Where to save. It is `None` if the file could not be read, and must not be overwritten.
    dir: Option<DataDir>,
    saved: T,
    fault: Option<Fault>,
    notices: Vec<Message>,
}

impl<T: Kept> Keeper<T> {
    /// Reads the file. If that fails the value is the default, and [`Keeper::fault`] says why.
    pub fn open(dir: &DataDir) -> Self {
        let path = dir.path().join(T::FILE);
        let ((saved, notices), fault) = read(dir, &path)
            .map_or_else(|fault| (Default::default(), Some(fault)), |read| (read, None));
        Self {
            dir: (fault.is_none() || !file::file_exists(&path)).then(|| dir.clone()),
            saved,
            fault,
            notices,
        }
    }

    /// The value as it was last read or saved.
    pub fn value(&self) -> &T {
        &self.saved
    }

    /// Why the file could not be read.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// What the user should know of a file that was read, such as a setting that was ignored.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Saves a value, if it differs.
    pub fn save(&mut self, value: &T, writer: &Writer) {
        let (base, mine) = (std::mem::replace(&mut self.saved, value.clone()), value.clone());
        let Some(dir) = self.dir.clone().filter(|_| base != mine) else { return };
        let path = dir.path().join(T::FILE);
        let amend = move |path: &Path| {
            let _held = dir.wait_for_lock(path);
            let theirs = match read::<T>(&dir, path) {
                _ if !file::file_exists(path) => base.clone(),
                theirs => theirs?.0,
            };
            let [base, own, theirs] =
                [&base, &mine, &theirs].map(|value| serde_json::to_value(value).ok());
            let merged = merge(base.as_ref(), own.as_ref(), theirs)
                .and_then(|value| serde_json::from_value(value).ok());
            file::write_file(path, ron_file::to_ron(merged.as_ref().unwrap_or(&mine)))
        };
        writer.amend(path, Box::new(amend));
    }
}

fn read<T: Kept>(dir: &DataDir, path: &Path) -> Result<(T, Vec<Message>), Fault> {
    if file::file_exists(path) {
        dir.read_or_set_aside(path, |text| ron_file::with_notices(path, text, T::FORMAT))
    } else {
        Ok(Default::default())
    }
}

/// `theirs`, with every field that differs between `base` and `mine` as `mine` has it.
fn merge(base: Option<&Value>, mine: Option<&Value>, theirs: Option<Value>) -> Option<Value> {
    match (mine, theirs) {
        (_, theirs) if mine == base => theirs,
        (Some(Value::Object(mine)), Some(Value::Object(mut theirs))) => {
            let removed = base.and_then(Value::as_object).into_iter().flat_map(|base| base.keys());
            for key in mine.keys().chain(removed.filter(|&key| !mine.contains_key(key))) {
                let merged =
                    merge(base.and_then(|base| base.get(key)), mine.get(key), theirs.remove(key));
                theirs.extend(merged.map(|value| (key.clone(), value)));
            }
            Some(theirs.into())
        }
        _ => mine.cloned(),
    }
}
