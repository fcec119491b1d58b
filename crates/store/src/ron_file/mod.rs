//! RON files: those that the game writes, and those that people type.

mod access;
mod carried;
mod error;
mod salvage;
mod syntax;
mod value;

use std::path::Path;

use fangyuan_rules::{Error, Text, err};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::file;

/// Reads a RON file whose `format` field is at most `newest_format`.
///
/// It takes the forms that people type for a value: `2468` for a text, `"english"` for a variant,
/// `yes` for `true`, one value for a list of one, and a text for a map whose keys are an enum.
///
/// # Errors
/// The file cannot be read, is empty or too large, or is of a newer format. Any other fault names
/// the line, and the field with an example of its form.
pub fn read_ron<T: DeserializeOwned>(path: &Path, newest_format: u32) -> Result<T, Error> {
    file::read(path, |text| from_ron(text, newest_format))
}

/// Like [`read_ron`], but a setting that is wrong is left out. With the value comes what the user
/// should be told: the settings that were left out, and the encoding of a file that is not Unicode.
///
/// ```
/// #[derive(serde::Deserialize)]
/// struct Booth {
///     pin: String,
/// }
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("booth.ron");
/// std::fs::write(&path, "(pin: 0420, colour: red)")?;
/// let (booth, notices) = fangyuan_store::read_ron_with_notices::<Booth>(&path, 1)?;
/// assert_eq!((&*booth.pin, notices.len()), ("0420", 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Those of [`read_ron`], where leaving out a few settings does not mend them.
pub fn read_ron_with_notices<T: DeserializeOwned>(
    path: &Path,
    newest_format: u32,
) -> Result<(T, Vec<Text>), Error> {
    file::read(path, |text| with_notices(path, text, newest_format))
}

pub(crate) fn with_notices<T: DeserializeOwned>(
    path: &Path,
    text: &str,
    newest_format: u32,
) -> Result<(T, Vec<Text>), Error> {
    let (value, ignored) = salvage::read(text, newest_format)?;
    let ignored = ignored.into_iter().map(|notice| file::in_file(path, notice).text().clone());
    Ok((value, file::encoding_notice(path).into_iter().chain(ignored).collect()))
}

pub(crate) fn from_ron<T: DeserializeOwned>(text: &str, newest_format: u32) -> Result<T, Error> {
    check_format(text, newest_format)?;
    parse(text)
}

/// Whether a fault of [`from_ron`] means that the file is sound, but from a later release.
pub(crate) fn is_newer(error: &Error) -> bool {
    error.text().id() == "file-newer"
}

pub(crate) fn to_ron(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    options().to_string_pretty(value, style).expect("the value can be written as RON") + "\n"
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A newer format may have fields that this one would call mistakes, so it is looked for first.
fn check_format(text: &str, newest: u32) -> Result<(), Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Fangyuan")]
    struct Header {
        #[serde(default)]
        format: u32,
    }
    let Header { format } = parse(text)?;
    if format > newest { Err(err!("file-newer", found = format, known = newest)) } else { Ok(()) }
}

/// What the game wrote is read by `ron` alone, which is quicker. Its errors are for programmers,
/// so they are dropped, and the lenient reader takes the text or says what is wrong.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    options().from_str(text).or_else(|_| value::Source::new(&syntax::bracketed(text)?).read())
}
