//! Reading and writing one file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use fangyuan_rules::{Arg, Fault, fault};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MAX_MEGABYTES: u64 = 64;

/// A fault with the name of the file that has it.
pub(crate) fn in_file(path: &Path, cause: impl Into<Arg>) -> Fault {
    fault!("file-fault", file = path.display().to_string(), cause = cause)
}

/// Reads a file as text, and hands it to `parse`.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| in_file(path, error.to_string()))?;
    if bytes.len() as u64 > limit {
        return Err(in_file(path, fault!("file-too-large", megabytes = MAX_MEGABYTES)));
    }
    // RON takes no no-break space for a space, and ends no comment at a lone carriage return.
    let text = decode(&bytes).replace('\u{a0}', " ").replace("\r\n", "\n").replace('\r', "\n");
    let parsed = if text.trim().is_empty() { Err(fault!("file-empty")) } else { parse(&text) };
    parsed.map_err(|fault| in_file(path, fault))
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

pub(crate) fn from_ron<T: DeserializeOwned>(text: &str, newest_format: u32) -> Result<T, Fault> {
    #[derive(Deserialize)]
    #[serde(rename = "Fangyuan")]
    struct Header {
        format: u32,
    }
    let syntax = |error: ron::error::SpannedError| {
        fault!("file-syntax", line = error.span.start.line, cause = error.code.to_string())
    };
    // A newer format may have fields that this one would call mistakes.
    let Header { format } = ron_options().from_str(text).map_err(syntax)?;
    if format > newest_format {
        return Err(fault!("file-newer", found = format, known = newest_format));
    }
    ron_options().from_str(text).map_err(syntax)
}

/// Reads a RON file whose `format` field is at most `newest_format`.
pub fn read_versioned<T: DeserializeOwned>(path: &Path, newest_format: u32) -> Result<T, Fault> {
    read(path, |text| from_ron(text, newest_format))
}

/// A value as readable RON.
///
/// # Panics
/// If the value's `Serialize` fails.
pub fn to_ron(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    ron_options().to_string_pretty(value, style).expect("the value can be written as RON") + "\n"
}

/// Replaces a file in one step, so that a crash leaves the old text or the new.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
