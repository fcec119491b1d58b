//! Splitting a RON text into its values with `ron`, and explaining a syntax error.

use std::borrow::Cow;
use std::fmt;

use fangyuan_rules::{Error, Text, err, text};
use ron::error::{Position, SpannedError};
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};

use crate::encoding::fold_to_ascii;

/// The most characters of a user's text that a message quotes.
const MAX_EXCERPT: usize = 40;
const SMART_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '＂', '「', '」'];

/// A value's leading name, and what follows it: `Computer` and `(3)`.
pub(super) fn split_name(value: &str) -> (&str, &str) {
    let end = value.find(|ch: char| !ch.is_alphanumeric() && ch != '_');
    let (name, rest) = value.split_at(end.unwrap_or(value.len()));
    (name, rest.trim_start())
}

/// The keys and values in a value's brackets, as they are written. A list's items have empty keys.
pub(super) fn parts(value: &str) -> Option<Vec<(&str, &str)>> {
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
    type Value = Vec<(&'a str, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value in brackets")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.map(|item| Ok(("", trimmed(item?)))).collect()
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(key) =
            if self.is_map { entries.next_key()?.map(trimmed) } else { entries.next_key()? }
        {
            parts.push((key, trimmed(entries.next_value()?)));
        }
        Ok(parts)
    }
}

fn trimmed(value: &RawValue) -> &str {
    value.trim().get_ron()
}

/// Adds the brackets round a bare list of settings, and the line break that ends a last comment.
pub(super) fn bracketed(text: &str) -> Result<String, Error> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("//"));
    let is_bare = field_of(first.ok_or_else(|| err!("file-empty"))?).is_some();
    Ok(if is_bare { format!("({text}\n)") } else { format!("{text}\n") })
}

/// The text's one value without the comments round it, or else a syntax error with its line.
pub(super) fn root(text: &str) -> Result<&str, (usize, Text)> {
    ron::from_str(text).map(trimmed).map_err(|error| {
        let last_line = error.span.end.line;
        let mut lines = (1..=last_line).zip(text.lines());
        let named = lines.find_map(|(number, line)| Some((number, typing_mistake(line)?)));
        named.unwrap_or_else(|| unreadable(text, &error))
    })
}

/// Names a mistake that is hard to see: a smart quote, a full-width character or an unclosed quote.
fn typing_mistake(line: &str) -> Option<Text> {
    let field = field_of(line).unwrap_or("name");
    let (mut is_quoted, mut chars) = (false, line.chars());
    while let Some(ch) = chars.next() {
        match ch {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => _ = chars.next(),
            _ if is_quoted => {}
            '/' if chars.as_str().starts_with(['/', '*']) => return None,
            '\u{3000}' => return Some(text!("ron-wide-space")),
            _ if SMART_QUOTES.contains(&ch) => {
                return Some(text!("ron-smart-quotes", field = field));
            }
            '！'..='～' => {
                return Some(text!("ron-wide-sign", sign = ch, plain = fold_to_ascii(ch)));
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

/// The line and the message for any other syntax error.
fn unreadable(text: &str, error: &SpannedError) -> (usize, Text) {
    let (before, after) = text.split_at(offset(text, error.span.end));
    // A missing comma is only noticed at the next setting.
    let before = before.trim_end();
    let number = before.lines().count().max(1);
    if after.trim().is_empty() && !before.ends_with(')') {
        return (number, text!("ron-bracket-open"));
    }
    let line = text.lines().nth(number - 1).unwrap_or_default();
    // After a closing bracket, the last name is that of a setting inside the brackets.
    let outer = field_of(line).filter(|_| before.ends_with([')', ']', '}']));
    let last = before.rsplit([',', '(', '\n']).find_map(field_of);
    let field = outer.or(last).unwrap_or("name");
    if error.code == ron::Error::ExpectedComma && field_of(after).is_some() {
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
    let kept: String = text.chars().take_while(|&ch| ch != '\n').take(MAX_EXCERPT).collect();
    if kept.len() < text.len() { kept + "…" } else { kept }
}
