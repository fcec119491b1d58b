//! Reading one game after another, each in the dialect that fits it.

use fangyuan_rules::{Error, GameKind, Setup, text};
use fangyuan_session::Session;

use super::dialect::Dialect;
use super::game::{self, Reading};
use super::lexer::Location;
use crate::file_system::at_line;

/// How many house variants are remembered, which keeps the search among them short.
const MAX_VARIANTS: usize = 256;

/// The state that carries over from one game of a text to the next.
#[derive(Default)]
pub(crate) struct Reader {
    /// The last language other than English that a game was in.
    language: Option<Dialect>,
    /// The house variants that a tag may name. Those that the text has defined come first.
    pub variants: Vec<GameKind>,
    /// The notices that the caller has not taken yet.
    pub notices: Vec<Error>,
}

impl Reader {
    /// The game at `location`, and where the next begins.
    pub fn read(
        &mut self,
        text: &str,
        location: Location,
        context: Option<&Setup>,
    ) -> (Result<Session, Error>, Option<Location>) {
        let read = |dialect| game::read(text, location, context, &self.variants, dialect);
        let english = read(Dialect::English);
        let next = english.next;
        let own_text = &text[location.offset..next.map_or(text.len(), |next| next.offset)];
        let others = self.other_dialects(&english, own_text).into_iter().map(read);
        let game = choose(english, others).and_then(|reading| {
            let session = reading.game?;
            if let Dialect::Foreign(_) = reading.dialect {
                self.language = Some(reading.dialect);
                let cause = text!("pgn-letters", how = reading.dialect.name());
                let line = reading.log.words.first().map_or(location.line, |&(line, _)| line);
                self.notices.push(at_line(line, cause));
            }
            self.notices.extend(reading.log.notices);
            let kind = &session.setup().kind;
            if kind.house_variant().is_some() {
                self.variants.retain(|other| other != kind);
                self.variants.insert(0, kind.clone());
                self.variants.truncate(MAX_VARIANTS);
            }
            Ok(session)
        });
        (game, next)
    }

    /// The dialects that are worth trying, the likeliest first.
    ///
    /// A game that is legal in standard English is taken as English, although `Rd1` could be a
    /// French king's move, unless an earlier game was in another language.
    fn other_dialects(&self, english: &Reading, text: &str) -> Vec<Dialect> {
        if !english.log.is_chess {
            return Vec::new();
        }
        let words = english.log.words.iter().map(|(_, word)| &**word);
        let is_doubtful = english.game.is_err()
            || self.language.is_some()
            || words.clone().any(Dialect::is_doubtful);
        let mut dialects: Vec<_> =
            is_doubtful.then(|| Dialect::foreign(words)).into_iter().flatten().collect();
        dialects.sort_by_key(|&dialect| Some(dialect) != self.language);
        if text.contains(" N ") || text.contains("\nN ") {
            dialects.push(Dialect::Novelties);
        }
        dialects
    }
}

/// The first legal reading, if all the legal ones agree. If none is legal, the one that got furthest.
fn choose(first: Reading, others: impl Iterator<Item = Reading>) -> Result<Reading, Error> {
    let mut best = first;
    for other in others {
        match (best.game.is_ok(), other.game.is_ok()) {
            (true, true) => agree(&best, &other)?,
            (false, true) => best = other,
            (false, false) if other.log.actions.len() > best.log.actions.len() => best = other,
            (_, false) => {}
        }
    }
    Ok(best)
}

fn agree(one: &Reading, other: &Reading) -> Result<(), Error> {
    let mut moves = one.log.words.iter().zip(one.log.actions.iter().zip(&other.log.actions));
    let Some(((line, word), (&ours, &theirs))) = moves.find(|(_, (ours, theirs))| ours != theirs)
    else {
        return Ok(());
    };
    let cause = text!(
        "pgn-ambiguous",
        text = &**word,
        one = ours.0,
        one_piece = ours.1,
        one_how = one.dialect.name(),
        other = theirs.0,
        other_piece = theirs.1,
        other_how = other.dialect.name(),
    );
    Err(at_line(*line, cause))
}
