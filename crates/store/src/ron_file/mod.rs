//! RON files: those that the game writes, and those that people type.

mod de;
mod error;
mod syntax;

use std::collections::BTreeSet;
use std::path::Path;

use fangyuan_rules::{Error, Text, text};
use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::FileSystem;
use crate::file_system::at_line;

/// A file with more mistakes than this counts as damaged.
const MAX_MISTAKES: usize = 64;
const MAX_NOTICES: usize = 10;

/// Reads a file that people type, from the disk. Its `format` field may be at most `newest_format`.
///
/// It accepts `2468` for a string, `"english"` for an enum variant, `yes` for `true`, one value for
/// a list of one, and a value alone for a map whose keys are an enum.
pub fn read_ron<T: DeserializeOwned>(path: &Path, newest_format: u32) -> Result<T, Error> {
    FileSystem::Disk.parse(path, |text| from_typed(text, newest_format))
}

pub(crate) fn from_typed<T: DeserializeOwned>(text: &str, newest_format: u32) -> Result<T, Error> {
    let text = syntax::bracketed(text)?;
    let root = syntax::root(&text).map_err(|(line, cause)| at_line(line, cause))?;
    de::read(&text, root, newest_format, &BTreeSet::new()).map_err(|(error, _)| error)
}

/// Reads a file that the game wrote, in one call to `ron`. If that fails, the file has been edited
/// or damaged, and the reader of typed files accepts it or explains the error.
pub(crate) fn from_written<T: DeserializeOwned>(
    text: &str,
    newest_format: u32,
    format_of: fn(&T) -> u32,
) -> Result<T, Error> {
    let value = options().from_str(text).ok().filter(|value| format_of(value) <= newest_format);
    value.map_or_else(|| from_typed(text, newest_format), Ok)
}

/// Like [`from_typed`], but skips the settings that are wrong, and returns a notice for each.
///
/// serde cannot continue after an error, so the text is read again without the line or the value
/// that caused it.
pub(crate) fn salvage<T: DeserializeOwned>(
    text: &str,
    newest_format: u32,
) -> Result<(T, Vec<Text>), Error> {
    let mut lines: Vec<_> = text.lines().collect();
    let (mut skipped, mut errors) = (BTreeSet::new(), Vec::new());
    for _ in 0..MAX_MISTAKES {
        let text = match syntax::bracketed(&lines.join("\n")) {
            Ok(text) => text,
            Err(empty) => return Err(errors.into_iter().next().unwrap_or(empty)),
        };
        match syntax::root(&text).map(|root| de::read(&text, root, newest_format, &skipped)) {
            Ok(Ok(value)) => {
                let notices = errors.into_iter().map(|it| text!("ron-left-out", cause = it));
                return Ok((value, notices.take(MAX_NOTICES).collect()));
            }
            Ok(Err((error, None))) => return Err(error),
            Ok(Err((error, Some(span)))) => {
                // A value that fails only because a part of it was skipped needs no second notice.
                errors.extend(skipped.range(span.clone()).next().is_none().then_some(error));
                skipped.insert(span.start);
            }
            Err((line, mut cause)) => {
                let field = lines.get(line - 1).and_then(|line| syntax::field_of(line));
                if let Some(field) = field.filter(|_| cause.id().starts_with("ron-wide")) {
                    cause = text!("ron-refused", field = field, cause = cause);
                }
                errors.push(at_line(line, cause));
                let Some(_) = field else { break };
                lines[line - 1] = "";
            }
        }
    }
    Err(errors.swap_remove(0))
}

pub(crate) fn to_ron(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    options().to_string_pretty(value, style).expect("the value can be written as RON") + "\n"
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
