//! The symbols of annotations (NAGs, here called glyphs) and of results.

use fangyuan_rules::Side;

use super::RESULTS;
use crate::encoding::fold_to_ascii;

/// Each symbol with the number of its glyph, as Informator prints it or as Scid spells it in ASCII.
#[rustfmt::skip]
const GLYPHS: &[(&str, u8)] = &[
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15),
    ("⩱", 15), ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19), ("+--", 20), ("--+", 21),
    ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40), ("->", 40), ("=∞", 44), ("=/∞", 44),
    ("~=", 44), ("=/~", 44), ("⯹", 44), ("©", 44), ("⇆", 132), ("⇄", 132), ("<=>", 132), ("⊕", 138), ("⨁", 138),
    ("∆", 140), ("Δ", 140), ("∇", 141), ("⌓", 142), (">=", 142), ("≥", 142), ("<=", 143), ("≤", 143),
    ("RR", 145), ("N", 146), ("TN", 146), ("D", 201),
];
/// The signs of check and mate, which the position implies anyway.
const CHECKS: [char; 4] = ['+', '#', '†', '‡'];

pub(super) fn is_glyph(text: &str) -> bool {
    GLYPHS.iter().any(|(symbol, _)| *symbol == text)
}

fn is_symbol(ch: char) -> bool {
    !ch.is_ascii_alphanumeric()
        && (CHECKS.contains(&ch) || GLYPHS.iter().any(|(symbol, _)| symbol.contains(ch)))
}

/// A word's move, and the symbols that are stuck to it.
pub(super) fn split(word: &str) -> (&str, &str) {
    // `e4N` is a novelty, but `e8N` and `e8=N` are promotions.
    let is_novelty = |rest: &&str| {
        rest.ends_with(['2', '3', '4', '5', '6', '7', '!', '?', '+'])
            || rest.starts_with(['K', 'Q', 'R', 'N']) && rest.ends_with(['1', '8'])
    };
    let bare = word.strip_suffix('N').filter(is_novelty).unwrap_or(word);
    word.split_at(bare.trim_end_matches(is_symbol).len())
}

/// The glyphs of a run of symbols, if it is nothing else.
pub(super) fn glyphs(mut symbols: &str) -> Option<Vec<u8>> {
    let mut found = Vec::new();
    while !symbols.is_empty() {
        let fitting = GLYPHS.iter().filter(|(symbol, _)| symbols.starts_with(symbol));
        symbols = match fitting.max_by_key(|(symbol, _)| symbol.len()) {
            Some((symbol, glyph)) => {
                found.push(*glyph);
                &symbols[symbol.len()..]
            }
            None => symbols.strip_prefix(CHECKS)?,
        };
    }
    Some(found)
}

/// The same for the symbols on a move. After a check, `+=` is that check and then `=`.
pub(super) fn glyphs_on_move(symbols: &str, is_check: bool) -> Vec<u8> {
    let after_check = symbols.strip_prefix('+').filter(|_| is_check).and_then(glyphs);
    after_check.or_else(|| glyphs(symbols)).unwrap_or_default()
}

/// A result's text in ASCII, without spaces, and with `-` for `:`.
fn plain_result(text: &str) -> String {
    let chars = text.chars().map(fold_to_ascii).filter(|ch| !ch.is_whitespace());
    chars.map(|ch| if ch == ':' { '-' } else { ch }).collect()
}

/// The result that a word stands for.
pub(super) fn result(word: &str) -> Option<Option<Side>> {
    if !word.starts_with(|ch| matches!(fold_to_ascii(ch), '0' | '1' | '½' | 'O')) {
        return None;
    }
    let halves = |word: String, half| word.replace(half, "1/2");
    let word = ["½", "0.5", "0,5"].into_iter().fold(plain_result(word).replace('O', "0"), halves);
    let word = if word == "1/2" { "1/2-1/2" } else { &word };
    RESULTS.iter().find(|(text, _)| *text == word).map(|&(_, winner)| winner)
}

/// If a word is the result of a game that was forfeited, its winner. A double forfeit has none.
pub(super) fn forfeit(word: &str) -> Option<Option<Side>> {
    match &*plain_result(word) {
        "+/-" | "+-" | "+--" | "1F-0F" | "1-0F" | "1-0ff" => Some(Some(Side::First)),
        "-/+" | "-+" | "--+" | "0F-1F" | "0F-1" | "0-1ff" => Some(Some(Side::Second)),
        "0-0" | "-/-" | "---" | "0F-0F" => Some(None),
        _ => None,
    }
}
