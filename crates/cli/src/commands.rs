//! What each command does.

use std::io::{self, Write};
use std::path::Path;

use fangyuan_rules::{Action, Fault, Game, GameKind, fault};

use crate::args::Command;
use crate::json;

pub enum Failure {
    Refused(Fault),
    Output(io::Error),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn run(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Games => Ok(games(out)?),
        Command::Trace { start, actions } => trace(start.game()?, &actions, out),
        Command::Perft { start, depth, divide } => Ok(perft(start.game()?, depth, divide, out)?),
        Command::Read { file } => read(&file, out),
    }
}

fn games(out: &mut impl Write) -> io::Result<()> {
    for kind in GameKind::built_in() {
        writeln!(out, "{}", kind.id())?;
        for spec in kind.options() {
            writeln!(out, "  {}={} ({})", spec.name, spec.default, spec.values)?;
        }
    }
    Ok(())
}

fn trace(mut game: Game, actions: &[String], out: &mut impl Write) -> Result<(), Failure> {
    writeln!(out, "{}", json::state(&game))?;
    // One argument may hold a whole move list.
    for (number, text) in (1_usize..).zip(actions.iter().flat_map(|text| text.split_whitespace())) {
        let played = text.parse().and_then(|action: Action| {
            game.play(action).map_err(|why| fault!("refused", what = action, reason = why))
        });
        played.map_err(|cause| fault!("action-fault", number = number, cause = cause))?;
        writeln!(out, "{}", json::state(&game))?;
    }
    Ok(())
}

fn perft(mut game: Game, depth: u8, divide: bool, out: &mut impl Write) -> io::Result<()> {
    if !divide || depth == 0 {
        return writeln!(out, "{}", game.perft(depth));
    }
    let counts = game.divide(depth);
    for (action, count) in &counts {
        writeln!(out, "{action} {count}")?;
    }
    writeln!(out, "{}", counts.iter().map(|(_, count)| count).sum::<u64>())
}

fn read(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let mut session = fangyuan_store::read_game(file)?;
    session.go_to(session.main_line().len());
    Ok(writeln!(out, "{}", json::saved_game(&session))?)
}
