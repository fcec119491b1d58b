//! A data folder without a disk, as in a browser.

use std::collections::BTreeMap;
use std::io::{ErrorKind::NotFound, Result};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use fangyuan_store::{DataDir, FileSystem, Volume, Writer, read_game};

#[derive(Debug)]
struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Volume for Memory {
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.0.lock().unwrap().get(path).cloned().ok_or(NotFound.into())
    }
    fn write(&self, path: &Path, contents: &[u8]) -> Result<()> {
        self.0.lock().unwrap().insert(path.into(), contents.into());
        Ok(())
    }
    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        self.write(to, &self.read(from)?).and_then(|()| self.remove(from))
    }
    fn remove(&self, path: &Path) -> Result<()> {
        self.0.lock().unwrap().remove(path).map(drop).ok_or(NotFound.into())
    }
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.lock().unwrap().keys().filter(|it| it.parent() == Some(folder)).cloned().collect()
    }
    fn modified(&self, path: &Path) -> Option<SystemTime> {
        self.read(path).ok().map(|_| SystemTime::UNIX_EPOCH)
    }
    fn lock(&self, path: &Path) -> bool {
        !self.holds_lock(path) && self.write(&path.join("lock"), &[]).is_ok()
    }
    fn holds_lock(&self, path: &Path) -> bool {
        self.read(&path.join("lock")).is_ok()
    }
    fn unlock(&self, path: &Path) {
        self.remove(&path.join("lock")).ok();
    }
}

#[test]
fn a_game_is_saved_at_once_locked_and_deleted_without_touching_the_disk() {
    static MEMORY: Memory = Memory(Mutex::new(BTreeMap::new()));
    let (files, folder) = (FileSystem::Virtual(&MEMORY), tempfile::tempdir().unwrap());
    let dir = DataDir::new(files, Some(folder.path().into())).unwrap();
    let session = read_game(&crate::sample("format-1/torus.ron")).unwrap();
    let (path, writer) = (dir.new_game(&session), Writer::new(files, || {}));
    dir.save_game(&path, &session, &writer);
    let saved = files.read_games(&dir.games()[0], None).unwrap().next().unwrap().unwrap();
    assert_eq!(saved.record(), session.record());

    let lock = dir.try_lock(&path).unwrap();
    assert!(lock.is_held() && dir.try_lock(&path).is_none());
    dir.break_lock(&path);
    assert!(!lock.is_held());
    assert_eq!([dir.delete_game(&path).unwrap()], *dir.deleted_games());
    assert!(dir.empty_bin().is_ok() && MEMORY.0.lock().unwrap().is_empty());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
