//! `read` and `convert`.

use std::io::Write;
use std::path::Path;

use fangyuan_content::Diagram;
use fangyuan_rules::{Fault, fault};
use fangyuan_session::Session;

use crate::commands::Failure;
use crate::{json, tell};

pub fn read(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    each_game(file, |session| Ok(writeln!(out, "{}", json::saved_game(&session))?))
}

pub fn convert(file: &Path, out: &Path, number: Option<usize>) -> Result<(), Fault> {
    let ending = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let diagram = |session: Session| Diagram::new(session.game(), &session.details().title, &[]);
    let contents = match &*ending {
        "pgn" if number.is_none() => return convert_all(file, out),
        "pgn" => fangyuan_store::game_to_pgn(&one_game(file, number)?)?.into_bytes(),
        "ron" => fangyuan_store::game_to_ron(&one_game(file, number)?).into_bytes(),
        "svg" => diagram(one_game(file, number)?).svg().into(),
        "png" => diagram(one_game(file, number)?).png()?,
        _ => return Err(fault!("convert-ending", file = out.display().to_string())),
    };
    fangyuan_store::write_file(out, contents)
}

fn convert_all(file: &Path, out: &Path) -> Result<(), Fault> {
    let mut games = Vec::new();
    let verdict = each_game(file, |session| {
        fangyuan_store::game_to_pgn(&session).map(|text| games.push(text))
    });
    // Writing a file over itself would lose the games that were skipped.
    let is_in_place = file.canonicalize().ok() == out.canonicalize().ok();
    if !games.is_empty() && (verdict.is_ok() || !is_in_place) {
        fangyuan_store::write_file(out, games.join("\n"))?;
    }
    verdict
}

fn one_game(file: &Path, number: Option<usize>) -> Result<Session, Fault> {
    let (mut found, mut total) = (None, 0_usize);
    for game in fangyuan_store::read_games(file)? {
        total += 1;
        found = if total == number.unwrap_or(1) { Some(game) } else { found };
    }
    let found = found.filter(|_| number.is_some() || total == 1);
    let mut session = found.ok_or_else(|| {
        fault!("convert-which", file = file.display().to_string(), total = total)
    })??;
    session.go_to_end();
    Ok(session)
}

/// Visits each game at the end of its main line. Those that are refused are told, and counted.
fn each_game<E: From<Fault>>(
    file: &Path,
    mut visit: impl FnMut(Session) -> Result<(), E>,
) -> Result<(), E> {
    let (mut games, mut total, mut skipped) =
        (fangyuan_store::read_games(file)?.peekable(), 0_usize, 0_usize);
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
