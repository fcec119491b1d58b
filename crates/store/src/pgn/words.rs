//! Classifying the words of the movetext, and joining those that a stray space has split.

use super::lexer::Token;
use super::symbols;
use crate::encoding::fold_to_ascii;

/// How chess programs write a move in which nothing moves.
const NULL_MOVES: [&str; 6] = ["--", "Z0", "0000", "@@@@", "<>", "null"];
/// What may follow a move's number. It may also end a sentence, and so stick to its last move.
const FULL_STOPS: [char; 2] = ['.', '…'];
/// What stands between the two squares of a move.
const SEPARATORS: [char; 3] = ['-', 'x', ':'];

pub(super) fn is_space(ch: char) -> bool {
    ch.is_whitespace()
        || matches!(ch, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' | '\0')
}

pub(super) fn ends_word(ch: char) -> bool {
    is_space(ch)
        || matches!(fold_to_ascii(ch), '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | ',' | '*')
}

/// What follows a move number, such as `12.`, `12...` or `12:`.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|ch: char| ch.is_ascii_digit());
    let is_numbered = word.starts_with(|ch| matches!(ch, '1'..='9'));
    match rest.strip_prefix([':', '-']) {
        Some(rest) if is_numbered && rest.starts_with(char::is_alphabetic) => rest,
        _ if rest.is_empty() || rest.starts_with(FULL_STOPS) => rest.trim_start_matches(FULL_STOPS),
        _ => word,
    }
}

pub(super) fn is_null_move(word: &str) -> bool {
    let is_null = |text: &str| NULL_MOVES.contains(&text.trim_end_matches(['!', '?']));
    is_null(word) || is_null(unnumbered(word)) || word.ends_with(".0000")
}

/// Whether a stray space has split `next` from `word`: `e2 - e4`, `N f3`, `e8 = Q`.
pub(super) fn belong_together(word: &str, next: &str, beyond: &str) -> bool {
    let is_piece = |text: &str| text.chars().count() == 1 && "KQRBN♔♕♖♗♘♚♛♜♝♞".contains(text);
    let own = unnumbered(word);
    let is_promotion = |text: &str| {
        text.starts_with(['Q', 'R', 'B', 'N'])
            && !text[1..].starts_with(char::is_alphanumeric)
            && own.trim_end_matches('=').ends_with(['1', '8'])
            && !own.starts_with(['K', 'Q', 'R', 'N'])
    };
    // The minus of `Nf3+-` joins nothing.
    let is_open = |start: &str| start.is_empty() || start.ends_with(char::is_alphanumeric);
    !next.is_empty()
        && (own.strip_suffix(SEPARATORS).is_some_and(is_open)
            || is_piece(own) && next.starts_with(char::is_lowercase)
            || own.ends_with('=') && is_promotion(next)
            || matches!(next, "-" | "–" | "x" | ":")
            || next
                .strip_prefix('=')
                .is_some_and(|piece| is_promotion(if piece.is_empty() { beyond } else { piece })))
}

pub(super) fn looks_like_action(word: &str) -> bool {
    let chars: Vec<_> = word.chars().collect();
    let has_point =
        chars.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_wordy = chars.windows(4).any(|run| run.iter().all(char::is_ascii_alphabetic));
    has_point && !is_wordy
        || word == "pass"
        || ["O-O", "0-0", "o-o", "@", "!"].iter().any(|start| word.starts_with(start))
}

/// The token of a word. A move number, a check sign or `e.p.` alone has none.
pub(super) fn classify<'a>(word: &str) -> Option<Token<'a>> {
    let word = word.trim_end_matches(FULL_STOPS);
    if let Some(winner) = symbols::result(word) {
        return Some(Token::End(Some(winner)));
    }
    if is_null_move(word) {
        return Some(Token::NullMove);
    }
    let word = unnumbered(word);
    let (bare, suffix) = symbols::split(word);
    if symbols::is_glyph(word) || word.starts_with(['+', '-']) && symbols::forfeit(word).is_some() {
        return Some(Token::Symbols(word.into()));
    }
    match (bare.trim_end_matches('.'), symbols::glyphs(suffix)) {
        (_, None) => Some(Token::Word(word.into(), String::new())),
        ("" | "e.p" | "ep", Some(glyphs)) => {
            (!glyphs.is_empty()).then(|| Token::Symbols(suffix.into()))
        }
        (bare, Some(_)) => Some(Token::Word(bare.into(), suffix.into())),
    }
}
