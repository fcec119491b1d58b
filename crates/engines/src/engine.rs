//! An outside engine as a player and an analyst.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_ai::Analysis;
use fangyuan_rules::{Action, Error, err};

use crate::connection::{Connection, Greeting, Interrupt};
use crate::info::InfoParser;
use crate::process::read_line;
use crate::{Program, Request};

/// A program that is started when it is first needed, and ended when this is dropped.
///
/// An error also ends the program, and the next call restarts it. Every error names the command.
/// Once another thread sets `stop`, a call returns within a few milliseconds.
///
/// The [crate's example](crate) uses one.
#[derive(Debug)]
pub struct Engine {
    program: Program,
    load_time: Duration,
    grace: Duration,
    connection: Option<Connection>,
}

impl Engine {
    /// An engine, not yet started, that may take two minutes to load and answer ten seconds late.
    pub fn new(program: Program) -> Self {
        let (load_time, grace) = (Duration::from_secs(120), Duration::from_secs(10));
        Self { program, load_time, grace, connection: None }
    }

    /// How long the program may take to start, or to get ready for a new game. One that loads a
    /// neural network takes far longer over that than over any answer.
    #[must_use]
    pub fn load_time(self, load_time: Duration) -> Self {
        Self { load_time, ..self }
    }

    /// How late an answer may be before the program is taken to hang.
    #[must_use]
    pub fn grace(self, grace: Duration) -> Self {
        Self { grace, ..self }
    }

    /// The program that it runs.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// What the program calls itself, or nothing if `stop` is set first.
    ///
    /// # Errors
    /// If the program cannot be started, lacks one of the options given, ends or hangs.
    pub fn name(&mut self, stop: &AtomicBool) -> Result<Option<String>, Error> {
        let name = self.with_connection(stop, |connection| Ok(connection.greeting.name.clone()))?;
        Ok(name.map(|name| name.unwrap_or_else(|| self.program.command.clone())))
    }

    /// Tells the program to forget what it has learned, as a fair match needs between games.
    pub fn new_game(&mut self, stop: &AtomicBool) -> Result<(), Error> {
        let load_time = self.load_time;
        self.with_connection(stop, |connection| connection.new_game(load_time, stop)).map(drop)
    }

    /// A legal action for the seat that must act, unless the game is over or `stop` is set.
    ///
    /// In Battle Group Chess a master delegates to the role of the program's move, and a role
    /// keeps to its own pieces.
    ///
    /// # Errors
    /// As for [`Engine::name`], or if the protocol cannot express the game or the answer is
    /// illegal.
    pub fn choose(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
    ) -> Result<Option<Action>, Error> {
        self.search(request, 1, stop, |_| {})
    }

    /// The best `lines` of a position, as [`fangyuan_ai::analyse`] gives them. `report` is called
    /// at each change. Once `stop` is set, it returns what has been found so far.
    ///
    /// A program without the option `MultiPV` gives one line.
    ///
    /// # Errors
    /// As for [`Engine::choose`], or if the program finishes without having scored any line.
    pub fn analyse(
        &mut self,
        request: &Request,
        lines: usize,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        let lines = lines.max(1);
        let mut parser = InfoParser::new(request, lines);
        let answer = self.search(request, lines, stop, |line| {
            if parser.add(line).is_some() {
                report(&parser.analysis());
            }
        })?;
        let analysis = parser.analysis();
        if answer.is_some() && analysis.pvs.is_empty() {
            return Err(self.fail(err!("engine-no-analysis")));
        }
        Ok(analysis)
    }

    fn search(
        &mut self,
        request: &Request,
        lines: usize,
        stop: &AtomicBool,
        on_line: impl FnMut(&str),
    ) -> Result<Option<Action>, Error> {
        if !self.program.protocol.serves(&request.setup.kind) {
            return Err(self.fail(err!("uci-not-chess")));
        }
        if request.game.outcome().is_some() {
            return Ok(None);
        }
        self.with_connection(stop, |connection| {
            Ok(request.read_answer(&connection.search(request, lines, stop, on_line)?)?)
        })
    }

    /// Runs `exchange` with the program, which is started first if necessary.
    fn with_connection<T>(
        &mut self,
        stop: &AtomicBool,
        exchange: impl FnOnce(&mut Connection) -> Result<T, Interrupt>,
    ) -> Result<Option<T>, Error> {
        let running = self.connection.take();
        let opened = running
            .map_or_else(|| Connection::open(&self.program, self.load_time, self.grace, stop), Ok);
        match opened.and_then(|connection| exchange(self.connection.insert(connection))) {
            Ok(answer) => Ok(Some(answer)),
            Err(Interrupt::Stopped) => Ok(None),
            Err(Interrupt::Failed(cause)) => Err(self.fail(cause)),
        }
    }

    fn fail(&mut self, cause: Error) -> Error {
        self.connection = None;
        err!("file-fault", file = &*self.program.command, cause = cause)
    }
}

/// Reads `output` as if a program had printed it for `request`, but runs none. Returns the best
/// `lines`, and the action of each `bestmove` that is accepted.
pub fn dry_run(request: &Request, lines: usize, mut output: &[u8]) -> (Analysis, Vec<Action>) {
    let (mut greeting, mut parser) = (Greeting::default(), InfoParser::new(request, lines));
    let mut answers = Vec::new();
    while let Some(line) = read_line(&mut output) {
        greeting.add(&line);
        parser.add(&line);
        if line.starts_with("bestmove") {
            answers.extend(request.read_answer(&line));
        }
    }
    (parser.analysis(), answers)
}
