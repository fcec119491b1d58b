//! One tag. Many programs do not escape its quotes and backslashes, and people omit its punctuation.

use fangyuan_rules::{Error, err};

use super::tags::{ROSTER, RULES};
use crate::encoding::fold_to_ascii;
use crate::position_line::first_line;

const OPENING_QUOTES: [char; 6] = ['"', '“', '”', '„', '＂', '«'];
const CLOSING_QUOTES: [char; 5] = ['"', '”', '“', '＂', '»'];
const OPENING_BRACKETS: [char; 3] = ['[', '［', '【'];
const CLOSING_BRACKETS: [char; 3] = [']', '］', '】'];

/// A tag's name and value.
pub(super) type Tag = (String, String);

/// The tag that a text begins with, if it does, and the text after it.
///
/// A title may be in brackets too. So a value without quotes makes a tag only under a name that
/// every reader knows, or `among_tags`.
pub(super) fn read(text: &str, among_tags: bool) -> Option<(Result<Tag, Error>, &str)> {
    let text = text.strip_prefix(OPENING_BRACKETS)?.trim_start();
    let line = first_line(text);
    let (head, tail) = text.split_at(line.find(ends_name).unwrap_or(line.len()));
    let is_plain = head.trim_end().chars().all(is_name_char);
    if !is_plain && !head.starts_with(char::is_alphanumeric) {
        return None;
    }
    let quoted = tail.trim_start();
    // After an odd name the value must close within the line, which keeps the search linear.
    if !quoted.starts_with(OPENING_QUOTES) || !is_plain && value(&line[head.len()..]).is_none() {
        return unquoted(text, among_tags);
    }
    Some(match value(quoted) {
        Some((value, rest)) => (Ok((name(head), value)), rest),
        None => {
            let error = err!("pgn-tag-open", name = String::from_iter(name(head).chars().take(24)));
            (Err(error), &quoted[quoted.find('\n').unwrap_or(quoted.len())..])
        }
    })
}

fn ends_name(ch: char) -> bool {
    [&OPENING_QUOTES[..], &OPENING_BRACKETS, &CLOSING_BRACKETS].iter().any(|it| it.contains(&ch))
}

/// A name as PGN allows it: `Time Control` is `TimeControl`.
fn name(text: &str) -> String {
    let chars = text.chars().map(|ch| if ch > '＀' { fold_to_ascii(ch) } else { ch });
    chars.filter(|&ch| is_name_char(ch)).collect()
}

pub(super) fn is_name_char(ch: char) -> bool {
    ch.is_alphanumeric() || ch == '_'
}

/// Reads a tag from its name on, whose value has no double quotes, or only one.
fn unquoted(text: &str, among_tags: bool) -> Option<(Result<Tag, Error>, &str)> {
    let line = first_line(text);
    let inside = line.split(CLOSING_BRACKETS).next().unwrap_or_default();
    let rest = &text[inside.len()..];
    let rest = rest.strip_prefix(CLOSING_BRACKETS).unwrap_or(rest);
    let (head, value) = inside.split_once([' ', '\t', ':', '=']).unwrap_or((inside, ""));
    let name = name(head);
    let is_one_of = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(&name));
    // `[Round 1]` above a game's first tag is a title.
    let is_known = is_one_of(&RULES)
        || is_one_of(&ROSTER) && !rest.trim_start().starts_with("[Event ") && !value.is_empty();
    let is_quote = |ch| OPENING_QUOTES.contains(&ch) || " \t'‘’".contains(ch);
    let is_tag = is_known || among_tags && head.starts_with(char::is_alphabetic);
    is_tag.then(|| (Ok((name, value.trim_matches(is_quote).to_owned())), rest))
}

/// Reads a value from its opening quote, and gives the text after the tag's closing bracket too.
fn value(text: &str) -> Option<(String, &str)> {
    let (mut value, mut chars) = (String::new(), text.chars());
    chars.next();
    loop {
        let (ch, rest) = (chars.next()?, chars.as_str());
        match ch {
            '\\' if rest.starts_with(['"', '\\']) && !ends_tag(rest) => value.extend(chars.next()),
            // A quote that was not escaped ends the value only if the bracket follows.
            _ if CLOSING_QUOTES.contains(&ch)
                && let Some(after) = after_bracket(rest) =>
            {
                return Some((value.trim().to_owned(), after));
            }
            '\n' if is_wrapped_onto(rest) => value.push(' '),
            '\n' => return None,
            _ => value.push(ch),
        }
    }
}

/// The text after a tag's closing bracket, which may be missing at the end of a line.
fn after_bracket(text: &str) -> Option<&str> {
    let next_line = text.trim_start_matches([' ', '\t']).strip_prefix('\n');
    let is_missing = || next_line.is_some_and(|line| !is_wrapped_onto(line));
    text.trim_start().strip_prefix(CLOSING_BRACKETS).or_else(|| is_missing().then_some(text))
}

/// Whether the text after a backslash can only be the tag's end, as in `[Site "D:\club\"]`. That is
/// so unless a later quote on the line could end the tag instead.
fn ends_tag(text: &str) -> bool {
    let Some(after) = text.strip_prefix("\"]") else { return false };
    let (between, rest) = after.split_at(after.find(['"', '\n']).unwrap_or(after.len()));
    let opens_another_tag = between.trim_start().starts_with('[') && !between.ends_with('\\');
    !rest.starts_with('"') || opens_another_tag && !rest.starts_with("\"]")
}

/// Whether the first line of `text` is the rest of a value that an editor has wrapped.
fn is_wrapped_onto(text: &str) -> bool {
    text.split(['\n', '[']).next().is_some_and(|line| line.contains("\"]"))
}
