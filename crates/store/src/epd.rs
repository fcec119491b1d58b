//! A list of positions, one on each line, as in an EPD file.

use fangyuan_rules::{Error, Setup};
use fangyuan_session::Session;

use crate::file_system::at_line;
use crate::pgn::{self, Location};
use crate::position_line;

/// Whether a text has positions, and otherwise only titles and comments.
pub(crate) fn is_list(text: &str) -> bool {
    pgn::holds_no_game(text) && text.lines().any(|line| position_line::find(line).is_some())
}

/// The position at `location` as a game, and where the next begins. The text above a position
/// becomes its comment, and so does the text below the last.
pub(crate) fn read(
    text: &str,
    mut location: Location,
    context: Option<&Setup>,
) -> (Result<Session, Error>, Option<Location>) {
    let mut lines = text[location.offset..].split_inclusive('\n').peekable();
    let mut take_line = |is_wanted: &dyn Fn(&str) -> bool| {
        let line = lines.next_if(|line| is_wanted(line))?;
        location = Location { offset: location.offset + line.len(), line: location.line + 1 };
        Some((line, location))
    };
    let mut words: Vec<_> = std::iter::from_fn(|| take_line(&|line| !is_entry(line))).collect();
    let (line, mut end) = take_line(&|_| true).expect("a list is read only where it has an entry");
    let number = end.line - 1;
    let mut position = entry(line).to_owned();
    while let Some((more, after)) = take_line(&is_wrapped) {
        (position, end) = (position + " " + more.trim(), after);
    }
    let below: Vec<_> = std::iter::from_fn(|| take_line(&|line| !is_entry(line))).collect();
    let next = take_line(&|_| true).map(|_| end);
    words.extend(below.into_iter().filter(|_| next.is_none()));

    let game = game(&position, words.into_iter().map(|(line, _)| line), context);
    (game.map_err(|cause| at_line(number, cause)), next)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', ';', '%']) || line.trim_start().starts_with("//")
}

/// Whether a line is a position, or a malformed one, which must not be taken for a title.
fn is_entry(line: &str) -> bool {
    position_line::find(line).is_some()
        || !is_comment(line) && !line.contains("://") && line.matches('/').count() >= 6
}

/// An entry's position and operations, which may be too long for [`position_line::find`].
fn entry(line: &str) -> &str {
    match position_line::find(line) {
        Some(position) if position_line::first_line(line).len() + 1 >= line.len() => position,
        _ => line.trim(),
    }
}

/// Whether a line is the last fields of a FEN that an editor has wrapped.
fn is_wrapped(line: &str) -> bool {
    let is_field = |word: &str| word.chars().all(|ch| "KQkqw-abcdefgh0123456789".contains(ch));
    line.split_whitespace().all(is_field) && (line.contains('-') || line.trim().starts_with('w'))
}

/// `id` is the title and `c0` to `c9` are comments. Any other operation is kept as a tag.
fn game<'a>(
    line: &'a str,
    words: impl Iterator<Item = &'a str>,
    context: Option<&Setup>,
) -> Result<Session, Error> {
    let (line, annotation) = split_annotation(line);
    let mut session = position_line::start_at(line, context)?;
    let unmarked = |line: &'a str| line.trim_start_matches(['#', ';', '%', '/', ' ', '\t']).trim();
    let mut comments: Vec<_> = words.chain([annotation]).map(unmarked).collect();
    let operations = if session.setup().kind.is_chess() { operations(line) } else { Vec::new() };
    for (opcode, operand) in operations {
        match opcode.as_bytes() {
            b"hmvc" | b"fmvn" => {}
            b"id" => session.details_mut().title = operand.into(),
            [b'c', b'0'..=b'9'] => comments.push(operand),
            _ => session.details_mut().tags.push((opcode.into(), operand.into())),
        }
    }
    comments.retain(|words| !words.is_empty());
    session.note_mut().comment = comments.join(" ");
    Ok(session)
}

/// A predicate that is fed a line's characters in order, and says whether each is outside quotes.
fn outside_quotes() -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |ch| {
        is_quoted ^= matches!(ch, '"' | '“' | '”');
        !is_quoted
    }
}

/// A line, and the comment after it.
fn split_annotation(line: &str) -> (&str, &str) {
    let mut is_outside = outside_quotes();
    let begins = |at: usize| [" #", "\t#", " //"].iter().any(|mark| line[at..].starts_with(mark));
    let mark = line.char_indices().find(|&(at, ch)| is_outside(ch) && begins(at));
    line.split_at(mark.map_or(line.len(), |(at, _)| at))
}

/// Each operation's name and operand.
fn operations(line: &str) -> Vec<(&str, &str)> {
    let mut is_outside = outside_quotes();
    let mut parts = line.split(|ch| is_outside(ch) && ch == ';');
    // The first operation follows the position's four fields, and any counters.
    let head = parts.next().unwrap_or_default();
    let is_opcode = |word: &&str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    let opcode = head.split_whitespace().skip(4).find(is_opcode);
    let first = opcode.map(|opcode| &head[opcode.as_ptr().addr() - head.as_ptr().addr()..]);
    let operations = first.into_iter().chain(parts).map(str::trim).filter(|it| !it.is_empty());
    operations
        .map(|operation| operation.split_once(char::is_whitespace).unwrap_or((operation, "")))
        .map(|(opcode, operand)| (opcode, operand.trim().trim_matches(['"', '“', '”'])))
        .collect()
}
