//! Reading and writing files, on the disk or on a volume that stands in for it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use fangyuan_rules::{Arg, Error, Text, err, text};

use crate::encoding::{self, Decoding, Encoding};

const MAX_MEGABYTES: u64 = 64;
/// The size of the largest file that is read.
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
/// As in Linux, a longer chain of symbolic links is taken for a loop.
const MAX_LINKS: usize = 40;
/// How a file's name begins while it is being written.
pub(crate) const TEMP_PREFIX: &str = ".fangyuan-draft-";

/// Where files are kept.
#[derive(Clone, Copy, Debug)]
pub enum FileSystem {
    /// The operating system's files.
    Disk,
    /// A stand-in for them, such as a browser's storage. Nothing then uses a thread.
    Virtual(&'static dyn Volume),
}

/// A flat store of files by path. It has no folders of its own, and each call is atomic.
pub trait Volume: std::fmt::Debug + Send + Sync {
    /// All of a file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Creates or replaces a file.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// Moves a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// The files that are directly in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// When a file was last written, if it exists.
    fn modified(&self, path: &Path) -> Option<SystemTime>;
    /// Takes a file's lock if it is free, and says whether it did.
    fn lock(&self, path: &Path) -> bool;
    /// Whether a lock that was taken here has not been broken.
    fn holds_lock(&self, path: &Path) -> bool;
    /// Frees a lock, whoever holds it.
    fn unlock(&self, path: &Path);
}

/// Whether a write waits until it would survive a loss of power.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    Synced,
    Unsynced,
}

impl FileSystem {
    /// Whether a file exists.
    pub fn exists(self, path: &Path) -> bool {
        self.volume().map_or_else(|| path.exists(), |volume| volume.modified(path).is_some())
    }

    /// Replaces a file atomically, so that a crash or an error leaves the old contents or the new.
    /// A symbolic link is written through, and a file that exists keeps its permissions.
    pub fn write(self, path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        self.replace(path, contents.as_ref(), Durability::Synced)
    }

    pub(crate) fn replace(self, path: &Path, bytes: &[u8], how: Durability) -> Result<(), Error> {
        let written = match self {
            Self::Disk => write_atomically(path, bytes, how),
            Self::Virtual(volume) => volume.write(path, bytes),
        };
        // Only the kind, since the whole error names the temporary file.
        written.map_err(|error| in_file(path, error.kind().to_string()))
    }

    /// Creates a file and its folder, unless the name is taken. Says whether it did.
    pub(crate) fn write_new(self, path: &Path, contents: &[u8]) -> Result<bool, Error> {
        if self.volume().is_some() {
            return if self.exists(path) {
                Ok(false)
            } else {
                self.write(path, contents).map(|()| true)
            };
        }
        self.create_parent(path)?;
        let written = match File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
            created => created.map_err(io_error(path))?.write_all(contents),
        };
        written.map(|()| true).inspect_err(|_| _ = fs::remove_file(path)).map_err(io_error(path))
    }

    pub(crate) fn volume(self) -> Option<&'static dyn Volume> {
        if let Self::Virtual(volume) = self { Some(volume) } else { None }
    }

    /// Reads a file as text and parses it. An error names the file.
    pub fn parse<T>(
        self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        parse(&self.read_text(path, None)?.0).map_err(|error| in_file(path, error))
    }

    pub(crate) fn read_text(
        self,
        path: &Path,
        encoding: Option<Encoding>,
    ) -> Result<(String, Decoding), Error> {
        Ok(encoding::decode(&self.read(path)?, encoding))
    }

    pub(crate) fn read(self, path: &Path) -> Result<Vec<u8>, Error> {
        let check = |size| check_size(size).map_err(|error| in_file(path, error));
        let mut bytes = Vec::new();
        if let Self::Virtual(volume) = self {
            bytes = volume.read(path).map_err(io_error(path))?;
        } else {
            let file = File::open(path).map_err(io_error(path))?;
            check(file.metadata().map_err(io_error(path))?.len())?;
            // A pipe or a device does not tell its size.
            file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(io_error(path))?;
        }
        check(bytes.len() as u64).map(|()| bytes)
    }

    pub(crate) fn modified(self, path: &Path) -> Option<SystemTime> {
        self.volume().map_or_else(|| path.metadata().ok()?.modified().ok(), |it| it.modified(path))
    }

    /// What is directly in a folder. A missing folder has nothing.
    pub(crate) fn list(self, folder: &Path) -> Vec<PathBuf> {
        let on_disk = || fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
        self.volume().map_or_else(|| on_disk().collect(), |it| it.list(folder))
    }

    /// A folder's RON files, sorted by name.
    pub(crate) fn ron_files(self, folder: &Path) -> Vec<PathBuf> {
        let mut files = self.list(folder);
        files.retain(|path| is_ron(path));
        files.sort();
        files
    }

    pub(crate) fn create_parent(self, path: &Path) -> Result<(), Error> {
        let folder = path.parent().filter(|_| self.volume().is_none());
        folder.map_or(Ok(()), fs::create_dir_all).map_err(io_error(path))
    }

    /// Moves a file into another folder, under a name that is free there.
    pub(crate) fn move_into(self, path: &Path, folder: &Path) -> Result<PathBuf, Error> {
        let to = numbered_path(folder, path, |to| !self.exists(to));
        self.create_parent(&to)?;
        let moved = self.volume().map_or_else(|| fs::rename(path, &to), |it| it.rename(path, &to));
        moved.map(|()| to).map_err(io_error(path))
    }

    /// Copies a file into another folder, unless a copy of it is there already.
    pub(crate) fn copy_into(self, path: &Path, folder: &Path) -> Result<(), Error> {
        let contents = self.read(path)?;
        let is_copy = |to: &Path| self.read(to).is_ok_and(|other| other == contents);
        let to = numbered_path(folder, path, |to| !self.exists(to) || is_copy(to));
        self.create_parent(&to)?;
        self.write(&to, contents)
    }

    pub(crate) fn remove(self, path: &Path) -> Result<(), Error> {
        let removed = self.volume().map_or_else(|| fs::remove_file(path), |it| it.remove(path));
        removed.map_err(io_error(path))
    }
}

/// For a typed file on the disk that is not Unicode, a notice that names the encoding assumed.
pub fn encoding_notice(path: &Path) -> Option<Text> {
    // A pipe cannot be read twice.
    let (_, decoding) = path.is_file().then(|| FileSystem::Disk.read_text(path, None).ok())??;
    decoding.notice(path).map(|notice| text!("encoding-save-again", notice = notice))
}

/// Puts a file's name before an error or a notice.
pub(crate) fn in_file(path: &Path, cause: impl Into<Arg>) -> Error {
    err!("file-fault", file = path.display().to_string(), cause = cause)
}

/// Puts a line's number before an error or a notice.
pub(crate) fn at_line(line: usize, cause: impl Into<Arg>) -> Error {
    err!("file-syntax", line = line, cause = cause)
}

fn io_error(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| in_file(path, error.to_string())
}

pub(crate) fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub(crate) fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(err!("file-too-large", megabytes = MAX_MEGABYTES)) } else { Ok(()) }
}

fn write_atomically(path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let old = path.metadata().ok();
    // Renaming onto a pipe or a device would remove it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let target = follow_links(path)?;
    let folder = target.parent().filter(|&it| it != Path::new("")).unwrap_or(Path::new("."));
    let mut temp = tempfile::Builder::new();
    // A temporary file would be private to its owner, unlike any other new file.
    #[cfg(unix)]
    temp.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut temp = temp.prefix(TEMP_PREFIX).tempfile_in(folder)?;
    if let Some(old) = old {
        // Some file systems, such as a memory stick's, have no permissions to set.
        temp.as_file().set_permissions(old.permissions()).ok();
    }
    temp.write_all(contents)?;
    if durability == Durability::Unsynced {
        return persist(temp, &target);
    }
    temp.as_file().sync_all()?;
    persist(temp, &target).map(|()| sync_folder(folder))
}

/// On Windows a virus scanner holds a new file for a moment, and until then it cannot be renamed.
fn persist(mut temp: tempfile::NamedTempFile, target: &Path) -> io::Result<()> {
    let mut waits = [10, 50, 250, 1000].map(Duration::from_millis).into_iter();
    loop {
        let Err(refused) = temp.persist(target) else { return Ok(()) };
        let is_held = cfg!(windows) && refused.error.kind() == io::ErrorKind::PermissionDenied;
        let Some(wait) = waits.next().filter(|_| is_held) else { return Err(refused.error) };
        std::thread::sleep(wait);
        temp = refused.file;
    }
}

/// Where a path leads. Unlike `canonicalize`, it follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut chain = std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS);
    chain.find(|path| !path.is_symlink()).map_or_else(|| path.canonicalize(), Ok)
}

/// Makes a rename in the folder durable. Windows and some file systems cannot, and the file is
/// whole either way, so a failure is ignored.
pub(crate) fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// The first of `name`, `2-name`, `3-name` and so on in a folder that `is_usable`.
fn numbered_path(folder: &Path, file: &Path, is_usable: impl Fn(&Path) -> bool) -> PathBuf {
    let name = file.file_name().unwrap_or_default();
    let numbered = (2_u32..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let mut paths = [folder.join(name)].into_iter().chain(numbered);
    paths.find(|path| is_usable(path)).expect("some number is free")
}
