//! `read` and `convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use fangyuan_content::Diagram;
use fangyuan_rules::{Error, Text, err, text};
use fangyuan_session::Session;
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Encoding, Games, game_to_pgn, game_to_ron};

use crate::args::parsed;
use crate::commands::Failure;
use crate::{json, tell};

#[derive(Args)]
pub struct Input {
    /// A saved game, a PGN file, or a position on each line
    file: PathBuf,
    /// The file's encoding, such as utf-8, gbk or windows-1252. It is guessed unless it is Unicode
    #[arg(long, value_name = "NAME", value_parser = parsed::<Encoding>)]
    encoding: Option<Encoding>,
}

impl Input {
    /// Opens the file, and prints a notice if its encoding was guessed.
    fn games(&self) -> Result<Games, Error> {
        let games = Disk.read_games(&self.file, self.encoding)?;
        if let Some(notice) = games.notice() {
            tell(&text!("encoding-flag", notice = notice));
        }
        Ok(games)
    }
}

pub fn read(input: &Input, out: &mut impl Write) -> Result<(), Failure> {
    each_game(input.games()?, |session, _| Ok(writeln!(out, "{}", json::saved_game(&session))?))
}

pub fn convert(input: &Input, out: &Path, number: Option<usize>) -> Result<(), Error> {
    let ending = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["pgn", "ron", "svg", "png"].contains(&&*ending) {
        return Err(err!("convert-ending", file = out.display().to_string()));
    }
    let (games, file) = (input.games()?, input.file.display().to_string());
    let is_in_place =
        out.canonicalize().is_ok_and(|out| input.file.canonicalize().is_ok_and(|file| file == out));
    if is_in_place && games.notice().is_some() {
        return Err(err!("convert-in-place-encoding", file = file));
    }
    if ending == "pgn" && number.is_none() {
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
    let diagram = || Diagram::new(session.game(), &session.details().title, &[]);
    match &*ending {
        "pgn" => Disk.write_games(out, game_to_pgn(&session)?),
        "ron" => Disk.write_games(out, game_to_ron(&session)),
        "svg" => Disk.write(out, diagram().svg()),
        _ => Disk.write(out, diagram().png()?),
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
    if skipped == 0 {
        Ok(())
    } else {
        Err(err!("games-skipped", skipped = skipped, total = total).into())
    }
}
