//! The files that every running copy shares: settings, progress and the roster.

use std::path::Path;

use fangyuan_rules::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{DataDir, Writer, file};

/// The contents of such a file. It has a `format` field, and any map in it has texts for keys.
pub trait Kept:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static
{
    /// The file's place in the data folder.
    const FILE: &str;
    /// The newest format that the type reads.
    const FORMAT: u32;
}

/// Saves only what this copy of the game has changed, and so keeps the changes of another.
pub struct Keeper<T> {
    /// There is none if the file must be left alone.
    dir: Option<DataDir>,
    saved: T,
    fault: Option<Fault>,
}

impl<T: Kept> Keeper<T> {
    /// Reads the file. If that fails the value is the default, and [`Keeper::fault`] says why.
    pub fn open(dir: &DataDir) -> Self {
        let path = dir.path().join(T::FILE);
        let (saved, fault) = read(dir, &path)
            .map_or_else(|fault| (T::default(), Some(fault)), |saved| (saved, None));
        Self { dir: (fault.is_none() || !path.exists()).then(|| dir.clone()), saved, fault }
    }

    /// The value as it was last read or saved.
    pub fn value(&self) -> &T {
        &self.saved
    }

    /// Why the file could not be read.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Saves a value, if it differs.
    pub fn save(&mut self, value: &T, writer: &Writer) {
        let (base, mine) = (std::mem::replace(&mut self.saved, value.clone()), value.clone());
        let Some(dir) = self.dir.clone().filter(|_| base != mine) else { return };
        let path = dir.path().join(T::FILE);
        let amend = move |path: &Path| {
            let _held = dir.hold(path);
            let theirs = match read(&dir, path) {
                _ if !path.exists() => base.clone(),
                theirs => theirs?,
            };
            let [base, own, theirs] =
                [&base, &mine, &theirs].map(|value| serde_json::to_value(value).ok());
            let merged = merge(base.as_ref(), own.as_ref(), theirs)
                .and_then(|value| serde_json::from_value(value).ok());
            file::write_file(path, file::to_ron(merged.as_ref().unwrap_or(&mine)))
        };
        writer.amend(path, Box::new(amend));
    }
}

fn read<T: Kept>(dir: &DataDir, path: &Path) -> Result<T, Fault> {
    if path.exists() {
        dir.read_or_set_aside(path, |text| file::from_ron(text, T::FORMAT))
    } else {
        Ok(T::default())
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
