//! Reading one game after another, each in the dialect that fits it.

use fangyuan_rules::{Error, Setup, Text, err, text};
use fangyuan_session::Session;

use super::dialect::Dialect;
use super::game::{self, Reading};
use super::lexer::Location;

/// What the games of a text have in common.
#[derive(Default)]
pub(crate) struct Reader {
    /// The last language other than English that a game was in.
    language: Option<Dialect>,
    /// What the user has yet to be told of the games so far.
    pub notices: Vec<Text>,
}

impl Reader {
    /// The game at `place`, and the place of the next if there is one.
    pub fn read(
        &mut self,
        text: &str,
        place: Location,
        context: Option<&Setup>,
    ) -> (Result<Session, Error>, Option<Location>) {
        let read = |dialect| game::read(text, place, context, dialect);
        let english = read(Dialect::English);
        let next = english.next;
        let own_text = &text[place.offset..next.map_or(text.len(), |next| next.offset)];
        let others = self.other_dialects(&english, own_text).into_iter().map(read);
        let game = choose(english, others).and_then(|reading| {
            let session = reading.game?;
            if let Dialect::Foreign(_) = reading.dialect {
                self.language = Some(reading.dialect);
                let cause = text!("pgn-letters", how = reading.dialect.name());
                let line = reading.words.first().map_or(place.line, |&(line, _)| line);
                self.notices.push(text!("file-syntax", line = line, cause = cause));
            }
            self.notices.extend(reading.notices);
            Ok(session)
        });
        (game, next)
    }

    /// The dialects that are worth trying, the likeliest first.
    ///
    /// A game that is sound in standard English is that, although `Rd1` could be a French king's
    /// move. Only an earlier game in another language casts doubt on it.
    fn other_dialects(&self, english: &Reading, text: &str) -> Vec<Dialect> {
        if !english.is_chess {
            return Vec::new();
        }
        let words = english.words.iter().map(|(_, word)| &**word);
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

/// The first sound reading, if all the sound ones agree. If none is sound, the one that got furthest.
fn choose(first: Reading, others: impl Iterator<Item = Reading>) -> Result<Reading, Error> {
    let mut best = first;
    for other in others {
        match (best.game.is_ok(), other.game.is_ok()) {
            (true, true) => agree(&best, &other)?,
            (false, true) => best = other,
            (false, false) if other.actions.len() > best.actions.len() => best = other,
            (_, false) => {}
        }
    }
    Ok(best)
}

fn agree(one: &Reading, other: &Reading) -> Result<(), Error> {
    let mut moves = one.words.iter().zip(one.actions.iter().zip(&other.actions));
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
    Err(err!("file-syntax", line = *line, cause = cause))
}
