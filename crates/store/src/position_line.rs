//! A position on a line of its own, with what people put round it.

use fangyuan_rules::{BySide, Error, GameKind, Setup};
use fangyuan_session::Session;

use crate::encoding::fold_to_ascii;
use crate::pgn;

/// Longer than any position or tag name. A line is searched no further.
const MAX_LINE: usize = 2048;
const LABELS: [&str; 3] = ["position", "fen", "epd"];

/// A text's first line, or the beginning of a very long one.
pub(crate) fn first_line(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(MAX_LINE)];
    text.split('\n').next().unwrap_or_default()
}

/// The position on a text's first line, without a number, a label or quotes round it.
pub(crate) fn find(text: &str) -> Option<&str> {
    let is_wrapping =
        |ch: char| ch.is_whitespace() || "\"'“”‘’`[]():.,*=>".contains(fold_to_ascii(ch));
    let line = first_line(text).trim_start_matches(is_wrapping);
    let unnumbered = line.trim_start_matches(|ch: char| ch.is_ascii_digit());
    let mut line = if unnumbered.starts_with(is_wrapping) { unnumbered } else { line };
    for label in LABELS {
        line = line.trim_start_matches(is_wrapping);
        if line.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)) {
            line = &line[label.len()..];
        }
    }
    let line = line.trim_start_matches(is_wrapping);
    // The last quote of an EPD line belongs to its operation.
    let has_operand = line.trim_end_matches(is_wrapping).contains('"');
    let line = if has_operand { line.trim_end() } else { line.trim_end_matches(is_wrapping) };
    begins_with_board(line).then_some(line)
}

/// A date, such as 25/12/2026, has too few rows.
fn begins_with_board(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let first = plain(words.next().unwrap_or_default());
    let is_row = |row: &str| !row.is_empty() && row.chars().all(char::is_alphanumeric);
    let has_side = matches!(words.next(), Some("w" | "b" | "x" | "o"));
    first.split('/').all(is_row) && first.matches('/').count() >= if has_side { 2 } else { 3 }
}

/// A position with ASCII for its full-width characters and its dashes.
pub(crate) fn plain(position: &str) -> String {
    position.trim().chars().map(fold_to_ascii).collect()
}

/// A position does not name its game. It is tried as `context`, then as plain chess, and then as
/// each other game.
pub(crate) fn start_at(position: &str, context: Option<&Setup>) -> Result<Session, Error> {
    let position = plain(position);
    let start = |setup: Setup| Session::new(setup.starting_at(&position), BySide::default());
    let mut others =
        [pgn::plain_chess()].into_iter().chain(GameKind::built_in().into_iter().map(Setup::new));
    start(context.cloned().unwrap_or_else(pgn::plain_chess))
        .or_else(|error| others.find_map(|setup| start(setup).ok()).ok_or(error))
}
