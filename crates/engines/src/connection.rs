//! The conversation with a running program.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use fangyuan_rules::{Error, err};

use crate::process::Process;
use crate::{Program, Protocol, Request};

/// How often the stop flag is polled.
const POLL: Duration = Duration::from_millis(5);

/// Why an answer did not come.
pub(crate) enum Interrupt {
    Stopped,
    Failed(Error),
}

impl From<Error> for Interrupt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// What a program says of itself before its first `uciok` or `ugiok`.
#[derive(Debug, Default)]
pub(crate) struct Greeting {
    /// What it calls itself.
    pub name: Option<String>,
    /// The names of its options, in lower case.
    options: BTreeSet<String>,
}

impl Greeting {
    pub fn add(&mut self, line: &str) {
        /// Real engines have dozens of options. The bound is for one that never ends its list.
        const MOST_OPTIONS: usize = 1_000;
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["id", "name", words @ ..] => self.name = Some(words.join(" ")),
            ["option", "name", words @ ..] if self.options.len() < MOST_OPTIONS => {
                let option = words.split(|&word| word == "type").next().unwrap_or_default();
                self.options.insert(option.join(" ").to_lowercase());
            }
            _ => {}
        }
    }

    fn declares(&self, option: &str) -> bool {
        self.options.contains(&option.to_lowercase())
    }
}

#[derive(Debug)]
pub(crate) struct Connection {
    process: Process,
    protocol: Protocol,
    grace: Duration,
    pub greeting: Greeting,
    /// The last values sent for the game's options and `MultiPV`.
    sent: BTreeMap<&'static str, String>,
    /// Whether a stopped search has yet to send its `bestmove`, which must be discarded.
    owes_answer: bool,
}

impl Connection {
    /// Starts the program, sets its options, and waits until it is ready. Programs load either
    /// before the greeting or after their options, so both waits allow `load_time`.
    pub fn open(
        program: &Program,
        load_time: Duration,
        grace: Duration,
        stop: &AtomicBool,
    ) -> Result<Self, Interrupt> {
        let words = program.words()?;
        let process = Process::spawn(&words[0], &words[1..])
            .map_err(|error| err!("engine-not-started", cause = error.to_string()))?;
        let mut connection = Self {
            process,
            protocol: program.protocol,
            grace,
            greeting: Greeting::default(),
            sent: BTreeMap::new(),
            owes_answer: false,
        };
        let (protocol, mut greeting) = (program.protocol, Greeting::default());
        connection.process.send(&protocol.to_string());
        connection
            .wait_for(&format!("{protocol}ok"), load_time, stop, |line| greeting.add(line))?;
        connection.greeting = greeting;
        for (name, value) in &program.options {
            if !connection.greeting.declares(name) {
                return Err(err!("uci-no-option", name = &**name).into());
            }
            connection.set_option(name, value);
        }
        connection.new_game(load_time, stop)?;
        Ok(connection)
    }

    pub fn new_game(&mut self, load_time: Duration, stop: &AtomicBool) -> Result<(), Interrupt> {
        self.discard_stopped_search(stop)?;
        self.process.send(&format!("{}newgame", self.protocol));
        self.process.send("isready");
        self.wait_for("readyok", load_time, stop, |_| {}).map(drop)
    }

    /// Searches for the best `lines`, and returns the `bestmove` line. `on_line` gets every
    /// line of output before that.
    pub fn search(
        &mut self,
        request: &Request,
        lines: usize,
        stop: &AtomicBool,
        on_line: impl FnMut(&str),
    ) -> Result<String, Interrupt> {
        self.discard_stopped_search(stop)?;
        if self.protocol == Protocol::Ugi {
            request.game_options().for_each(|(name, value)| self.offer(name, value));
        }
        // A `MultiPV` among the program's own options stands until more lines are asked for.
        if lines > 1 || self.sent.contains_key("MultiPV") {
            self.offer("MultiPV", &lines.to_string());
        }
        self.process.send(&request.position_command(self.protocol));
        self.process.send(&request.go_command());
        let answer = self.wait_for("bestmove", request.duration(), stop, on_line);
        if let Err(Interrupt::Stopped) = answer {
            self.process.send("stop");
            self.owes_answer = true;
        }
        answer
    }

    /// Sets an option, if the program declares it and the value has changed.
    fn offer(&mut self, name: &'static str, value: &str) {
        if self.greeting.declares(name)
            && self.sent.insert(name, value.to_owned()).is_none_or(|last| last != value)
        {
            self.set_option(name, value);
        }
    }

    fn set_option(&self, name: &str, value: &str) {
        self.process.send(&format!("setoption name {name} value {value}"));
    }

    fn discard_stopped_search(&mut self, stop: &AtomicBool) -> Result<(), Interrupt> {
        if self.owes_answer {
            self.wait_for("bestmove", Duration::ZERO, stop, |_| {})?;
            self.owes_answer = false;
        }
        Ok(())
    }

    /// The next line that begins with the word `answer`, which is due after `time`.
    fn wait_for(
        &self,
        answer: &str,
        time: Duration,
        stop: &AtomicBool,
        mut on_line: impl FnMut(&str),
    ) -> Result<String, Interrupt> {
        let (began, allowed) = (Instant::now(), time.saturating_add(self.grace));
        while !stop.load(Ordering::Relaxed) {
            match self.process.output.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(answer) => return Ok(line),
                Ok(line) => on_line(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(err!("engine-ended", answer = answer).into());
                }
            }
            if began.elapsed() > allowed {
                return Err(err!("uci-silent", answer = answer).into());
            }
        }
        Err(Interrupt::Stopped)
    }
}
