//! Reading the games in a file or a pasted text, whatever its format, and exporting them.

use std::path::{Path, PathBuf};

use fangyuan_rules::{Error, GameKind, Setup, Text, err};
use fangyuan_session::Session;

use crate::encoding::{self, Decoding, Encoding};
use crate::file_system::{check_size, in_file, is_ron};
use crate::{FileSystem, abstract_play, epd, pgn, position_line, saved_game};

/// The games of a saved game, a PGN file, a move list, a list of positions or AbstractPlay's records,
/// read one at a time. A game that is refused does not stop the others.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("club.pgn");
/// std::fs::write(&path, "1. e4 e5 *\n\n1. e5 *\n\n1. d4 *")?;
/// let games = fangyuan_store::FileSystem::Disk.read_games(&path, None)?;
/// let lengths: Vec<_> = games.map(|game| Some(game.ok()?.played().len())).collect();
/// assert_eq!(lengths, [Some(2), None, Some(1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Games {
    path: Option<PathBuf>,
    text: String,
    decoding: Decoding,
    syntax: Syntax,
    /// The game that a bare move list belongs to.
    context: Option<Setup>,
    /// Where the next game begins. It is `None` after the last.
    location: Option<pgn::Location>,
    reader: pgn::Reader,
}

#[derive(PartialEq, Eq)]
enum Syntax {
    AbstractPlay,
    /// A position on each line, as in an EPD file.
    Positions,
    /// PGN, or else a saved game.
    Other,
}

/// What a text on the clipboard turned out to be.
pub enum Pasted {
    /// A position, as a game that starts from it.
    Position(Box<Session>),
    /// One game or more.
    Games(Box<Games>),
}

impl FileSystem {
    /// Opens a file of games, in the encoding that the user has chosen, if any. The format is
    /// detected from the contents.
    pub fn read_games(self, path: &Path, encoding: Option<Encoding>) -> Result<Games, Error> {
        let (text, decoding) = self.read_text(path, encoding)?;
        Ok(Games { path: Some(path.to_owned()), decoding, ..Games::new(text, None) })
    }

    /// Writes a saved game or PGN, once it has made sure that the text can be read again.
    pub fn write_games(self, path: &Path, text: String) -> Result<(), Error> {
        let text = check_readable(text).map_err(|cause| {
            err!("file-unreadable", file = path.display().to_string(), cause = cause)
        })?;
        self.write(path, text)
    }
}

/// Gives a text back if every game in it can be read.
pub(crate) fn check_readable(text: String) -> Result<String, Error> {
    check_size(text.len() as u64)?;
    let mut games = Games::new(text, None);
    games.try_for_each(|game| game.map(drop)).map(|()| games.text)
}

/// Reads a position, a move list, PGN or a saved game. A position or a bare move list does not
/// name its game: it is read as `context`, and a position that does not fit that, as any other.
pub fn paste(text: &str, context: &Setup) -> Result<Pasted, Error> {
    let text = encoding::normalize_whitespace(text);
    // One position may have been wrapped onto several lines.
    if text.trim().contains('\n')
        && position_line::find(text.trim_start()).is_some()
        && let Ok(session) = position_line::start_at(&text, Some(context))
    {
        return Ok(Pasted::Position(Box::new(session)));
    }
    let games = Games::new(text, Some(context.clone()));
    let has_positions = games.syntax == Syntax::Positions;
    match has_positions.then(|| epd::read(&games.text, pgn::Location::START, Some(context))) {
        Some((only, None)) => only.map(|session| Pasted::Position(Box::new(session))),
        _ => Ok(Pasted::Games(Box::new(games))),
    }
}

impl Games {
    fn new(text: String, context: Option<Setup>) -> Self {
        let syntax = match &text {
            text if abstract_play::is_records(text) => Syntax::AbstractPlay,
            text if epd::is_list(text) => Syntax::Positions,
            _ => Syntax::Other,
        };
        let mut reader = pgn::Reader::default();
        reader.variants.extend(context.as_ref().map(|setup| setup.kind.clone()));
        Self {
            path: None,
            text,
            decoding: Decoding::NONE,
            syntax,
            context,
            location: Some(pgn::Location::START),
            reader,
        }
    }

    /// Lets a `Variant` tag name these games too, where the text does not define them.
    #[must_use]
    pub fn with_variants(mut self, variants: impl IntoIterator<Item = GameKind>) -> Self {
        self.reader.variants.extend(variants);
        self
    }

    /// The encoding in which the file was read.
    pub fn encoding(&self) -> Encoding {
        self.decoding.encoding
    }

    /// What to tell the user if the encoding was guessed, or does not fit every byte. The words may
    /// then differ from the file's, so nothing made from them should replace it.
    pub fn notice(&self) -> Option<Text> {
        self.decoding.notice(self.path.as_deref()?)
    }

    /// What to tell the user of the games that have been read since the last call: that their piece
    /// letters were another language's, say, or that one stops at a null move. Such a game is not
    /// written back as it was, so it should not replace its file either.
    pub fn take_notices(&mut self) -> Vec<Text> {
        let notices = std::mem::take(&mut self.reader.notices).into_iter();
        notices.map(|notice| self.named(notice).text().clone()).collect()
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.location.map_or(1.0, |location| location.offset as f32 / self.text.len().max(1) as f32)
    }

    fn named(&self, error: Error) -> Error {
        if let Some(path) = &self.path { in_file(path, error) } else { error }
    }

    fn is_ron(&self) -> bool {
        let start = self.text.trim_start();
        self.path.as_deref().is_some_and(is_ron)
            || ["(", "//", "/*"].iter().any(|mark| start.starts_with(mark))
                && start.contains("format:")
    }
}

impl Iterator for Games {
    type Item = Result<Session, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let location = self.location.take()?;
        let game = if location == pgn::Location::START && self.text.trim().is_empty() {
            Err(err!("file-empty"))
        } else if location == pgn::Location::START && self.is_ron() {
            saved_game::from_ron(&self.text)
        } else {
            let (game, next) = match self.syntax {
                Syntax::AbstractPlay => abstract_play::read(&self.text, location),
                Syntax::Positions => epd::read(&self.text, location, self.context.as_ref()),
                Syntax::Other => self.reader.read(&self.text, location, self.context.as_ref()),
            };
            self.location = next;
            game
        };
        Some(game.map_err(|error| self.named(error)))
    }
}
