//! Reading one game of a text, and finding where the next begins.

use fangyuan_rules::{Fault, Setup, fault};
use fangyuan_session::Session;

use super::lexer::{self, Lexer, Location, Token};
use super::movetext::Movetext;
use super::tags::{self, ROSTER, Tags};

/// The game at `place`, and the place of the next if there is one.
pub(crate) fn read(
    text: &str,
    place: Location,
    context: Option<&Setup>,
) -> (Result<Session, Fault>, Option<Location>) {
    let mut reader = Reader { lexer: Lexer::new(text, place), line: place.line, has_ended: false };
    let game = reader
        .game(context)
        .map_err(|cause| fault!("file-syntax", line = reader.line, cause = cause));
    // After a fault, the rest of that game is passed over.
    while reader.token().is_some() {}

    // Words after the last game belong to it.
    let mut ahead = reader.lexer.clone();
    let footer: Vec<_> = std::iter::from_fn(|| ahead.text_between_games()).collect();
    if ahead.has_more() {
        return (game, Some(reader.lexer.place));
    }
    let noted = |mut session: Session| {
        footer
            .iter()
            .for_each(|words| super::movetext::append(&mut session.note_mut().comment, words));
        session
    };
    (game.map(noted), None)
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    /// Where the last token began.
    line: usize,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    fn game(&mut self, context: Option<&Setup>) -> Result<Session, Fault> {
        let mut heading: Vec<_> = std::iter::from_fn(|| self.lexer.text_between_games()).collect();
        if !self.lexer.has_more() {
            let words =
                heading.first().map(|words| words.trim().chars().take(30).collect::<String>());
            return Err(fault!("pgn-no-game", text = words.unwrap_or_default()));
        }
        let mut tags = self.tags()?;
        let result_tag = tags::take(&mut tags, "Result");
        let declared = result_tag.as_deref().and_then(lexer::result);
        let mut session = tags::session(tags, context)?;
        if session.details().title.is_empty()
            && !heading.is_empty()
            && self.lexer.place.line > self.line
        {
            session.details_mut().title = heading.remove(0).trim().to_owned();
        }
        let mut movetext = Movetext::new(session);
        heading.into_iter().try_for_each(|words| movetext.comment(words))?;
        while let Some(token) = self.token() {
            match token {
                Token::End(Some(winner)) if declared.is_some_and(|declared| declared != winner) => {
                    return Err(fault!("pgn-results-differ"));
                }
                Token::End(result) => return movetext.finish(result.or(declared)),
                // A double forfeit ends in `0-0`, which is castling anywhere else.
                Token::Word(word, None)
                    if (result_tag.as_ref() == Some(&word)
                        || word == "0-0" && movetext.is_empty())
                        && self.lexer.is_between_games() =>
                {
                    self.has_ended = true;
                    movetext.comment(&word)?;
                }
                _ => movetext.take(token, &mut self.lexer)?,
            }
        }
        movetext.finish(declared)
    }

    /// A game without moves may run straight into the next, whose tags then come round again.
    fn tags(&mut self) -> Result<Tags, Fault> {
        let (mut tags, mut seen, mut fault) = (Tags::new(), Vec::new(), None);
        self.line = self.lexer.place.line;
        while self.lexer.is_at_tag() {
            let mut ahead = self.lexer.clone();
            match ahead.next() {
                Some(Token::Tag(name, _)) if seen.contains(&name) => break,
                Some(Token::Tag(name, value)) => {
                    seen.extend(ROSTER.contains(&name).then_some(name));
                    tags.push((name.to_owned(), value));
                }
                Some(Token::Fault(cause)) if fault.is_none() => {
                    (self.line, fault) = (self.lexer.place.line, Some(cause))
                }
                _ => {}
            }
            self.lexer = ahead;
        }
        fault.map_or(Ok(tags), Err)
    }

    /// The next token of this game, which ends with its result or at another game's tag.
    fn token(&mut self) -> Option<Token<'a>> {
        if self.has_ended || self.lexer.is_at_tag() {
            return None;
        }
        let before = self.lexer.clone();
        let token = self.lexer.next()?;
        // A move number may be all that stood before the tag.
        if matches!(token, Token::Tag(..)) {
            self.lexer = before;
            self.lexer.skip_to_tag();
            return None;
        }
        self.line = if matches!(token, Token::Word(..) | Token::NullMove) {
            self.lexer.place.line
        } else {
            before.place.line
        };
        self.has_ended = matches!(token, Token::End(_));
        Some(token)
    }
}
