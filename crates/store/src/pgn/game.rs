//! Reading one game of a text in one dialect, and finding where the next begins.

use fangyuan_rules::{Action, Error, GameKind, PieceKind, Setup, Side, Text, err, text};
use fangyuan_session::Session;

use super::dialect::Dialect;
use super::lexer::{Lexer, Location, Token};
use super::movetext::{self, Movetext};
use super::tags::{self, ROSTER, Tags};
use super::{move_number, symbols};
use crate::file_system::at_line;
use crate::position_line;

/// The result of reading one game in one dialect.
pub(super) struct Reading {
    pub dialect: Dialect,
    pub game: Result<Session, Error>,
    /// Where the next game begins.
    pub next: Option<Location>,
    pub log: Log,
}

/// What the parser noted on its way, by which readings are compared.
#[derive(Default)]
pub(super) struct Log {
    pub notices: Vec<Error>,
    pub is_chess: bool,
    /// Every move as it is written, with its line.
    pub words: Vec<(usize, String)>,
    /// In chess, the moves that those were read as, up to the first error, and the piece that moved.
    pub actions: Vec<(Action, PieceKind)>,
}

/// `variants` are the games that a tag may name, besides those that are bundled.
pub(super) fn read(
    text: &str,
    at: Location,
    context: Option<&Setup>,
    variants: &[GameKind],
    dialect: Dialect,
) -> Reading {
    let mut parser =
        Parser { lexer: Lexer::new(text, at), line: at.line, variants, ..Parser::default() };
    parser.lexer.has_novelties = dialect == Dialect::Novelties;
    let mut game = parser.game(context, dialect).map_err(|cause| at_line(parser.line, cause));
    // After an error, the rest of that game is skipped.
    while parser.token().is_some() {}

    // A comment beside the result belongs to this game, and so does any text after the last game.
    let Parser { mut lexer, mut log, has_ended, line, .. } = parser;
    let mut footer = Vec::from_iter(has_ended.then(|| lexer.comment_ending_line()).flatten());
    let next = lexer.past_text().has_more().then_some(lexer.location);
    if next.is_none() {
        footer.extend(std::iter::from_fn(|| lexer.text_between_games()));
    }
    if let Ok(session) = &mut game {
        let undrawn = footer.iter().filter_map(|words| movetext::add_comment(session, words));
        log.notices.extend(undrawn.reduce(|first, _| first).map(|cause| at_line(line, cause)));
    }
    Reading { dialect, game, next, log }
}

#[derive(Default)]
struct Parser<'a> {
    lexer: Lexer<'a>,
    variants: &'a [GameKind],
    /// The line on which the last token began.
    line: usize,
    has_ended: bool,
    has_undrawn: bool,
    /// How many variations are open.
    depth: usize,
    /// How many moves the main line has.
    moves: usize,
    /// The offset up to which the game is known to go on, so that no text is searched twice.
    goes_on_to: usize,
    log: Log,
}

/// What a game's text says of its end.
struct Ending {
    /// The winner, or `Some(None)` for a draw.
    result: Option<Option<Side>>,
    /// A result that says more than who won, or that cannot be read. It is kept as a comment.
    words: Option<String>,
}

impl Ending {
    fn of(text: Option<String>) -> Self {
        let text = text.filter(|text| text != "*");
        if let Some(winner) = text.as_deref().and_then(symbols::result) {
            return Self { result: Some(winner), words: None };
        }
        let forfeited = text.as_deref().and_then(symbols::forfeit).flatten().map(Some);
        let explained = || symbols::result(text.as_deref()?.split([' ', '(']).next()?);
        Self { result: forfeited.or_else(explained), words: text }
    }
}

impl<'a> Parser<'a> {
    fn game(&mut self, context: Option<&Setup>, dialect: Dialect) -> Result<Session, Error> {
        let mut heading: Vec<_> = std::iter::from_fn(|| self.lexer.text_between_games()).collect();
        if !self.lexer.has_more() {
            let start = heading.first().unwrap_or(&"").trim().chars().take(30);
            return Err(err!("pgn-no-game", text = String::from_iter(start)));
        }
        let (mut tags, mut annotations) = self.tags()?;
        // Above a game's tags, a bare position is more likely the end of the game before.
        let is_start = |line: &str| tags.is_empty() || line.trim_end().ends_with(']');
        let position = take_position(&mut annotations, |_| true)
            .or_else(|| take_position(&mut heading, is_start));
        let has_tags = !tags.is_empty();
        if has_tags {
            tags.extend(position.clone().map(|position| ("FEN".into(), position)));
        }
        tags::check_repeats(&tags)?;
        if tags::lacks_position(&tags) {
            self.notify(text!("pgn-no-position"));
        }
        let ending = Ending::of(tags::take(&mut tags, "Result"));
        let mut session = match position.filter(|_| !has_tags) {
            Some(position) => position_line::start_at(&position, context)?,
            None => tags::session(tags, context, self.variants)?,
        };
        if session.details().title.is_empty()
            && !heading.is_empty()
            && self.lexer.location.line > self.line
        {
            session.details_mut().title = heading.remove(0).trim().to_owned();
        }
        self.log.is_chess = session.setup().kind.is_chess();
        let mut movetext = Movetext::new(session, dialect);
        heading.into_iter().chain(annotations).try_for_each(|words| movetext.comment(words))?;
        self.tell_undrawn(&mut movetext);
        let ending = self.moves(&mut movetext, ending);
        self.log.actions = std::mem::take(&mut movetext.actions);
        let Ending { result, words } = ending?;
        words.iter().try_for_each(|words| movetext.comment(words))?;
        movetext.finish(result)
    }

    /// Plays the moves, and gives the ending that they and the `declared` one agree on.
    fn moves(&mut self, movetext: &mut Movetext, declared: Ending) -> Result<Ending, Error> {
        while let Some(token) = self.token() {
            match token {
                Token::End(Some(winner)) if declared.result.is_some_and(|it| it != winner) => {
                    return Err(err!("pgn-results-differ"));
                }
                Token::End(result) => {
                    return Ok(Ending { result: result.or(declared.result), ..declared });
                }
                Token::Word(word, _) | Token::Symbols(word)
                    if self.is_forfeit(&word, &declared, movetext.is_empty()) =>
                {
                    self.has_ended = true;
                    return Ok(Ending::of(Some(word)));
                }
                Token::NullMove if self.depth == 0 => {
                    self.notify(text!("pgn-null-move", number = move_number(movetext.session())));
                    movetext.take(token, &mut self.lexer)?;
                }
                _ => movetext.take(token, &mut self.lexer)?,
            }
            self.tell_undrawn(movetext);
        }
        Ok(declared)
    }

    /// Whether a word ends the game as a forfeit. Anywhere else `0-0` is castling, and `+/-` an
    /// evaluation.
    fn is_forfeit(&mut self, word: &str, declared: &Ending, has_no_moves: bool) -> bool {
        if !has_no_moves && declared.words.is_none() || self.lexer.location.offset < self.goes_on_to
        {
            return false;
        }
        let Some(winner) = symbols::forfeit(word) else { return false };
        let is_declared = declared.words.as_deref().and_then(symbols::forfeit) == Some(winner);
        let is_possible = has_no_moves && declared.result.is_none_or(|it| it == winner);
        if !is_declared && !is_possible {
            return false;
        }
        let mut ahead = self.lexer.past_text();
        self.goes_on_to = ahead.location.offset;
        ahead.is_at_tag() || !ahead.has_more()
    }

    /// One notice of that kind is enough for a game.
    fn tell_undrawn(&mut self, movetext: &mut Movetext) {
        if let Some(cause) = movetext.undrawn.take().filter(|_| !self.has_undrawn) {
            self.has_undrawn = true;
            self.notify(cause);
        }
    }

    fn notify(&mut self, cause: Text) {
        self.log.notices.push(at_line(self.line, cause));
    }

    /// A game's tags, and the comments and other lines that stand among them.
    fn tags(&mut self) -> Result<(Tags, Vec<&'a str>), Error> {
        let (mut tags, mut annotations, mut error) = (Tags::new(), Vec::new(), None);
        let mut seen = Vec::new();
        self.line = self.lexer.location.line;
        loop {
            let among_tags = !tags.is_empty() || error.is_some();
            self.lexer.has_more();
            let (mut ahead, mut between) = (self.lexer.clone(), Vec::new());
            let (tag, line, is_apart) = loop {
                ahead.has_more();
                let (line, is_apart) = (ahead.location.line, ahead.follows_blank_line());
                match ahead.tag(among_tags) {
                    Some(tag) => break (Some(tag), line, is_apart),
                    None if let Some(words) = ahead.text_between_games() => between.push(words),
                    None => break (None, line, is_apart),
                }
            };
            // Text with a blank line on each side is this game's body, so the next tag begins another.
            if !between.is_empty() && is_apart && self.lexer.follows_blank_line() {
                break;
            }
            match tag {
                None => break,
                Some(Ok((name, value))) => {
                    // After a game without moves, only a repeated tag shows that the next has
                    // begun. A tag that is merely duplicated within one block does not.
                    let is_again = seen.contains(&name);
                    if is_again && (is_apart || name == "Event" || name == tags[0].0)
                        || name == "Event" && !between.is_empty()
                    {
                        break;
                    }
                    if !is_again && (ROSTER.contains(&&*name) || name == "FEN") {
                        seen.push(name.clone());
                    }
                    tags.push((name, value));
                }
                Some(Err(cause)) if error.is_none() => (self.line, error) = (line, Some(cause)),
                Some(Err(_)) => {}
            }
            annotations.append(&mut between);
            self.lexer = ahead;
        }
        error.map_or(Ok((tags, annotations)), Err)
    }

    /// The next token of this game, which ends with its result, or where another game begins.
    fn token(&mut self) -> Option<Token<'a>> {
        if self.has_ended
            || self.lexer.is_at_tag()
            || self.depth == 0 && self.moves > 1 && self.lexer.is_at_first_move()
        {
            return None;
        }
        let before = self.lexer.clone();
        let token = self.lexer.next()?;
        self.line = before.location.line;
        match &token {
            // The lexer has skipped a move number and then a tag, which belongs to the next game.
            Token::Tag => {
                self.lexer = before;
                self.lexer.skip_to_tag();
                return None;
            }
            Token::Word(word, _) => {
                self.line = self.lexer.location.line;
                self.moves += usize::from(self.depth == 0);
                self.log.words.push((self.line, word.clone()));
            }
            Token::NullMove => self.line = self.lexer.location.line,
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::End(_) => self.has_ended = true,
            _ => {}
        }
        Some(token)
    }
}

/// Removes the last line that is a position and `is_start`, and gives that position.
fn take_position(lines: &mut Vec<&str>, is_start: impl Fn(&str) -> bool) -> Option<String> {
    let last = lines.iter().rposition(|line| position_line::find(line).is_some() && is_start(line));
    position_line::find(lines.remove(last?)).map(str::to_owned)
}
