//! RON's syntax, which `ron` reads: taking a value apart, and explaining a text that is no value.

use std::borrow::Cow;
use std::fmt;

use fangyuan_rules::{Error, Text, err, text};
use ron::error::{Position, SpannedError};
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};

/// How much of a user's text a message quotes.
const QUOTED: usize = 40;
const SMART_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '＂', '「', '」'];

/// What stands between a value's brackets. The values are slices of the file's text.
pub(super) enum Parts<'a> {
    Items(Vec<&'a str>),
    /// Each key as it is written, with its value.
    Entries(Vec<(String, &'a str)>),
}

/// A value's leading name, and what follows it: `Computer` and `(3)`.
pub(super) fn split_name(value: &str) -> (&str, &str) {
    let end = value.find(|sign: char| !sign.is_alphanumeric() && sign != '_');
    let (name, rest) = value.split_at(end.unwrap_or(value.len()));
    (name, rest.trim_start())
}

/// The parts of a value in brackets, which may have a name before it.
pub(super) fn parts(value: &str) -> Option<Parts<'_>> {
    let (_, body) = split_name(value);
    let mut reader =
        ron::Deserializer::from_str(body).ok().filter(|_| body.starts_with(['(', '[', '{']))?;
    reader.deserialize_any(Splitter { is_map: body.starts_with('{') }).ok()
}

/// The text of a value without brackets, whether or not it is in quotes.
pub(super) fn scalar(value: &str) -> Option<Cow<'_, str>> {
    match value.chars().next_back()? {
        ')' | ']' | '}' => None,
        '"' | '#' => ron::from_str::<String>(value).ok().map(Cow::Owned),
        '\'' => ron::from_str::<char>(value).ok().map(|letter| letter.to_string().into()),
        _ => Some(value.into()),
    }
}

struct Splitter {
    is_map: bool,
}

impl<'a> Visitor<'a> for Splitter {
    type Value = Parts<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value in brackets")
    }

    fn visit_unit<E>(self) -> Result<Parts<'a>, E> {
        Ok(Parts::Items(Vec::new()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Parts<'a>, A::Error> {
        let next = || access.next_element().map(|item| item.map(trimmed)).transpose();
        std::iter::from_fn(next).collect::<Result<_, _>>().map(Parts::Items)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Parts<'a>, A::Error> {
        let mut entries = Vec::new();
        loop {
            let key = match self.is_map {
                true => access.next_key()?.map(|key| trimmed(key).to_owned()),
                false => access.next_key()?,
            };
            let Some(key) = key else { return Ok(Parts::Entries(entries)) };
            entries.push((key, trimmed(access.next_value()?)));
        }
    }
}

fn trimmed(value: &RawValue) -> &str {
    value.trim().get_ron()
}

/// The text, with the brackets round it that a bare list of settings lacks.
pub(super) fn bracketed(text: &str) -> Result<Cow<'_, str>, Error> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("//"));
    let is_bare = field_of(first.ok_or_else(|| err!("file-empty"))?).is_some();
    Ok(if is_bare { format!("({text}\n)").into() } else { text.into() })
}

/// The one value that a text holds, without the comments round it, or else a mistake and its line.
pub(super) fn check(text: &str) -> Result<&str, (usize, Text)> {
    let value = || {
        // Read as a raw value alone, a text could not end in a comment.
        let mut reader = ron::Deserializer::from_str(text)?;
        let start = text.len() - reader.remainder().len();
        let end = reader
            .deserialize_ignored_any(serde::de::IgnoredAny)
            .map(|_| text.len() - reader.remainder().len());
        let end = end.and_then(|end| reader.end().map(|()| end));
        Ok(&text[start..end.map_err(|error| reader.span_error(error))?])
    };
    value().map_err(|error: SpannedError| {
        let last_line = error.span.end.line;
        let mut lines = (1..=last_line).zip(text.lines());
        let named = lines.find_map(|(number, line)| Some((number, typing_mistake(line)?)));
        named.unwrap_or_else(|| unreadable(text, &error))
    })
}

/// Names what a word processor or a Chinese keyboard puts in a line, where the eye cannot tell.
fn typing_mistake(line: &str) -> Option<Text> {
    let field = field_of(line).unwrap_or("name");
    let (mut is_quoted, mut signs) = (false, line.chars());
    while let Some(sign) = signs.next() {
        match sign {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => _ = signs.next(),
            _ if is_quoted => {}
            '/' if signs.as_str().starts_with(['/', '*']) => return None,
            '\u{3000}' => return Some(text!("ron-wide-space")),
            _ if SMART_QUOTES.contains(&sign) => {
                return Some(text!("ron-smart-quotes", field = field));
            }
            // The full-width forms are in the order of ASCII.
            '！'..='～' => {
                let plain = char::from((u32::from(sign) - u32::from('！')) as u8 + b'!');
                return Some(text!("ron-wide-sign", sign = sign, plain = plain));
            }
            _ => {}
        }
    }
    let field = field_of(line).filter(|_| is_quoted)?;
    if line.contains(SMART_QUOTES) {
        Some(text!("ron-smart-quotes", field = field))
    } else {
        line.trim_end().ends_with(',').then(|| text!("ron-quote-open", field = field))
    }
}

/// The line of any other mistake, and what to say of it.
fn unreadable(text: &str, error: &SpannedError) -> (usize, Text) {
    let (before, after) = text.split_at(offset(text, error.span.end));
    // A missing comma is only noticed at the next setting.
    let before = before.trim_end();
    let number = before.lines().count().max(1);
    if after.trim().is_empty() && !before.ends_with(')') {
        return (number, text!("ron-bracket-open"));
    }
    let field = before.rsplit([',', '(', '\n']).find_map(field_of).unwrap_or("name");
    let line = text.lines().nth(number - 1).unwrap_or_default();
    let is_comma_missing = error.code == ron::Error::ExpectedComma && field_of(after).is_some();
    if is_comma_missing {
        (number, text!("ron-comma", field = field))
    } else {
        (number, text!("ron-unreadable", text = excerpt(line), field = field))
    }
}

fn offset(text: &str, Position { line, col }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    text[start..].char_indices().nth(col - 1).map_or(text.len(), |(within, _)| start + within)
}

/// The name of the setting that a text begins with.
pub(super) fn field_of(text: &str) -> Option<&str> {
    let (name, rest) = split_name(text.trim_start());
    (!name.is_empty() && rest.starts_with([':', '=', '：'])).then_some(name)
}

/// The beginning of a text, to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    let kept: String = text.chars().take_while(|&sign| sign != '\n').take(QUOTED).collect();
    if kept.len() < text.len() { kept + "…" } else { kept }
}
