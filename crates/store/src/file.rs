//! Reading and writing one file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use fangyuan_rules::{Arg, Error, Text, err};

use crate::encoding::{self, Decoding, Encoding};
use crate::volume::mounted;

const MAX_MEGABYTES: u64 = 64;
/// The size of the largest file that is read.
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
/// As in Linux, a longer chain of symbolic links is taken for a loop.
const MAX_LINKS: usize = 40;
/// How a file's name begins while it is being written.
pub(crate) const TEMP_PREFIX: &str = ".fangyuan-draft-";

/// A fault with the name of the file that has it.
pub(crate) fn in_file(path: &Path, cause: impl Into<Arg>) -> Error {
    err!("file-fault", file = path.display().to_string(), cause = cause)
}

/// Reads a file as text, and hands it to `parse`.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    parse(&text(path, None)?.0).map_err(|error| in_file(path, error))
}

pub(crate) fn text(path: &Path, chosen: Option<Encoding>) -> Result<(String, Decoding), Error> {
    let (bytes, size) = bytes(path).map_err(|error| in_file(path, error.to_string()))?;
    check_size(size).map_err(|error| in_file(path, error))?;
    Ok(encoding::decode(&bytes, chosen))
}

/// A file's contents and its size. One that is too large is not read to its end.
fn bytes(path: &Path) -> io::Result<(Vec<u8>, u64)> {
    let mut bytes = Vec::new();
    match mounted() {
        Some(volume) => bytes = volume.read(path)?,
        None => {
            let file = File::open(path)?;
            match file.metadata()?.len() {
                size if size > MAX_BYTES => return Ok((bytes, size)),
                // A pipe or a device does not tell its size.
                _ => file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
            };
        }
    }
    let size = bytes.len() as u64;
    Ok((bytes, size))
}

/// Whether there is a file, wherever files are kept.
pub fn file_exists(path: &Path) -> bool {
    mounted().map_or_else(|| path.exists(), |volume| volume.modified(path).is_some())
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    mounted().map_or_else(|| path.metadata().ok()?.modified().ok(), |volume| volume.modified(path))
}

/// What is in a folder. One that is not there has nothing.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let on_disk = || fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    mounted().map_or_else(|| on_disk().collect(), |volume| volume.list(folder))
}

pub(crate) fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(err!("file-too-large", megabytes = MAX_MEGABYTES)) } else { Ok(()) }
}

/// For a file that people type, such as a variant's: the notice that names the encoding taken, if
/// the file is not plain Unicode.
pub fn encoding_notice(path: &Path) -> Option<Text> {
    // A pipe cannot be read twice.
    let (_, decoding) = path.is_file().then(|| text(path, None).ok())??;
    decoding
        .notice(path)
        .map(|notice| fangyuan_rules::text!("encoding-save-again", notice = notice))
}

/// Replaces a file in one step, so that a crash leaves the old contents or the new. A symbolic
/// link is written through, and a file that exists keeps its permissions.
///
/// # Errors
/// The file's name with the system's reason. The old contents are then untouched.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    replace(path, contents.as_ref(), Durability::Synced)
}

/// Whether a write waits until it would survive a loss of power.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    Synced,
    Unsynced,
}

pub(crate) fn replace(path: &Path, contents: &[u8], durability: Durability) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        if let Some(volume) = mounted() {
            return volume.write(path, contents);
        }
        let old = path.metadata().ok();
        // Renaming onto a pipe or a device would remove it.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, contents);
        }
        let target = follow_links(path)?;
        let folder =
            target.parent().filter(|&folder| folder != Path::new("")).unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new();
        // Like any new file, and not private as a temporary one would be.
        #[cfg(unix)]
        draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = draft.prefix(TEMP_PREFIX).tempfile_in(folder)?;
        if let Some(old) = old {
            // Some file systems, such as a memory stick's, have no permissions to set.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        draft.write_all(contents)?;
        if durability == Durability::Synced {
            draft.as_file().sync_all()?;
        }
        rename(draft, &target)?;
        if durability == Durability::Synced {
            sync_folder(folder);
        }
        Ok(())
    };
    // The kind alone, since the whole error names the draft.
    write().map_err(|error| in_file(path, error.kind().to_string()))
}

/// On Windows a virus scanner holds a new file for a moment, and until then it cannot be renamed.
fn rename(mut draft: tempfile::NamedTempFile, target: &Path) -> io::Result<()> {
    let mut waits = [10, 50, 250, 1000].map(Duration::from_millis).into_iter();
    loop {
        let Err(refused) = draft.persist(target) else { return Ok(()) };
        let is_held = cfg!(windows) && refused.error.kind() == io::ErrorKind::PermissionDenied;
        let Some(wait) = waits.next().filter(|_| is_held) else { return Err(refused.error) };
        std::thread::sleep(wait);
        draft = refused.file;
    }
}

/// Where a path leads. Unlike `canonicalize`, it follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut chain = std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS);
    chain.find(|path| !path.is_symlink()).map_or_else(|| path.canonicalize(), Ok)
}

/// Makes a rename in the folder last. Windows and some file systems cannot, and the file is whole
/// either way, so a failure is no fault.
pub(crate) fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// Makes the folder that a file is to be in.
pub(crate) fn create_parent(path: &Path) -> Result<(), Error> {
    let made = path.parent().filter(|_| mounted().is_none()).map_or(Ok(()), fs::create_dir_all);
    made.map_err(|error| in_file(path, error.to_string()))
}

/// Moves a file into another folder, under a name that is free there.
pub(crate) fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Error> {
    let place = place_in(folder, path, |place| !file_exists(place));
    create_parent(&place)?;
    let moved = mounted().map_or_else(|| fs::rename(path, &place), |it| it.rename(path, &place));
    moved.map_err(|error| in_file(path, error.to_string()))?;
    Ok(place)
}

/// Copies a file into another folder, unless a copy of it is there already.
pub(crate) fn copy_into(path: &Path, folder: &Path) -> Result<(), Error> {
    let (contents, _) = bytes(path).map_err(|error| in_file(path, error.to_string()))?;
    let is_copy = |place: &Path| bytes(place).is_ok_and(|(other, _)| other == contents);
    let place = place_in(folder, path, |place| !file_exists(place) || is_copy(place));
    create_parent(&place)?;
    write_file(&place, contents)
}

/// The first of `name`, `2-name`, `3-name` and so on in a folder that `will_do`.
fn place_in(folder: &Path, file: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let name = file.file_name().unwrap_or_default();
    let numbered = (2_u32..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let mut places = [folder.join(name)].into_iter().chain(numbered);
    places.find(|place| will_do(place)).expect("some number is free")
}

pub(crate) fn remove(path: &Path) -> Result<(), Error> {
    let removed = mounted().map_or_else(|| fs::remove_file(path), |volume| volume.remove(path));
    removed.map_err(|error| in_file(path, error.to_string()))
}
