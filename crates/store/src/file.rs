//! Reading and writing one file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use fangyuan_rules::{Arg, Fault, fault};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MAX_MEGABYTES: u64 = 64;
/// How a file's name begins while it is being written.
pub(crate) const DRAFT: &str = ".fangyuan-draft-";

/// A fault with the name of the file that has it.
pub(crate) fn in_file(path: &Path, cause: impl Into<Arg>) -> Fault {
    fault!("file-fault", file = path.display().to_string(), cause = cause)
}

/// Reads a file as text, and hands it to `parse`.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    parse(&text(path)?).map_err(|fault| in_file(path, fault))
}

pub(crate) fn text(path: &Path) -> Result<String, Fault> {
    let (limit, mut bytes) = (MAX_MEGABYTES << 20, Vec::new());
    let size = File::open(path).and_then(|file| match file.metadata()?.len() {
        size if size > limit => Ok(size),
        // A pipe or a device does not tell its size.
        _ => file.take(limit + 1).read_to_end(&mut bytes).map(|size| size as u64),
    });
    if size.map_err(|error| in_file(path, error.to_string()))? > limit {
        return Err(in_file(path, fault!("file-too-large", megabytes = MAX_MEGABYTES)));
    }
    Ok(tidy(&decode(&bytes)))
}

/// RON takes no no-break space for a space, and ends no comment at a lone carriage return.
pub(crate) fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace('\u{a0}', " ")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// UTF-8 or UTF-16 by the byte-order mark. Without one, what is not UTF-8 is taken for Latin-1.
fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=255, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=255, ..] => encoding_rs::UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ => encoding_rs::WINDOWS_1252,
    };
    guess.decode(bytes).0.into_owned()
}

fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    if text.trim().is_empty() {
        return Err(fault!("file-empty"));
    }
    let parsed = ron_options().from_str(text);
    parsed.map_err(|error| {
        fault!("file-syntax", line = error.span.start.line, cause = error.code.to_string())
    })
}

pub(crate) fn from_ron<T: DeserializeOwned>(text: &str, newest_format: u32) -> Result<T, Fault> {
    #[derive(Deserialize)]
    #[serde(rename = "Fangyuan")]
    struct Header {
        format: u32,
    }
    // A newer format may have fields that this one would call mistakes.
    let Header { format } = parse(text)?;
    if format > newest_format {
        return Err(fault!("file-newer", found = format, known = newest_format));
    }
    parse(text)
}

/// Whether a fault of [`from_ron`] means that the file is sound, but from a later release.
pub(crate) fn is_newer(fault: &Fault) -> bool {
    fault.message().id() == "file-newer"
}

/// Reads a RON file whose `format` field is at most `newest_format`.
pub fn read_ron<T: DeserializeOwned>(path: &Path, newest_format: u32) -> Result<T, Fault> {
    read(path, |text| from_ron(text, newest_format))
}

pub(crate) fn to_ron(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    ron_options().to_string_pretty(value, style).expect("the value can be written as RON") + "\n"
}

/// Replaces a file in one step, so that a crash leaves the old contents or the new.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Fault> {
    let write = || -> io::Result<()> {
        let mut draft = tempfile::Builder::new();
        // Like any new file, and not private as a temporary one would be.
        #[cfg(unix)]
        draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = draft.prefix(DRAFT).tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
        draft.write_all(contents.as_ref())?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    };
    // The kind alone, since the whole error names the draft.
    write().map_err(|error| in_file(path, error.kind().to_string()))
}

/// Makes the folder that a file is to be in.
pub(crate) fn make_room(path: &Path) -> Result<(), Fault> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|error| in_file(path, error.to_string()))
}

/// Moves a file into another folder, under a name that is free there.
pub(crate) fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Fault> {
    let name = path.file_name().unwrap_or_default();
    let numbered = (2_u32..).map(|number| folder.join(format!("{number}-{}", name.display())));
    let free = [folder.join(name)].into_iter().chain(numbered).find(|place| !place.exists());
    let place = free.expect("some number is free");
    make_room(&place)?;
    fs::rename(path, &place).map_err(|error| in_file(path, error.to_string()))?;
    Ok(place)
}
