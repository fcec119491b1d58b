//! Taking in a file or a text, whatever its form.

use std::path::{Path, PathBuf};

use fangyuan_rules::{BySide, Fault, GameKind, Setup, fault};
use fangyuan_session::Session;

use crate::{file, pgn, saved_game};

/// The games of a saved game, a PGN file or a move list, read one at a time. A game that is
/// refused does not stop the others.
pub struct Games {
    path: Option<PathBuf>,
    text: String,
    /// The game that a bare move list belongs to.
    context: Option<Setup>,
    /// There is none after the last game.
    place: Option<pgn::Place>,
}

/// What a text on the clipboard turned out to be.
#[non_exhaustive]
pub enum Pasted {
    /// A position, as a game that starts from it.
    Position(Box<Session>),
    /// One game or more.
    Games(Box<Games>),
}

/// Opens a file of games. Its contents tell its form, not its name.
pub fn read_games(path: &Path) -> Result<Games, Fault> {
    Ok(Games { path: Some(path.to_owned()), ..Games::of(file::text(path)?, None) })
}

/// Reads a position, a move list, PGN or a saved game. A position or a bare move list does not
/// name its game: it is taken for one of `context`, and a position failing that, for any other.
pub fn paste(text: &str, context: &Setup) -> Result<Pasted, Fault> {
    let text = file::tidy(text);
    let first = text.split_whitespace().next().unwrap_or_default();
    if first.matches('/').count() < 2 || first.contains(['(', '[', '{']) || first.starts_with('/') {
        return Ok(Pasted::Games(Box::new(Games::of(text, Some(context.clone())))));
    }
    let start = |setup: Setup| Session::new(setup.starting_at(text.trim()), BySide::default());
    let mut others =
        [pgn::plain_chess()].into_iter().chain(GameKind::built_in().into_iter().map(Setup::new));
    let session = start(context.clone())
        .or_else(|fault| others.find_map(|setup| start(setup).ok()).ok_or(fault));
    session.map(|session| Pasted::Position(Box::new(session)))
}

impl Games {
    fn of(text: String, context: Option<Setup>) -> Self {
        Self { path: None, text, context, place: Some(pgn::Place::START) }
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.place.map_or(1.0, |place| place.offset as f32 / self.text.len().max(1) as f32)
    }

    fn is_ron(&self) -> bool {
        let start = self.text.trim_start();
        let has_ending = self
            .path
            .as_deref()
            .and_then(Path::extension)
            .is_some_and(|end| end.eq_ignore_ascii_case("ron"));
        has_ending
            || ["(", "//", "/*"].iter().any(|mark| start.starts_with(mark))
                && start.contains("format:")
    }
}

impl Iterator for Games {
    type Item = Result<Session, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let place = self.place.take()?;
        let game = if place == pgn::Place::START && self.text.trim().is_empty() {
            Err(fault!("file-empty"))
        } else if place == pgn::Place::START && self.is_ron() {
            saved_game::from_ron(&self.text)
        } else {
            let (game, next) = pgn::read(&self.text, place, self.context.as_ref());
            self.place = next;
            game
        };
        Some(game.map_err(|fault| {
            self.path.as_ref().map_or(fault.clone(), |path| file::in_file(path, fault))
        }))
    }
}
