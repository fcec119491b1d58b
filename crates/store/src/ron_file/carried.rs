//! Getting a [`Error`] back from serde.
//!
//! A type that checks itself as it is read, such as a level or an action, can hand serde only its
//! fault's `Display` form. That is the message's id and arguments, which no user should see.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use fangyuan_rules::{Arg, Error, Text};
use serde::Deserialize;

/// The fault that is displayed as `text`, if there is one.
pub(super) fn error(text: &str) -> Option<Error> {
    message(text).filter(|(_, rest)| rest.is_empty()).map(|(message, _)| message.into())
}

/// The message at the start of `text`, and the text after it.
fn message(text: &str) -> Option<(Text, &str)> {
    let (id, mut rest) = word(text);
    let mut message = id.contains('-').then(|| Text::new(id.to_owned()))?;
    while let Some(more) = rest.strip_prefix(' ') {
        let (name, more) = word(more);
        let (value, more) = argument(more.strip_prefix('=')?)?;
        (message, rest) = (message.with(intern(name), value), more);
    }
    Some((message, rest))
}

fn argument(text: &str) -> Option<(Arg, &str)> {
    if let Some(inner) = text.strip_prefix('(') {
        let (message, rest) = message(inner)?;
        Some((message.into(), rest.strip_prefix(')')?))
    } else if text.starts_with('"') {
        // RON escapes a string as Rust's `Debug` does.
        let mut reader = ron::Deserializer::from_str(text).ok()?;
        Some((String::deserialize(&mut reader).ok()?.into(), reader.remainder()))
    } else {
        let (number, rest) = word(text);
        Some((Arg::Number(number.parse().ok()?), rest))
    }
}

fn word(text: &str) -> (&str, &str) {
    let ends_word = |sign: char| !matches!(sign, 'a'..='z' | '0'..='9' | '-' | '_');
    text.split_at(text.find(ends_word).unwrap_or(text.len()))
}

/// An argument's name must be static. The names are those in the source, so few are ever kept.
fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let name = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(name);
    name
}

#[cfg(test)]
mod tests {
    use fangyuan_rules::err;

    #[test]
    fn a_error_comes_back_whole_and_other_words_are_no_error() {
        let cause = err!("not-an-action", text = "\") x=1 \\ 方\n\0\u{200b}'");
        let whole = err!("file-syntax", cause = cause, line = 12_u8);
        assert_eq!(super::error(&whole.to_string()), Some(whole));
        assert_eq!(["out-of-range value", "overflow", ""].map(super::error), [None, None, None]);
    }
}
