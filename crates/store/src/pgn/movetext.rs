//! Playing a game's moves, variations and comments into a session.

use std::collections::HashMap;

use fangyuan_rules::{Action, Error, IllegalAction, PieceKind, Side, Text, err, text};
use fangyuan_session::{Drawing, EntryId, Motion, Record, Session, Step};

use super::commands::{self, Command};
use super::dialect::Dialect;
use super::lexer::{Lexer, Token};
use super::{MAX_NESTING, move_number, symbols, tags};
use crate::annotations;

pub(super) struct Movetext {
    session: Session,
    dialect: Dialect,
    /// Each move of chess that has been read, with the piece that makes it.
    pub actions: Vec<(Action, PieceKind)>,
    /// What to tell the user of the first drawing that could not be read.
    pub undrawn: Option<Text>,
    /// The variations that are open, the innermost last.
    variations: Vec<Variation>,
    /// The comment of a variation that has no step yet.
    preface: Option<String>,
    /// The first move of the variation that has just been closed, until the next step.
    closed: Option<EntryId>,
    /// A cache of whether a move is the last of its line.
    ends_line: HashMap<EntryId, bool>,
    /// The steps taken so far, those that were taken again after a variation included.
    taken: usize,
}

struct Variation {
    /// How many turns come before it.
    before: usize,
    /// The entries that it replaces: a move, after the commands that led up to it.
    replaced: Vec<EntryId>,
    /// The first move that it has added to the record.
    first_move: Option<EntryId>,
    /// The glyphs that stand before its first move, such as that for "better is".
    glyphs: Vec<u8>,
    /// The same for other programs' commands.
    commands: Vec<String>,
}

/// Adds a comment to the present position. Returns the first drawing in it that cannot be read.
pub(super) fn add_comment(session: &mut Session, text: &str) -> Option<Text> {
    let (words, commands) = annotations::split(text);
    append(&mut session.note_mut().comment, &words);
    add_commands(session, &commands)
}

fn add_commands(session: &mut Session, commands: &[&str]) -> Option<Text> {
    // A bare result is not written as a step, so the commands beside it are the last step's.
    let last = session.played().iter().rfind(|turn| !matches!(turn.step, Step::Recorded(_)));
    let entry = last.map_or(EntryId::START, |turn| turn.entry);
    let mut note = std::mem::take(session.note_at_mut(entry));
    let unread = commands.iter().filter_map(|it| annotations::add(&mut note, it, session.game()));
    let first = unread.reduce(|first, _| first).map(|it| String::from_iter(it.chars().take(24)));
    *session.note_at_mut(entry) = note;
    first.map(|item| text!("pgn-drawing", text = item, max = Drawing::MAX))
}

fn append(comment: &mut String, more: &str) {
    let more = commands::unescape(more);
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    *comment += &more;
}

impl Movetext {
    pub fn new(session: Session, dialect: Dialect) -> Self {
        let (actions, variations, preface, closed, ends_line, taken) = Default::default();
        Self {
            session,
            dialect,
            actions,
            undrawn: None,
            variations,
            preface,
            closed,
            ends_line,
            taken,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_empty(&self) -> bool {
        self.session.record().is_empty()
    }

    /// Applies a token. `lexer` is just past it.
    pub fn take(&mut self, token: Token, lexer: &mut Lexer) -> Result<(), Error> {
        match token {
            Token::Word(word, suffix) => {
                let played = self.action(&word).and_then(|action| {
                    let is_bare = symbols::glyphs_on_move(&suffix, false).is_empty();
                    let repeated = self.repeated_move(action, lexer).filter(|_| is_bare);
                    self.play(action, repeated)
                });
                played.map_err(|cause| {
                    let number = move_number(&self.session);
                    err!("pgn-move", number = number, text = &*word, cause = cause)
                })?;
                let turn = self.session.played().last();
                let is_check = turn.is_some_and(|turn| turn.notation.ends_with(['+', '#']));
                self.annotate(symbols::glyphs_on_move(&suffix, is_check));
            }
            // The rules cannot play on from a null move, so the rest of its line stays text.
            Token::NullMove => self.add_words(&format!("--{}", lexer.rest_of_line())),
            Token::Glyph(glyph) => self.annotate([glyph]),
            Token::Symbols(text) => self
                .annotate(symbols::glyphs(&text).ok_or_else(|| err!("pgn-stray", sign = &*text))?),
            Token::DrawOffer => self.offer_draw()?,
            Token::Comment(text) => self.comment(text)?,
            Token::Open => self.open()?,
            Token::Close => self.close()?,
            Token::Error(error) => return Err(error),
            Token::Tag | Token::End(_) => unreachable!("these end the movetext"),
        }
        Ok(())
    }

    pub fn comment(&mut self, text: &str) -> Result<(), Error> {
        match commands::read(text).transpose()? {
            Some(Command::Step(step)) => self.command(step)?,
            Some(Command::Intended(action)) => self.session.note_mut().intended = Some(action),
            None => {
                let (words, commands) = annotations::split(text);
                self.add_words(&words);
                let known = self.session.note().commands.len();
                let undrawn = add_commands(&mut self.session, &commands);
                self.undrawn = self.undrawn.take().or(undrawn);
                // Before a variation's first move, only a drawing is about the position on the board.
                if let Some(variation) =
                    self.variations.last_mut().filter(|_| self.preface.is_some())
                {
                    variation.commands.extend(self.session.note_mut().commands.drain(known..));
                }
            }
        }
        Ok(())
    }

    fn add_words(&mut self, words: &str) {
        match (&mut self.preface, self.closed) {
            (Some(preface), _) => append(preface, words),
            (None, Some(entry)) => append(&mut self.session.note_at_mut(entry).afterword, words),
            (None, None) => append(&mut self.session.note_mut().comment, words),
        }
    }

    /// Ends the main line here, with the result that the text gives.
    pub fn finish(mut self, result: Option<Option<Side>>) -> Result<Session, Error> {
        if !self.variations.is_empty() {
            return Err(err!("pgn-variation-open"));
        }
        if let Some(Some(_)) = result {
            self.play_on()?;
        }
        match (result, self.session.outcome()) {
            (Some(winner), None) => self.command(Step::Recorded(winner))?,
            (Some(winner), Some(outcome)) if winner != outcome.winner => {
                return Err(err!("pgn-result-wrong", result = tags::result(&self.session)));
            }
            _ => {}
        }
        self.session.end_here();
        Ok(self.session)
    }

    fn annotate(&mut self, glyphs: impl IntoIterator<Item = u8>) {
        match self.variations.last_mut().filter(|_| self.preface.is_some()) {
            Some(variation) => variation.glyphs.extend(glyphs),
            None => self.session.note_mut().glyphs.extend(glyphs),
        }
    }

    /// Whoever has just moved offers a draw. Where the rules allow no offer, it stays text.
    fn offer_draw(&mut self) -> Result<(), Error> {
        let last = self.session.played().last().filter(|turn| turn.step.is_move());
        let seat = last.and_then(|turn| self.session.game().seats(turn.side).first().copied());
        let may_offer = |&seat: &_| self.session.may_propose(seat, Motion::Draw);
        match seat.filter(may_offer).filter(|_| self.preface.is_none()) {
            Some(seat) => self.command(Step::Propose(seat, Motion::Draw)),
            None => self.comment("(=)"),
        }
    }

    /// The action that a word means. A team's move needs no delegation written before it, so that
    /// is played here.
    fn action(&mut self, word: &str) -> Result<Action, Error> {
        if !self.session.setup().kind.is_chess() || word.starts_with(['@', '!']) {
            return word.parse();
        }
        self.play_on()?;
        if self.session.outcome().is_some() {
            return Err(IllegalAction::GameOver.text().into());
        }
        let action = self.dialect.read_move(self.session.game(), word)?;
        let piece = action.origin().and_then(|from| self.session.game().piece_at(from));
        self.actions.extend(piece.map(|piece| (action, piece.kind)));
        let first_step = self.session.game().first_step(action);
        if first_step != action {
            self.command(Step::Act(first_step))?;
        }
        Ok(action)
    }

    /// Goes on past an automatic draw, which players over the board often overlook.
    fn play_on(&mut self) -> Result<(), Error> {
        if self.session.setup().kind.is_chess() && self.session.game().is_drawn_automatically() {
            self.session.explore(Step::PlayOn).map_err(IllegalAction::text)?;
        }
        Ok(())
    }

    /// The entry that a variation's first move repeats only in order to go on from it.
    ///
    /// PGN has no other way to show what could follow the last move of the main line. Any other
    /// repeated move is an annotator's, and begins a variation of its own. So does one that has
    /// several answers nested in it, which would otherwise be written back side by side.
    fn repeated_move(&mut self, action: Action, lexer: &Lexer) -> Option<EntryId> {
        let [variation @ Variation { first_move: None, .. }] = &self.variations[..] else {
            return None;
        };
        let entry = *variation.replaced.last()?;
        let is_followed_at_once = || match lexer.clone().next() {
            Some(Token::Comment(text)) => commands::is_command(text),
            token => matches!(token, Some(Token::Word(..))),
        };
        let is_bare_repeat = self.session.record().step(entry) == Some(Step::Act(action))
            && self.preface.as_ref().is_none_or(String::is_empty)
            && variation.glyphs.is_empty()
            && is_followed_at_once()
            && !lexer.next_move_branches();
        let ends_line = || !lexer.outer_line_goes_on();
        (is_bare_repeat && *self.ends_line.entry(entry).or_insert_with(ends_line)).then_some(entry)
    }

    /// Plays an action as the entry that it repeats, or else as a new one.
    fn play(&mut self, action: Action, repeated: Option<EntryId>) -> Result<(), Error> {
        let step = Step::Act(action);
        if !step.is_move() {
            return self.command(step);
        }
        if repeated.and_then(|entry| self.session.follow(entry)).is_none() {
            let entry = self.session.branch(step).map_err(IllegalAction::text)?.entry;
            if let Some(variation) = self.variations.last_mut() {
                variation.first_move.get_or_insert(entry);
            }
        }
        self.end_step()
    }

    /// Plays a step other than a move. Variations share those that they have in common.
    fn command(&mut self, step: Step) -> Result<(), Error> {
        self.play_on()?;
        self.session.explore(step).map_err(IllegalAction::text)?;
        self.end_step()
    }

    fn end_step(&mut self) -> Result<(), Error> {
        self.closed = None;
        if let Some(preface) = self.preface.take() {
            let note = self.session.note_mut();
            append(&mut note.preface, &preface);
            if let Some(variation) = self.variations.last_mut() {
                note.glyphs.append(&mut variation.glyphs);
                note.commands.append(&mut variation.commands);
            }
        }
        self.count(1)
    }

    /// A text may repeat its steps without adding any, so there is a limit on the work too.
    fn count(&mut self, steps: usize) -> Result<(), Error> {
        self.taken += steps;
        if self.session.record().len() > Record::MAX_STEPS || self.taken > 4 * Record::MAX_STEPS {
            return Err(err!("record-too-long", max = Record::MAX_STEPS));
        }
        Ok(())
    }

    /// A variation replaces the last move, and the commands that led up to it.
    fn open(&mut self) -> Result<(), Error> {
        if self.variations.len() == MAX_NESTING {
            return Err(err!("pgn-too-deep", max = MAX_NESTING));
        }
        let played = self.session.played();
        let last_move = |turns: usize| played[..turns].iter().rposition(|turn| turn.step.is_move());
        let replaced = last_move(played.len())
            .filter(|_| self.preface.is_none())
            .ok_or_else(|| err!("pgn-variation-early"))?;
        let before = last_move(replaced).map_or(0, |index| index + 1);
        let replaced = played[before..].iter().map(|turn| turn.entry).collect();
        self.variations.push(Variation {
            before,
            replaced,
            first_move: None,
            glyphs: Vec::new(),
            commands: Vec::new(),
        });
        self.session.go_to(before);
        self.preface = Some(String::new());
        Ok(())
    }

    fn close(&mut self) -> Result<(), Error> {
        let Variation { before, replaced, first_move, glyphs, commands } =
            self.variations.pop().ok_or_else(|| err!("pgn-stray", sign = ')'))?;
        self.session.go_to(before);
        for &entry in &replaced {
            self.session.follow(entry).expect("the step was taken here before");
        }
        self.closed = first_move;
        // Brackets with no move in them, as in `(!)`, are a remark on the move before.
        self.session.note_mut().glyphs.extend(glyphs);
        self.session.note_mut().commands.extend(commands);
        append(&mut self.session.note_mut().comment, &self.preface.take().unwrap_or_default());
        self.count(replaced.len())
    }
}
