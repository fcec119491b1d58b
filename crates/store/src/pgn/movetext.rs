//! Playing a game's moves, variations and comments into a session.

use fangyuan_rules::{Fault, Refusal, Side, fault};
use fangyuan_session::{Record, Session, Step};

use super::commands::{self, Command};
use super::lexer::Token;
use super::{MAX_NESTING, is_move, move_number, tags};

pub(super) struct Movetext {
    session: Session,
    /// For each open variation: the turns before it, and the steps that it stands in for.
    forks: Vec<(usize, Vec<Step>)>,
    /// The comment of a variation that has no step yet.
    preface: Option<String>,
    /// The steps taken so far, those of repeated moves included.
    taken: usize,
}

pub(super) fn append(comment: &mut String, more: &str) {
    let more = commands::unescape(more);
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    *comment += &more;
}

impl Movetext {
    pub fn new(session: Session) -> Self {
        Self { session, forks: Vec::new(), preface: None, taken: 0 }
    }

    pub fn take(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Word(word, glyph) => {
                self.act(&word).map_err(|cause| {
                    fault!(
                        "pgn-move",
                        number = move_number(&self.session),
                        text = &*word,
                        cause = cause
                    )
                })?;
                self.session.note_mut().glyphs.extend(glyph);
            }
            Token::Glyph(glyph) => self.session.note_mut().glyphs.push(glyph),
            Token::Comment(text) => match (commands::read(text).transpose()?, &mut self.preface) {
                (Some(Command::Step(step)), _) => self.step(step)?,
                (Some(Command::Intended(action)), _) => {
                    self.session.note_mut().intended = Some(action)
                }
                (None, Some(preface)) => append(preface, text),
                (None, None) => append(&mut self.session.note_mut().comment, text),
            },
            Token::Open => self.open()?,
            Token::Close => self.close()?,
            Token::Fault(fault) => return Err(fault),
            Token::Tag(..) | Token::End(_) => unreachable!("these end the movetext"),
        }
        Ok(())
    }

    /// Ends the main line here, with the result that the text gives.
    pub fn finish(mut self, result: Option<Option<Side>>) -> Result<Session, Fault> {
        if !self.forks.is_empty() {
            return Err(fault!("pgn-variation-open"));
        }
        match (result, self.session.outcome()) {
            (Some(winner), None) => self.step(Step::Recorded(winner))?,
            (Some(winner), Some(outcome)) if winner != outcome.winner => {
                return Err(fault!("pgn-result-wrong", result = tags::result(&self.session)));
            }
            _ => {}
        }
        self.session.end_here();
        Ok(self.session)
    }

    /// A team's move needs no delegation written before it.
    fn act(&mut self, word: &str) -> Result<(), Fault> {
        let game = self.session.game();
        if !self.session.setup().kind.is_chess() || word.starts_with(['@', '!']) {
            return self.step(Step::Act(word.parse()?));
        }
        if self.session.outcome().is_some() {
            return Err(Refusal::GameOver.message().into());
        }
        let action = game.read_move(word)?;
        if game.first_step(action) != action {
            self.step(Step::Act(game.first_step(action)))?;
        }
        self.step(Step::Act(action))
    }

    fn step(&mut self, step: Step) -> Result<(), Fault> {
        self.retake(step)?;
        if let Some(preface) = self.preface.take() {
            append(&mut self.session.note_mut().preface, &preface);
        }
        Ok(())
    }

    fn retake(&mut self, step: Step) -> Result<(), Fault> {
        self.taken += 1;
        // A text may repeat its moves without adding any, so there is a limit on the work too.
        self.session.explore(step).map_err(|why| why.message())?;
        if self.session.record().len() > Record::MAX_STEPS || self.taken > 4 * Record::MAX_STEPS {
            return Err(fault!("record-too-long", max = Record::MAX_STEPS));
        }
        Ok(())
    }

    /// A variation stands in for the last move, and the commands that led up to it.
    fn open(&mut self) -> Result<(), Fault> {
        if self.forks.len() == MAX_NESTING {
            return Err(fault!("pgn-too-deep", max = MAX_NESTING));
        }
        let played = self.session.played();
        let last_move = |turns: usize| played[..turns].iter().rposition(|turn| is_move(turn.step));
        let replaced = last_move(played.len())
            .filter(|_| self.preface.is_none())
            .ok_or_else(|| fault!("pgn-variation-early"))?;
        let before = last_move(replaced).map_or(0, |index| index + 1);
        self.forks.push((before, played[before..].iter().map(|turn| turn.step).collect()));
        self.session.go_to(before);
        self.preface = Some(String::new());
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let (before, steps) = self.forks.pop().ok_or_else(|| fault!("pgn-stray", sign = ')'))?;
        self.session.go_to(before);
        steps.into_iter().try_for_each(|step| self.retake(step))?;
        append(&mut self.session.note_mut().comment, &self.preface.take().unwrap_or_default());
        Ok(())
    }
}
