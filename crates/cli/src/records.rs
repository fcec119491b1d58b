//! `read` and `convert`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use fangyuan_content::{Diagram, Texts};
use fangyuan_rules::{Fault, fault, message};
use fangyuan_session::Session;
use fangyuan_store::{Encoding, Games, game_to_pgn, game_to_ron, write_file, write_games};

use crate::commands::Failure;
use crate::{json, tell};

#[derive(Args)]
pub struct Input {
    /// A saved game, a PGN file, or a position on each line
    file: PathBuf,
    /// The file's encoding, such as utf-8, gbk or windows-1252. It is guessed unless it is Unicode
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
}

fn encoding(label: &str) -> Result<Encoding, String> {
    label.parse().map_err(|fault: Fault| Texts::system().say(fault.message()))
}

impl Input {
    /// Opens the file, and tells its encoding if that is in doubt.
    fn games(&self) -> Result<Games, Fault> {
        let games = fangyuan_store::read_games_as(&self.file, self.encoding)?;
        if let Some(notice) = games.notice() {
            tell(&message!("encoding-flag", notice = notice));
        }
        Ok(games)
    }
}

pub fn read(input: &Input, out: &mut impl Write) -> Result<(), Failure> {
    each_game(input.games()?, |session| Ok(writeln!(out, "{}", json::saved_game(&session))?))
}

pub fn convert(input: &Input, out: &Path, number: Option<usize>) -> Result<(), Fault> {
    let ending = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["pgn", "ron", "svg", "png"].contains(&&*ending) {
        return Err(fault!("convert-ending", file = out.display().to_string()));
    }
    let (games, file) = (input.games()?, input.file.display().to_string());
    let is_in_place =
        out.canonicalize().is_ok_and(|out| input.file.canonicalize().is_ok_and(|file| file == out));
    if is_in_place && games.notice().is_some() {
        return Err(fault!("convert-in-place-encoding", file = file));
    }
    if ending == "pgn" && number.is_none() {
        return convert_all(games, out, is_in_place);
    }
    let (found, total) = nth_game(games, number.unwrap_or(1));
    let found = found.filter(|_| number.is_some() || total == 1);
    let mut session =
        found.ok_or_else(|| fault!("convert-which", file = &*file, total = total))??;
    if is_in_place && total > 1 {
        return Err(fault!("convert-in-place-games", file = file));
    }
    session.go_to_end();
    let diagram = || Diagram::new(session.game(), &session.details().title, &[]);
    match &*ending {
        "pgn" => write_games(out, game_to_pgn(&session)?),
        "ron" => write_games(out, game_to_ron(&session)),
        "svg" => write_file(out, diagram().svg()),
        _ => write_file(out, diagram().png()?),
    }
}

fn convert_all(games: Games, out: &Path, is_in_place: bool) -> Result<(), Fault> {
    let mut texts = Vec::new();
    let verdict = each_game(games, |session| game_to_pgn(&session).map(|text| texts.push(text)));
    // Writing a file over itself would lose the games that were skipped.
    if !texts.is_empty() && (verdict.is_ok() || !is_in_place) {
        write_games(out, texts.join("\n"))?;
    }
    verdict
}

/// The game of this number, counted from 1, and how many games there are.
fn nth_game(games: Games, number: usize) -> (Option<Result<Session, Fault>>, usize) {
    (1..).zip(games).fold((None, 0), |(found, _), (count, game)| {
        (if count == number { Some(game) } else { found }, count)
    })
}

/// Visits each game at the end of its main line. Those that are refused are told, and counted.
fn each_game<E: From<Fault>>(
    games: Games,
    mut visit: impl FnMut(Session) -> Result<(), E>,
) -> Result<(), E> {
    let (mut games, mut total, mut skipped) = (games.peekable(), 0_usize, 0_usize);
    while let Some(game) = games.next() {
        total += 1;
        match game {
            Ok(mut session) => {
                session.go_to_end();
                session.game().repairs().iter().for_each(tell);
                visit(session)?;
            }
            Err(fault) if total == 1 && games.peek().is_none() => return Err(fault.into()),
            Err(fault) => {
                skipped += 1;
                tell(fault.message());
            }
        }
    }
    if skipped == 0 {
        Ok(())
    } else {
        Err(fault!("games-skipped", skipped = skipped, total = total).into())
    }
}
