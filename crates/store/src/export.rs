//! Writing games for others: one to a file, many to one file, or many to a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use fangyuan_content::{Animation, Diagram, DiagramStyle};
use fangyuan_rules::{Error, Text, err, text};
use fangyuan_session::Session;

use crate::games::check_readable;
use crate::{FileSystem, file_stem, game_to_pgn, game_to_ron};

/// What a game can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A saved game.
    Ron,
    /// Portable Game Notation.
    Pgn,
    /// A diagram of the present position.
    Svg,
    /// The same, in pixels.
    Png,
    /// An animation of the line in view.
    Gif,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 5] = [Self::Ron, Self::Pgn, Self::Svg, Self::Png, Self::Gif];

    /// The format that a file's ending names.
    pub fn of_path(path: &Path) -> Result<Self, Error> {
        let ending = path.extension().unwrap_or_default();
        let format = Self::ALL.into_iter().find(|it| ending.eq_ignore_ascii_case(it.ending()));
        format.ok_or_else(|| err!("convert-ending", file = path.display().to_string()))
    }

    /// A file's ending, without the dot.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Pgn => "pgn",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    /// What a dialog calls it.
    pub fn name(self) -> Text {
        match self {
            Self::Ron => text!("form-ron"),
            Self::Pgn => text!("form-pgn"),
            Self::Svg => text!("form-svg"),
            Self::Png => text!("form-png"),
            Self::Gif => text!("form-gif"),
        }
    }

    /// Whether a [`DiagramStyle`] applies to it.
    pub fn is_picture(self) -> bool {
        !matches!(self, Self::Ron | Self::Pgn)
    }

    /// A file's contents. A saved game or PGN that could not be read again is refused.
    ///
    /// After each frame of an animation, `goes_on` gets the share that is done. If it returns
    /// `false`, the result is the error `export-cancelled`.
    pub fn encode(
        self,
        session: &Session,
        style: &DiagramStyle,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Result<Vec<u8>, Error> {
        let checked = |text| {
            let text = check_readable(text).map_err(|it| err!("export-unreadable", cause = it));
            text.map(String::into_bytes)
        };
        match self {
            Self::Ron => checked(game_to_ron(session)),
            Self::Pgn => checked(game_to_pgn(session)?),
            Self::Svg => Ok(Diagram::of_game(session, style)?.svg().into()),
            Self::Png => Diagram::of_game(session, style)?.png(),
            Self::Gif => {
                let mut animation = Animation::new(session, style)?;
                while let Some(share) = animation.draw_frame() {
                    if !goes_on(share) {
                        return Err(err!("export-cancelled"));
                    }
                }
                Ok(animation.finish())
            }
        }
    }
}

impl FileSystem {
    /// Writes games of any kinds as one PGN file.
    pub fn write_collection(
        self,
        path: &Path,
        games: impl IntoIterator<Item = Session>,
    ) -> Result<(), Error> {
        let texts: Result<Vec<_>, _> = games.into_iter().map(|game| game_to_pgn(&game)).collect();
        self.write_games(path, texts?.join("\n"))
    }
}

/// A folder that games are exported to, each to a new file. No file in it is ever replaced.
///
/// ```
/// use fangyuan_rules::{BySide, GameKind, Setup};
/// use fangyuan_store::{ExportFolder, FileSystem::Disk, Format};
///
/// let game = fangyuan_session::Session::new(Setup::new(GameKind::Shape), BySide::default())?;
/// let (place, pgn) = (tempfile::tempdir()?, Format::Pgn.encode(&game, &Default::default(), |_| true)?);
/// let mut folder = ExportFolder::new(Disk, place.path());
/// assert!(folder.add(&game, Format::Pgn, &pgn)?.ends_with("shape_game.pgn"));
/// assert!(folder.add(&game, Format::Pgn, &pgn)?.ends_with("shape_game-2.pgn"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExportFolder {
    files: FileSystem,
    path: PathBuf,
    /// The names in it, in small letters, since Windows and macOS ignore case.
    taken: HashSet<String>,
    /// The last number that was tried for each name.
    numbers: HashMap<String, usize>,
}

impl ExportFolder {
    /// The folder at `path`. If it is missing, it is created with its first file.
    pub fn new(files: FileSystem, path: &Path) -> Self {
        let name = |file: PathBuf| Some(file.file_name()?.to_string_lossy().to_lowercase());
        let taken = files.list(path).into_iter().filter_map(name).collect();
        Self { files, path: path.to_owned(), taken, numbers: HashMap::new() }
    }

    /// Writes a game's file under its [`file_stem`], with a number if that is taken.
    pub fn add(
        &mut self,
        session: &Session,
        format: Format,
        contents: &[u8],
    ) -> Result<PathBuf, Error> {
        let (stem, ending) = (file_stem(session), format.ending());
        let number = self.numbers.entry(format!("{stem}.{ending}")).or_default();
        loop {
            *number += 1;
            let suffix = if *number == 1 { String::new() } else { format!("-{number}") };
            let name = format!("{stem}{suffix}.{ending}");
            let path = self.path.join(&name);
            if self.taken.insert(name.to_lowercase()) && self.files.write_new(&path, contents)? {
                return Ok(path);
            }
        }
    }
}
