//! What each command does.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_ai::{Computer, Worth};
use fangyuan_rules::{Fault, Game, GameKind, fault};

use crate::args::Command;
use crate::{contest, engine, json, progress, records};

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
        Command::Trace { play } => {
            play.game(|game| Ok(writeln!(out, "{}", json::state(game))?)).map(drop)
        }
        Command::Perft { start, depth, divide } => Ok(perft(start.game()?, depth, divide, out)?),
        Command::Best { play, level, millis, seed } => {
            let time = Duration::from_millis(millis.into());
            best(&play.end()?, &Computer::new(level).seed(seed).think_for(time), out)
        }
        Command::Match(terms) => contest::run(&terms, out),
        Command::Solve { play } => solve(&play.end()?, out),
        Command::Engine { start } => engine::run(start.setup()?, io::stdin().lock()),
        Command::Read { file } => records::read(&file, out),
        Command::Convert { file, out, game } => Ok(records::convert(&file, &out, game)?),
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

fn best(game: &Game, computer: &Computer, out: &mut impl Write) -> Result<(), Failure> {
    let choice =
        computer.choose(game, &AtomicBool::new(false)).ok_or_else(|| fault!("best-game-over"))?;
    Ok(writeln!(out, "{}", choice.action)?)
}

fn solve(game: &Game, out: &mut impl Write) -> Result<(), Failure> {
    let spinner = progress::spinner();
    let worth = fangyuan_ai::solve(game, &AtomicBool::new(false));
    spinner.finish_and_clear();
    Ok(match worth.ok_or_else(|| fault!("not-solvable"))? {
        Worth::Win(actions) => writeln!(out, "win in {actions}"),
        Worth::Loss(actions) => writeln!(out, "loss in {actions}"),
        Worth::Lead(_) => writeln!(out, "draw"),
    }?)
}

fn perft(mut game: Game, depth: u8, divide: bool, out: &mut impl Write) -> io::Result<()> {
    if depth == 0 {
        return writeln!(out, "{}", game.perft(depth));
    }
    let spinner = progress::spinner();
    let counts = game.divide(depth);
    spinner.finish_and_clear();
    for (action, count) in counts.iter().filter(|_| divide) {
        writeln!(out, "{action} {count}")?;
    }
    writeln!(out, "{}", counts.iter().map(|(_, count)| count).sum::<u64>())
}
