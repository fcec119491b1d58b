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

#[derive(Debug)]
pub(crate) struct Connection {
    process: Process,
    protocol: Protocol,
    grace: Duration,
    /// What the program calls itself.
    pub name: String,
    /// The names of its options, in lower case.
    declared: BTreeSet<String>,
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
            name: program.command.clone(),
            declared: BTreeSet::new(),
            sent: BTreeMap::new(),
            owes_answer: false,
        };
        connection.greet(load_time, stop)?;
        for (name, value) in &program.options {
            if !connection.declared.contains(&name.to_lowercase()) {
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

    /// Searches for the best `lines`, and returns the text of the best action. `on_line` gets every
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
        Ok(answer?.split_whitespace().nth(1).unwrap_or_default().to_owned())
    }

    fn greet(&mut self, load_time: Duration, stop: &AtomicBool) -> Result<(), Interrupt> {
        /// Real engines have dozens of options. The bound is for one that never ends its list.
        const MOST_OPTIONS: usize = 1_000;
        let (mut name, mut declared) = (self.name.clone(), BTreeSet::new());
        self.process.send(&self.protocol.to_string());
        self.wait_for(&format!("{}ok", self.protocol), load_time, stop, |line| {
            match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["id", "name", words @ ..] => name = words.join(" "),
                ["option", "name", words @ ..] if declared.len() < MOST_OPTIONS => {
                    let option = words.split(|&word| word == "type").next().unwrap_or_default();
                    declared.insert(option.join(" ").to_lowercase());
                }
                _ => {}
            }
        })?;
        (self.name, self.declared) = (name, declared);
        Ok(())
    }

    /// Sets an option, if the program declares it and the value has changed.
    fn offer(&mut self, name: &'static str, value: &str) {
        if self.declared.contains(&name.to_lowercase())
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
            match self.process.receive(POLL) {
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
