//! Splitting PGN into tokens, forgiving what people and editors do to it.

use fangyuan_rules::{Error, Side, err};

use super::commands::is_command;
use super::tag_pair::{self, Tag};
use super::words::{self, ends_word, is_space, looks_like_action};
use crate::encoding::fold_to_ascii;
use crate::position_line::{self, first_line};

/// Longer than any move. A word is cut off there.
const MAX_WORD: usize = 24;

/// A place in the text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Location {
    pub offset: usize,
    pub line: usize,
}

impl Location {
    pub const START: Self = Self { offset: 0, line: 1 };
}

pub(super) enum Token<'a> {
    Tag,
    Comment(&'a str),
    /// A move, with the symbols that were stuck to it.
    Word(String, String),
    NullMove,
    Glyph(u8),
    /// Symbols that stand alone: an annotation, or the result of a forfeit.
    Symbols(String),
    /// `(=)`, as on a score sheet.
    DrawOffer,
    Open,
    Close,
    /// The end of a game, with its result if it has one.
    End(Option<Option<Side>>),
    Error(Error),
}

#[derive(Clone, Default)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub location: Location,
    /// Whether the `N` of `e4 N f6` marks a novelty, or is a knight before a stray space.
    pub has_novelties: bool,
}

/// Whether a text has neither tags nor moves.
pub(crate) fn holds_no_game(text: &str) -> bool {
    !Lexer::new(text, Location::START).past_text().has_more()
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, location: Location) -> Self {
        Self { text, location, has_novelties: false }
    }

    /// Skips to the next token, and says whether there is one.
    pub fn has_more(&mut self) -> bool {
        loop {
            self.span(is_space);
            // PGN ignores a line that begins with `%`.
            let is_line_start = self.location.offset == 0 || self.before().ends_with('\n');
            if !(is_line_start && self.rest().starts_with('%')) {
                return !self.rest().is_empty();
            }
            self.take_line();
        }
    }

    /// Whether a tag comes next.
    pub fn is_at_tag(&mut self) -> bool {
        self.has_more() && tag_pair::read(self.rest(), false).is_some()
    }

    /// Takes the tag that comes next, if one does. With `among_tags`, anything in brackets counts.
    pub fn tag(&mut self, among_tags: bool) -> Option<Result<Tag, Error>> {
        self.has_more();
        let (tag, rest) = tag_pair::read(self.rest(), among_tags)?;
        self.advance(self.rest().len() - rest.len());
        Some(tag)
    }

    /// Whether a line begins here with the first side's first move, as a new move list does.
    pub fn is_at_first_move(&self) -> bool {
        let mut chars = self.rest().chars().map(fold_to_ascii).filter(|ch| *ch != ' ');
        (chars.next(), chars.next()) == (Some('1'), Some('.'))
            && chars.next().is_some_and(char::is_alphabetic)
            && self.before().trim_end_matches([' ', '\t']).ends_with('\n')
    }

    /// Whether a blank line has just been passed.
    pub fn follows_blank_line(&self) -> bool {
        let before = self.before();
        before[before.trim_end().len()..].matches('\n').count() > 1
    }

    /// Takes a comment that stands on this line, and ends it.
    pub fn comment_ending_line(&mut self) -> Option<&'a str> {
        self.attempt(|lexer| {
            lexer.span(|ch| ch == ' ');
            let token = lexer.rest().starts_with('{').then(|| lexer.comment())?;
            let Token::Comment(text) = token else { return None };
            (first_line(lexer.rest()).trim().is_empty() && !is_command(text)).then_some(text)
        })
    }

    /// Takes the words that stand between games: a comment, or a line that holds no moves.
    pub fn text_between_games(&mut self) -> Option<&'a str> {
        if self.is_at_tag() || !self.has_more() {
            return None;
        }
        if position_line::find(self.rest()).is_some() {
            return Some(self.take_line());
        }
        let mut ahead = self.clone();
        let is_numbered = self.rest().chars().map(fold_to_ascii).take(2).eq(['1', '.']);
        let is_move = |token: Option<Token>| match token {
            Some(Token::Word(word, _)) => looks_like_action(&word),
            Some(Token::Tag | Token::Error(_)) => false,
            _ => true,
        };
        let is_game = match ahead.next() {
            Some(Token::Comment(text)) if !is_command(text) => {
                *self = ahead;
                return Some(text);
            }
            Some(Token::Comment(_)) => true,
            // A glyph before the first move annotates the start. `$5 entry fee` is a title.
            Some(Token::Glyph(_)) => match ahead.find(|token| !matches!(token, Token::Glyph(_))) {
                Some(Token::Comment(_) | Token::End(_)) => self.before().ends_with('\n'),
                token => token.is_some() && is_move(token),
            },
            // A result alone on its line is a game without moves.
            Some(Token::End(_)) => ahead.take_line().trim().is_empty(),
            Some(Token::Word(word, _))
                if looks_like_action(&word) && ahead.location.line == self.location.line =>
            {
                is_numbered || is_move(ahead.next()) || ahead.location.line > self.location.line
            }
            _ => false,
        };
        (!is_game).then(|| self.take_words())
    }

    /// Takes the rest of the line, or the part of it before a tag.
    fn take_words(&mut self) -> &'a str {
        let mut ahead = self.clone();
        let words = ahead.span(|ch| ch != '\n' && ch != '[');
        let is_quoted =
            |rest| first_line(rest).split(']').next().is_some_and(|it| it.contains('"'));
        let is_before_tag = !words.is_empty()
            && ahead.rest().starts_with('[')
            && is_quoted(ahead.rest())
            && ahead.is_at_tag();
        if is_before_tag { self.advance(words.len()) } else { self.take_line() }
    }

    /// Takes the text that is left of a line of play, up to its closing bracket or its result.
    pub fn rest_of_line(&mut self) -> &'a str {
        let (start, mut depth) = (self.location.offset, 0_usize);
        loop {
            let mut ahead = self.clone();
            if depth == 0 && ahead.has_more() && ahead.is_at_first_move() {
                break;
            }
            match ahead.next() {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) if depth > 0 => depth -= 1,
                None | Some(Token::Close | Token::End(_) | Token::Tag | Token::Error(_)) => break,
                Some(_) => {}
            }
            *self = ahead;
        }
        &self.text[start..self.location.offset]
    }

    /// Whether the line that the present variation branches from has another move.
    pub fn outer_line_goes_on(&self) -> bool {
        let mut depth = 1_usize;
        for token in self.clone() {
            match token {
                Token::Open => depth += 1,
                Token::Close if depth > 0 => depth -= 1,
                Token::Word(..) | Token::NullMove if depth == 0 => return true,
                Token::Close | Token::End(_) | Token::Tag => break,
                _ => {}
            }
        }
        false
    }

    /// Whether the next move has a variation.
    pub fn next_move_branches(&self) -> bool {
        use Token::{Close, End, Open, Tag, Word};
        let is_structure = |token: &Token| matches!(token, Word(..) | Open | Close | End(_) | Tag);
        matches!(self.clone().filter(is_structure).nth(1), Some(Open))
    }

    /// A copy of the lexer that has skipped any text between games.
    pub fn past_text(&self) -> Self {
        let mut ahead = self.clone();
        while ahead.text_between_games().is_some() {}
        ahead
    }

    pub fn skip_to_tag(&mut self) {
        while !self.is_at_tag() && self.has_more() {
            self.take_char();
        }
    }

    /// Runs `take`, and puts back what it took if it returns `None`.
    fn attempt<T>(&mut self, take: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        take(&mut ahead).inspect(|_| *self = ahead)
    }

    fn before(&self) -> &'a str {
        &self.text[..self.location.offset]
    }

    fn rest(&self) -> &'a str {
        &self.text[self.location.offset..]
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.location.offset += bytes;
        self.location.line += taken.matches('\n').count();
        taken
    }

    fn span(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest().find(|ch| !goes_on(ch)).unwrap_or(self.rest().len()))
    }

    fn take_line(&mut self) -> &'a str {
        self.span(|ch| ch != '\n')
    }

    fn take_char(&mut self) {
        self.advance(self.rest().chars().next().map_or(0, char::len_utf8));
    }

    /// Takes characters, in their ASCII or their full-width form, if they come next.
    fn take_chars(&mut self, chars: &str) -> bool {
        let is_next = self.rest().chars().map(fold_to_ascii).take(chars.len()).eq(chars.chars());
        if is_next {
            chars.chars().for_each(|_| self.take_char());
        }
        is_next
    }

    /// Reads a comment in braces. One that is never closed ends at the next game, rather than
    /// swallowing it. A full-width `｝` closes only a `｛`, since elsewhere it is an escaped brace.
    fn comment(&mut self) -> Token<'a> {
        let is_wide = self.rest().starts_with('｛');
        let closes = |ch| ch == '}' || is_wide && ch == '｝';
        self.take_char();
        let rest = self.rest();
        let mut ends = rest.match_indices(|ch| closes(ch) || ch == '\n').map(|(at, _)| at);
        let end = ends
            .find(|&at| rest[at..].starts_with(closes) || rest[at..].starts_with("\n[Event \""));
        let text = self.advance(end.unwrap_or(rest.len()));
        let is_closed = self.take_chars("}");
        if is_closed { Token::Comment(text) } else { Token::Error(err!("pgn-comment-open")) }
    }

    /// Takes the time that a chess server writes after a move, such as `(0:03)`.
    fn time_spent(&mut self) -> Option<&'a str> {
        self.attempt(|lexer| {
            lexer.take_char();
            let time = lexer.span(|ch| ch.is_ascii_digit() || matches!(ch, ':' | '.'));
            (time.contains(':') && lexer.take_chars(")")).then_some(time)
        })
    }

    /// A word, with the pieces that stray spaces have split from it: `e2 - e4`, `N f3`, `e8 = Q`.
    fn word(&mut self) -> String {
        let before = self.before();
        let mut word = String::new();
        loop {
            let piece = self.span(|ch| !ends_word(ch));
            word.extend(piece.chars().map(fold_to_ascii).take(MAX_WORD));
            if let [b'(', b'A'..=b'Z', b')', ..] = self.rest().as_bytes()
                && word.ends_with(['1', '8'])
            {
                word += self.advance(3);
                continue;
            }
            let mut ahead = self.clone();
            ahead.span(|ch| ch == ' ');
            let next = ahead.span(|ch| !ends_word(ch));
            ahead.span(|ch| ch == ' ');
            let is_novelty = self.has_novelties && word == "N" && !before.trim_end().ends_with('.');
            if word.len() >= MAX_WORD
                || is_novelty
                || words::is_null_move(&word)
                || !words::belong_together(&word, next, ahead.rest())
            {
                return word;
            }
            self.span(|ch| ch == ' ');
        }
    }

    /// The token of the word that comes next, unless that is only a move's number.
    fn word_token(&mut self) -> Option<Token<'a>> {
        let (start, word) = (self.location.offset, self.word());
        if word.bytes().all(|ch| ch.is_ascii_digit()) && !words::is_null_move(&word) {
            // The bracket of `1) e4` closes nothing.
            self.take_chars(")");
            return None;
        }
        match words::classify(&word)? {
            // A result at the end of a variation is the annotator's verdict, and not the game's.
            Token::End(_) if self.rest().trim_start().starts_with(')') => {
                Some(Token::Comment(&self.text[start..self.location.offset]))
            }
            token => Some(token),
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if let Some(tag) = self.tag(false) {
                return Some(tag.map_or_else(Token::Error, |_| Token::Tag));
            }
            let ch = fold_to_ascii(self.rest().chars().next()?);
            match ch {
                '{' => return Some(self.comment()),
                '(' if self.take_chars("(=)") => return Some(Token::DrawOffer),
                '(' if let Some(time) = self.time_spent() => return Some(Token::Comment(time)),
                _ if !ends_word(ch) => match self.word_token() {
                    Some(token) => return Some(token),
                    None => continue,
                },
                _ => self.take_char(),
            }
            let stray = || Token::Error(err!("pgn-stray", sign = ch));
            return Some(match ch {
                ',' => continue,
                ';' => Token::Comment(self.take_line()),
                '(' => Token::Open,
                ')' => Token::Close,
                '*' if self.rest().trim_start().starts_with(')') => continue,
                '*' => Token::End(None),
                '$' => {
                    let digits = self.span(|ch| fold_to_ascii(ch).is_ascii_digit());
                    let digits: String = digits.chars().map(fold_to_ascii).collect();
                    digits.parse().map_or_else(|_| stray(), Token::Glyph)
                }
                _ => stray(),
            });
        }
    }
}
