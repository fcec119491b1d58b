//! Splitting PGN into tokens, forgiving what people and editors do to it.

use fangyuan_rules::{Fault, Side, fault};

use super::{RESULTS, tag_value};

#[rustfmt::skip]
const GLYPHS: [(&str, u8); 20] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("□", 7), ("=", 10), ("∞", 13), ("+=", 14),
    ("⩲", 14), ("=+", 15), ("⩱", 15), ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19), ("N", 146),
];
/// No move is longer, so no more of a word is kept.
const LONGEST_WORD: usize = 24;
/// How chess programs write a move in which nothing moves.
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "<>"];
/// What may end a sentence, and so stick to its last move.
const FULL_STOPS: [char; 3] = ['.', '…', '。'];

/// A place in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Location {
    pub offset: usize,
    pub line: usize,
}

impl Location {
    pub const START: Self = Self { offset: 0, line: 1 };
}

pub(super) enum Token<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// A move, with the annotation that was stuck to it.
    Word(String, Option<u8>),
    NullMove,
    Glyph(u8),
    Open,
    Close,
    /// The end of a game, with its result if it has one.
    End(Option<Option<Side>>),
    Fault(Fault),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub place: Location,
}

fn is_space(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

fn ends_word(sign: char) -> bool {
    is_space(sign) || "{}()[];$,*，".contains(sign)
}

fn glyph(text: &str) -> Option<u8> {
    GLYPHS.iter().find(|(sign, _)| *sign == text).map(|&(_, number)| number)
}

/// What follows a move number, such as `12.` or `12...`.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    if rest.is_empty() || rest.starts_with(['.', '…']) {
        rest.trim_start_matches(['.', '…'])
    } else {
        word
    }
}

fn is_null_move(word: &str) -> bool {
    let is_null = |text: &str| NULL_MOVES.contains(&text.trim_end_matches(['!', '?']));
    is_null(word) || is_null(unnumbered(word)) || word.ends_with(".0000")
}

/// The result that a word stands for.
pub(super) fn result(word: &str) -> Option<Option<Side>> {
    let word = word.replace('½', "1/2").replace(['–', '—', '‑', ':'], "-").replace(' ', "");
    RESULTS
        .iter()
        .find(|(text, _)| *text == word || *text == "1/2-1/2" && word == "1/2")
        .map(|&(_, winner)| winner)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, place: Location) -> Self {
        Self { text, place }
    }

    /// Skips to the next token, and says whether there is one.
    pub fn has_more(&mut self) -> bool {
        loop {
            self.span(is_space);
            let is_line_start =
                self.place.offset == 0 || self.text[..self.place.offset].ends_with('\n');
            if !(is_line_start && self.rest().starts_with('%')) {
                return !self.rest().is_empty();
            }
            self.take_line();
        }
    }

    /// Whether a tag comes next. A title may be in brackets too, but has no quotes.
    pub fn is_at_tag(&mut self) -> bool {
        let name =
            self.has_more().then(|| self.rest().strip_prefix('[')).flatten().map(str::trim_start);
        let value = name.map(|name| {
            name.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_')
        });
        value.is_some_and(|value| value.trim_start().starts_with(['"', '“']))
    }

    /// Takes the words that stand between games: a comment, or a line that holds no moves.
    pub fn text_between_games(&mut self) -> Option<&'a str> {
        if self.is_at_tag() || !self.has_more() {
            return None;
        }
        let mut ahead = self.clone();
        let is_numbered = self.rest().starts_with("1.");
        let is_move = |token: Option<Token>| match token {
            Some(Token::Word(word, _)) => looks_like_action(&word),
            Some(Token::Tag(..) | Token::Fault(_)) => false,
            _ => true,
        };
        let is_game = match ahead.next() {
            Some(Token::Comment(text)) if !super::commands::is_command(text) => {
                *self = ahead;
                return Some(text);
            }
            Some(Token::Comment(_)) => true,
            // A result alone on its line is a game without moves.
            Some(Token::End(_)) => ahead.take_line().trim().is_empty(),
            Some(Token::Word(word, _))
                if looks_like_action(&word) && ahead.place.line == self.place.line =>
            {
                is_numbered || is_move(ahead.next()) || ahead.place.line > self.place.line
            }
            _ => false,
        };
        (!is_game).then(|| self.take_line())
    }

    /// Takes the text that is left of a variation, up to its closing bracket.
    pub fn rest_of_variation(&mut self) -> &'a str {
        let (start, mut depth) = (self.place.offset, 0_usize);
        loop {
            let mut ahead = self.clone();
            match ahead.next() {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) if depth > 0 => depth -= 1,
                None | Some(Token::Close | Token::End(_) | Token::Tag(..) | Token::Fault(_)) => {
                    break;
                }
                Some(_) => {}
            }
            *self = ahead;
        }
        &self.text[start..self.place.offset]
    }

    /// Whether the line that the present variation branches from has another move.
    pub fn outer_line_goes_on(&self) -> bool {
        let mut depth = 1_usize;
        for token in self.clone() {
            match token {
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::Word(..) | Token::NullMove if depth == 0 => return true,
                Token::Close | Token::End(_) | Token::Tag(..) => break,
                _ => {}
            }
        }
        false
    }

    /// Whether only words between games stand before the next game, or the end of the text.
    pub fn is_between_games(&self) -> bool {
        let mut ahead = self.clone();
        while ahead.text_between_games().is_some() {}
        ahead.is_at_tag() || !ahead.has_more()
    }

    pub fn skip_to_tag(&mut self) {
        self.span(|sign| sign != '[');
    }

    fn rest(&self) -> &'a str {
        &self.text[self.place.offset..]
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.place = Location {
            offset: self.place.offset + bytes,
            line: self.place.line + taken.matches('\n').count(),
        };
        taken
    }

    fn span(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest().find(|sign| !goes_on(sign)).unwrap_or(self.rest().len()))
    }

    fn take_line(&mut self) -> &'a str {
        self.span(|sign| sign != '\n')
    }

    fn tag(&mut self) -> Token<'a> {
        self.span(|sign| sign == '[' || is_space(sign));
        let name = self.span(|sign| sign.is_alphanumeric() || sign == '_');
        self.span(is_space);
        if let Some((value, rest)) = tag_value::read(self.rest()) {
            self.advance(self.rest().len() - rest.len());
            return Token::Tag(name, value);
        }
        self.take_line();
        Token::Fault(fault!(
            "pgn-tag-open",
            name = name.chars().take(LONGEST_WORD).collect::<String>()
        ))
    }

    /// Reads a comment in braces. One that is never closed ends at the next game, rather than swallowing it.
    fn comment(&mut self) -> Token<'a> {
        let rest = self.rest();
        let mut ends = rest.match_indices(['}', '\n']).map(|(at, _)| at);
        match ends.find(|&at| rest[at..].starts_with('}') || rest[at..].starts_with("\n[Event \""))
        {
            Some(end) if rest[end..].starts_with('}') => {
                Token::Comment(&self.advance(end + 1)[1..end])
            }
            end => {
                self.advance(end.unwrap_or(rest.len()));
                Token::Fault(fault!("pgn-comment-open"))
            }
        }
    }

    /// A word, with the pieces that stray spaces have split from it: `e2 - e4`, `N f3`, `e8 = Q`.
    fn word(&mut self) -> String {
        let mut word = String::new();
        loop {
            word.extend(self.span(|sign| !ends_word(sign)).chars().take(LONGEST_WORD));
            let promotion =
                ["(Q)", "(R)", "(B)", "(N)"].iter().find(|&man| self.rest().starts_with(man));
            word += self.advance(promotion.map_or(0, |man| man.len()));
            let mut ahead = self.clone();
            ahead.span(|sign| sign == ' ');
            let next = ahead.span(|sign| !ends_word(sign));
            ahead.span(|sign| sign == ' ');
            if word.len() >= LONGEST_WORD
                || is_null_move(&word)
                || !belong_together(&word, next, ahead.rest())
            {
                return word;
            }
            self.span(|sign| sign == ' ');
        }
    }
}

fn belong_together(word: &str, next: &str, beyond: &str) -> bool {
    let is_man = |text: &str| text.chars().count() == 1 && "KQRBN♔♕♖♗♘♚♛♜♝♞".contains(text);
    let (own, joints) = (unnumbered(word), ['-', '–', 'x', ':']);
    let is_promotion = |text: &str| {
        text.starts_with(['Q', 'R', 'B', 'N']) && !text[1..].starts_with(char::is_alphanumeric)
    };
    !next.is_empty()
        && (own.ends_with(joints) && glyph(own).is_none()
            || is_man(own) && next.starts_with(char::is_lowercase)
            || own.ends_with('=') && is_promotion(next)
            || next.chars().count() == 1 && next.starts_with(joints)
            || next
                .strip_prefix('=')
                .is_some_and(|man| is_promotion(if man.is_empty() { beyond } else { man })))
}

fn looks_like_action(word: &str) -> bool {
    let signs: Vec<_> = word.trim_end_matches(['+', '#']).chars().collect();
    let has_point =
        signs.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_wordy = signs.windows(4).any(|run| run.iter().all(char::is_ascii_alphabetic));
    has_point && !is_wordy
        || word == "pass"
        || ["O-O", "0-0", "o-o", "@", "!"].iter().any(|start| word.starts_with(start))
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if self.is_at_tag() {
                return Some(self.tag());
            }
            let sign = self.rest().chars().next()?;
            match sign {
                '{' => return Some(self.comment()),
                ';' => return Some(Token::Comment(&self.take_line()[1..])),
                _ if !ends_word(sign) => {
                    if let Some(token) = classify(&self.word()) {
                        return Some(token);
                    }
                    continue;
                }
                _ => self.advance(sign.len_utf8()),
            };
            let stray = || Token::Fault(fault!("pgn-stray", sign = sign));
            return Some(match sign {
                ',' | '，' => continue,
                '(' => Token::Open,
                ')' => Token::Close,
                '*' => Token::End(None),
                '$' => self
                    .span(|sign| sign.is_ascii_digit())
                    .parse()
                    .map_or_else(|_| stray(), Token::Glyph),
                _ => stray(),
            });
        }
    }
}

/// A move number, or a sign that the position implies anyway, is no token.
fn classify<'a>(word: &str) -> Option<Token<'a>> {
    let word = word.trim_end_matches(FULL_STOPS);
    if let Some(winner) = result(word) {
        return Some(Token::End(Some(winner)));
    }
    if is_null_move(word) {
        return Some(Token::NullMove);
    }
    let word = unnumbered(word);
    let bare = word.trim_end_matches(['!', '?', '+', '#']);
    let annotation = glyph(&word[bare.len()..].replace(['+', '#'], ""));
    match glyph(word) {
        Some(number) => Some(Token::Glyph(number)),
        None if ["", "e.p", "e.p.", "ep"].contains(&bare) => annotation.map(Token::Glyph),
        None => Some(Token::Word(bare.trim_end_matches("e.p").to_owned(), annotation)),
    }
}
