//! What each command does.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::CommandFactory;
use fangyuan_ai::{Aim, Computer};
use fangyuan_learn::Puzzle;
use fangyuan_rules::{Error, Game, GameKind, Setup, err};
use fangyuan_store::FileSystem::Disk;
use fangyuan_store::{Counts, DataDir};

use crate::args::Command;
use crate::{bench, club, engine, json, matches, progress, records, solve};

pub enum Failure {
    Refused(Error),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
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
        Command::Best { play, level, millis, seed, cache } => {
            let (game, time) = (play.end()?, Duration::from_millis(millis.into()));
            cache.load_for(&game);
            best(&game, &Computer::new(level).seed(seed).think_for(time), out)
        }
        Command::Opponents { start } => {
            let opponents = fangyuan_learn::opponents(&start.game()?);
            Ok(opponents.into_iter().try_for_each(|it| writeln!(out, "{}", json::opponent(it)))?)
        }
        Command::Match(args) => matches::run(&args, out),
        Command::Solve { play, millis, cache } => {
            let time = millis.map(|millis| Duration::from_millis(millis.into()));
            solve::run(&play.end()?, &cache, time, out)
        }
        Command::Bench => bench::run(out),
        Command::Engine { start, cache } => engine::run(start.setup()?, &cache, io::stdin().lock()),
        Command::Puzzles { start, aim, count, games, seed } => {
            start.game()?;
            let seeds = u64::from(seed)..u64::from(seed) + u64::from(games);
            Ok(puzzles(&start.setup()?, aim, count, seeds, out)?)
        }
        Command::Pair { file } => club::pair(&file, out),
        Command::Pack(args) => Ok(args.run()?),
        Command::Counts { data_dir } => {
            Ok(write!(out, "{}", Counts::read(&DataDir::new(Disk, data_dir)?)?.to_csv())?)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "fangyuan-cli", &mut script);
            Ok(out.write_all(&script)?)
        }
        Command::Read { input } => records::read(&input, out),
        Command::Convert(convert) => Ok(convert.run()?),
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
        computer.choose(game, &AtomicBool::new(false)).ok_or_else(|| err!("best-game-over"))?;
    Ok(writeln!(out, "{}", choice.action)?)
}

fn puzzles(
    setup: &Setup,
    aim: Aim,
    count: u32,
    seeds: Range<u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    let (bar, mut known) = (progress::bar(count), HashSet::new());
    let found = seeds
        .filter_map(|seed| Puzzle::mine(setup, aim, seed))
        .filter(|puzzle| known.insert(puzzle.position.clone()));
    for puzzle in found.take(count as usize) {
        bar.suspend(|| writeln!(out, "{puzzle}"))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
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
