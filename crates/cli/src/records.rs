//! `read` and `convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use fangyuan_content::Texts;
use fangyuan_rules::{Error, Text, err, text};
use fangyuan_session::Session;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Encoding, ExportFolder, Format, Games, game_kind, game_to_pgn};

use crate::args::parsed;
use crate::commands::Failure;
use crate::picture::Picture;
use crate::{json, tell};

#[derive(Args)]
pub struct Input {
    /// A saved game, a PGN file, a position on each line, or AbstractPlay's JSON
    file: PathBuf,
    /// The file's encoding, such as utf-8, gbk or windows-1252. It is guessed unless it is Unicode
    #[arg(long, value_name = "NAME", value_parser = parsed::<Encoding>)]
    encoding: Option<Encoding>,
    /// The file of a Fangqi variant that a PGN names and does not define
    #[arg(long, value_name = "FILE")]
    variant: Vec<String>,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// A file, whose ending chooses the form; or with --each, a folder
    out: PathBuf,
    /// Which of the file's games to write, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Write each game to a new file of this form: ron, pgn, svg, png or gif
    #[arg(long, value_name = "ENDING", value_parser = format, conflicts_with = "game")]
    each: Option<Format>,
    #[command(flatten)]
    picture: Picture,
}

fn format(ending: &str) -> Result<Format, String> {
    Format::of_path(format!("OUT.{}", ending.trim_start_matches('.')).as_ref())
        .map_err(|_| Texts::system().say(&text!("not-a-form", text = ending)))
}

impl Input {
    /// Opens the file, and prints a notice if its encoding was guessed.
    fn games(&self) -> Result<Games, Error> {
        let variants: Result<Vec<_>, _> = self.variant.iter().map(|it| game_kind(it)).collect();
        let games = Disk.read_games(&self.file, self.encoding)?.with_variants(variants?);
        if let Some(notice) = games.notice() {
            tell(&text!("encoding-flag", notice = notice));
        }
        Ok(games)
    }
}

pub fn read(input: &Input, out: &mut impl Write) -> Result<(), Failure> {
    each_game(input.games()?, |session, _| Ok(writeln!(out, "{}", json::saved_game(&session))?))
}

impl Convert {
    pub fn run(&self) -> Result<(), Error> {
        let format = self.each.map_or_else(|| Format::of_path(&self.out), Ok)?;
        if !format.is_picture() && self.picture != Picture::default() {
            return Err(err!("convert-no-picture"));
        }
        let games = self.input.games()?;
        if self.each.is_some() {
            self.write_folder(games, format)
        } else {
            self.write_file(games, format)
        }
    }

    fn write_file(&self, games: Games, format: Format) -> Result<(), Error> {
        let Self { input, out, game: number, .. } = self;
        let file = input.file.display().to_string();
        let is_in_place = out
            .canonicalize()
            .is_ok_and(|out| input.file.canonicalize().is_ok_and(|file| file == out));
        if is_in_place && games.notice().is_some() {
            return Err(err!("convert-in-place-encoding", file = file));
        }
        if format == Format::Pgn && number.is_none() {
            return convert_all(games, out, is_in_place.then_some(&file));
        }
        let (found, total) = nth_game(games, number.unwrap_or(1));
        let found = found.filter(|_| number.is_some() || total == 1);
        let (game, notices) =
            found.ok_or_else(|| err!("convert-which", file = &*file, total = total))?;
        notices.iter().for_each(tell);
        let mut session = game?;
        if is_in_place && total > 1 {
            return Err(err!("convert-in-place-games", file = file));
        }
        if is_in_place && !notices.is_empty() {
            return Err(err!("convert-in-place-notice", file = file));
        }
        session.go_to_end();
        let contents = self.encode(&mut session, format);
        let file = out.display().to_string();
        Disk.write(out, contents.map_err(|cause| err!("file-fault", file = file, cause = cause))?)
    }

    /// Prints the path of each new file. A game that cannot be written does not stop the others.
    fn write_folder(&self, games: Games, format: Format) -> Result<(), Error> {
        let (mut folder, mut total, mut skipped) =
            (ExportFolder::new(Disk, &self.out), 0_usize, 0_usize);
        for (game, notices) in with_notices(games) {
            total += 1;
            notices.iter().for_each(tell);
            let encoded = game.and_then(|mut session| {
                session.go_to_end();
                let contents = self.encode(&mut session, format);
                Ok((
                    contents.map_err(|cause| err!("game-fault", number = total, cause = cause))?,
                    session,
                ))
            });
            match encoded {
                // The files are what was asked for, so a closed pipe does not stop them.
                Ok((contents, session)) => {
                    let path = folder.add(&session, format, &contents)?;
                    writeln!(std::io::stdout(), "{}", path.display()).ok();
                }
                Err(error) => {
                    skipped += 1;
                    tell(error.text());
                }
            }
        }
        verdict(skipped, total)
    }

    fn encode(&self, session: &mut Session, format: Format) -> Result<Vec<u8>, Error> {
        self.picture.cut(session)?;
        let style = self.picture.style();
        if matches!(format, Format::Png | Format::Gif) {
            let missing = style.missing_characters(session);
            if !missing.is_empty() {
                tell(&text!("diagram-missing", characters = missing));
            }
        }
        format.encode(session, &style, |_| true)
    }
}

/// `in_place` is the source's name, if that is the file to write.
fn convert_all(games: Games, out: &Path, in_place: Option<&str>) -> Result<(), Error> {
    let (mut texts, mut is_changed) = (Vec::new(), false);
    let verdict = each_game(games, |session, has_notice| {
        is_changed |= has_notice;
        game_to_pgn(&session).map(|text| texts.push(text))
    });
    if let Some(file) = in_place.filter(|_| is_changed) {
        return Err(err!("convert-in-place-notice", file = file));
    }
    // Writing a file over itself would lose the games that were skipped.
    if !texts.is_empty() && (verdict.is_ok() || in_place.is_none()) {
        Disk.write_games(out, texts.join("\n"))?;
    }
    verdict
}

/// A game, with what the user should be told of it.
type Noticed = (Result<Session, Error>, Vec<Text>);

fn with_notices(mut games: Games) -> impl Iterator<Item = Noticed> {
    std::iter::from_fn(move || Some((games.next()?, games.take_notices())))
}

/// The game of this number, counted from 1, and how many games there are.
fn nth_game(games: Games, number: usize) -> (Option<Noticed>, usize) {
    (1..).zip(with_notices(games)).fold((None, 0), |(found, _), (count, game)| {
        (if count == number { Some(game) } else { found }, count)
    })
}

/// Visits each game at its end, with whether it had a notice. Bad games are reported and skipped.
fn each_game<E: From<Error>>(
    games: Games,
    mut visit: impl FnMut(Session, bool) -> Result<(), E>,
) -> Result<(), E> {
    let (mut games, mut total, mut skipped) = (with_notices(games).peekable(), 0_usize, 0_usize);
    while let Some((game, notices)) = games.next() {
        total += 1;
        match game {
            Ok(mut session) => {
                session.go_to_end();
                session.game().repairs().iter().chain(&notices).for_each(tell);
                visit(session, !notices.is_empty())?;
            }
            Err(error) if total == 1 && games.peek().is_none() => return Err(error.into()),
            Err(error) => {
                skipped += 1;
                tell(error.text());
            }
        }
    }
    Ok(verdict(skipped, total)?)
}

fn verdict(skipped: usize, total: usize) -> Result<(), Error> {
    if skipped == 0 { Ok(()) } else { Err(err!("games-skipped", skipped = skipped, total = total)) }
}
