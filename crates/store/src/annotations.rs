//! The commands that are embedded in comments: `[%cal Ge2e4]`, `[%csl Rd5]`, `[%clk 0:04:55]`.
//!
//! A saved game holds them in its comments as PGN does, so every release can open it.

use fangyuan_rules::{Game, Layout};
use fangyuan_session::{Brush, Drawing, Note, Record};

use crate::pgn::VERBS;

const OPENING: &str = "[%";
/// How a user's own words are kept from being read as a command.
const ESCAPED_OPENING: &str = "［%";
const RINGS: &str = "csl";
const ARROWS: &str = "cal";

/// A comment's words, and its commands without their brackets.
pub(crate) fn split(comment: &str) -> (String, Vec<&str>) {
    let mut parts = comment.split(OPENING);
    let (mut words, mut commands) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
    for part in parts {
        match command(part) {
            Some((command, rest)) => {
                commands.push(command);
                words += rest.strip_prefix(' ').unwrap_or(rest);
            }
            None => words.extend([OPENING, part]),
        }
    }
    if !commands.is_empty() && comment.ends_with(']') {
        words.truncate(words.trim_end().len());
    }
    (words, commands)
}

/// The command that follows an opening, and the text after it. The record's own steps are not
/// annotations.
fn command(text: &str) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    let closes = |ch| {
        is_quoted ^= ch == '"';
        ch == ']' && !is_quoted
    };
    let (command, rest) = text.split_once(closes).or_else(|| text.split_once(']'))?;
    let name = command.split(char::is_whitespace).next()?;
    (name.starts_with(|ch: char| ch.is_ascii_alphabetic()) && !VERBS.contains(&name))
        .then_some((command, rest))
}

/// Adds a command to a note. Whatever cannot be drawn is kept as a command, and its first item is
/// returned.
pub(crate) fn add<'a>(note: &mut Note, command: &'a str, game: &Game) -> Option<&'a str> {
    let mut words = command.split_whitespace();
    let name = words.next().unwrap_or_default();
    if ![RINGS, ARROWS].contains(&name) {
        note.commands.push(Vec::from_iter(command.split_whitespace()).join(" "));
        return None;
    }
    let layout = game.layout();
    let mut items: Vec<_> = words.flat_map(|word| word.split([',', '，'])).collect();
    items.retain(|item| {
        !item.is_empty() && !drawing(item, &layout).is_some_and(|drawing| note.draw(drawing))
    });
    let first = *items.first()?;
    note.commands.push(format!("{name} {}", items.join(",")));
    Some(first)
}

fn letter(brush: Brush) -> char {
    match brush {
        Brush::Green => 'G',
        Brush::Red => 'R',
        Brush::Blue => 'B',
        Brush::Yellow => 'Y',
    }
}

/// Reads `Gd4` or `Ge2e4`.
fn drawing(item: &str, layout: &Layout) -> Option<Drawing> {
    let (colour, ends) = item.split_at_checked(1)?;
    let brush = Brush::ALL.into_iter().find(|&it| colour.to_uppercase().starts_with(letter(it)))?;
    let (from, to) = ends.split_at(ends.rfind(char::is_alphabetic)?);
    let from = if from.is_empty() { to } else { from };
    Some(Drawing { brush, from: from.parse().ok()?, to: to.parse().ok()? })
        .filter(|drawing| drawing.fits(layout))
}

/// A note's drawings and other commands, and then `words`, as one comment.
pub(crate) fn join(note: &Note, words: &str) -> String {
    let item = |drawing: &Drawing| match *drawing {
        Drawing { brush, to, .. } if drawing.is_ring() => format!("{}{to}", letter(brush)),
        Drawing { brush, from, to } => format!("{}{from}{to}", letter(brush)),
    };
    let drawn = [RINGS, ARROWS].into_iter().filter_map(|name| {
        let drawings = note.drawings.iter().filter(|it| it.is_ring() == (name == RINGS));
        let items: Vec<_> = drawings.map(item).collect();
        (!items.is_empty()).then(|| format!("{name} {}", items.join(",")))
    });
    let commands = drawn.chain(note.commands.iter().cloned()).map(|it| format!("{OPENING}{it}]"));
    Vec::from_iter(commands.chain((!words.is_empty()).then(|| words.to_owned()))).join(" ")
}

/// A user's words, in which nothing can be taken for a command.
pub(crate) fn escape(words: &str) -> String {
    words.replace(OPENING, ESCAPED_OPENING)
}

pub(crate) fn unescape(words: &str) -> String {
    words.replace(ESCAPED_OPENING, OPENING)
}

fn has_command(words: &str) -> bool {
    words.split(OPENING).skip(1).any(|part| command(part).is_some())
}

/// A record as it is saved, with its commands inside its comments.
pub(crate) fn embedded(record: &Record) -> Record {
    let mut record = record.clone();
    for note in record.notes_mut() {
        for words in [&mut note.comment, &mut note.preface, &mut note.afterword] {
            if has_command(words) {
                *words = escape(words);
            }
        }
        note.comment = join(note, &note.comment);
    }
    record
}

/// Undoes [`embedded`]. Earlier releases left a PGN's commands in any of a note's texts.
pub(crate) fn extract(record: &mut Record, game: &Game) {
    for note in record.notes_mut() {
        let texts = [&mut note.comment, &mut note.preface, &mut note.afterword].map(std::mem::take);
        [note.comment, note.preface, note.afterword] = texts.map(|text| {
            let (words, commands) = split(&text);
            commands.into_iter().for_each(|command| _ = add(note, command, game));
            Some(unescape(&words)).filter(|plain| has_command(plain)).unwrap_or(words)
        });
    }
}
