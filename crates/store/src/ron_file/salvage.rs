//! Reading a file without the settings in it that are wrong.
//!
//! serde cannot go on after an error, so the file is read again without the value that caused it.

use fangyuan_rules::{Error, Text, err, text};
use serde::de::DeserializeOwned;

use super::syntax;
use super::value::{MAX_NOTICES, Source};

/// A file that takes more readings than this is damaged, rather than mistyped.
const MAX_READINGS: usize = 64;

/// The value, and a notice for each setting that was left out. The fault is the file's first.
pub(super) fn read<T: DeserializeOwned>(
    text: &str,
    newest_format: u32,
) -> Result<(T, Vec<Text>), Error> {
    let (text, mut errors) = without_broken_lines(text)?;
    super::check_format(&text, newest_format)?;
    let mut source = Source::new(&text);
    for _ in 0..MAX_READINGS {
        let error = match source.read() {
            Ok(value) => {
                let left_out = errors.into_iter().map(|it| text!("ron-left-out", cause = it));
                let notices = left_out.chain(source.notices.into_inner()).take(MAX_NOTICES);
                return Ok((value, notices.collect()));
            }
            Err(error) => error,
        };
        let Some(culprit) = source.culprit.take() else { return Err(error) };
        // A value that cannot do without a part that was left out needs no second notice.
        if source.left_out.range(culprit.clone()).next().is_none() {
            errors.push(error);
        }
        source.left_out.insert(culprit.start);
    }
    Err(errors.swap_remove(0))
}

/// The text in its brackets, with each line of a setting that is not RON made blank.
fn without_broken_lines(text: &str) -> Result<(String, Vec<Error>), Error> {
    let (mut lines, mut errors): (Vec<_>, Vec<_>) = (text.lines().collect(), Vec::new());
    for _ in 0..MAX_READINGS {
        let text = match syntax::bracketed(&lines.join("\n")) {
            Ok(text) => text.into_owned(),
            Err(empty) => return Err(errors.into_iter().next().unwrap_or(empty)),
        };
        let Err((line, mut cause)) = syntax::check(&text) else { return Ok((text, errors)) };
        let setting = lines.get(line - 1).and_then(|line| syntax::field_of(line));
        if let Some(field) = setting.filter(|_| cause.id().starts_with("ron-wide")) {
            cause = text!("ron-refused", field = field, cause = cause);
        }
        errors.push(err!("file-syntax", line = line, cause = cause));
        match setting {
            Some(_) => lines[line - 1] = "",
            None => break,
        }
    }
    Err(errors.swap_remove(0))
}
