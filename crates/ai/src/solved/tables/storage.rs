//! Where tables are kept: in memory, or in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashMap;

use super::file::{self, Reader};
use super::{Progress, TableId, TableValue};
use crate::solved::lock;

/// `len` is always the number of scores that the table should have.
pub(in crate::solved) trait Storage: Send + Sync {
    /// One score, unless its table is missing or damaged.
    fn read(&self, id: TableId, len: usize, entry: usize) -> Option<TableValue>;

    /// A quick check that a table exists.
    fn has(&self, id: TableId, len: usize) -> bool {
        self.read(id, len, 0).is_some()
    }

    /// A full check that a table is intact.
    fn is_sound(&self, id: TableId, len: usize, _: &Progress) -> bool {
        self.has(id, len)
    }

    /// Whether a read has failed that should not have.
    fn is_damaged(&self) -> bool {
        false
    }

    fn load(&self, id: TableId, len: usize, _: &Progress) -> io::Result<Vec<TableValue>> {
        let scores: Option<_> = (0..len).map(|entry| self.read(id, len, entry)).collect();
        scores.ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn save(&self, _: TableId, _: &[TableValue], _: &Progress) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[derive(Default)]
pub(in crate::solved) struct Memory(Mutex<FxHashMap<TableId, Vec<TableValue>>>);

impl Storage for Memory {
    fn read(&self, id: TableId, _: usize, entry: usize) -> Option<TableValue> {
        Some(lock(&self.0).get(&id)?[entry])
    }

    fn save(&self, id: TableId, scores: &[TableValue], _: &Progress) -> io::Result<()> {
        lock(&self.0).insert(id, scores.to_vec());
        Ok(())
    }
}

/// A file for each table. Nothing is held in memory, since the system caches what is read.
pub(in crate::solved) struct Folder {
    path: PathBuf,
    is_damaged: AtomicBool,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, is_damaged: AtomicBool::new(false) }
    }

    fn open(&self, id: TableId, len: usize) -> io::Result<Reader<File>> {
        Ok(Reader { file: File::open(self.path.join(id.to_string()))?, id, len })
    }
}

impl Storage for Folder {
    fn read(&self, id: TableId, len: usize, entry: usize) -> Option<TableValue> {
        let score = self.open(id, len).and_then(|mut reader| reader.score(entry));
        score.inspect_err(|_| self.is_damaged.store(true, Ordering::Relaxed)).ok()
    }

    fn has(&self, id: TableId, len: usize) -> bool {
        self.open(id, len).and_then(|mut reader| reader.has_its_length()).unwrap_or(false)
    }

    fn is_sound(&self, id: TableId, len: usize, progress: &Progress) -> bool {
        let check = |mut reader: Reader<File>| {
            (0..reader.blocks())
                .try_for_each(|number| progress.check().and(reader.deflated(number)).map(drop))
        };
        self.has(id, len) && self.open(id, len).and_then(check).is_ok()
    }

    fn is_damaged(&self) -> bool {
        self.is_damaged.load(Ordering::Relaxed)
    }

    fn load(&self, id: TableId, len: usize, progress: &Progress) -> io::Result<Vec<TableValue>> {
        let (mut reader, mut scores) = (self.open(id, len)?, Vec::with_capacity(len));
        for number in 0..reader.blocks() {
            progress.check()?;
            scores.extend(reader.block(number)?);
        }
        Ok(scores)
    }

    /// Two programs may solve at once. They write the same bytes and neither empties the file, so
    /// neither spoils the other's. A write that is cut short fails its checksums.
    fn save(&self, id: TableId, scores: &[TableValue], progress: &Progress) -> io::Result<()> {
        let bytes = file::encode(id, scores, progress)?;
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(id.to_string());
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.write_all(&bytes)?;
        file.set_len(bytes.len() as u64)
    }
}
