//! Another chess program as a player.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use fangyuan_rules::{Action, Arg, Fault, Game, Task, fault};

/// How late an answer may be.
const PATIENCE: Duration = Duration::from_secs(20);

pub(super) struct Uci {
    name: String,
    child: Child,
    lines: Receiver<String>,
    time: Duration,
}

impl Uci {
    pub fn start(
        program: &Path,
        options: &[(String, String)],
        time: Duration,
    ) -> Result<Self, Fault> {
        let name = program.display().to_string();
        let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child
            .map_err(|error| fault!("file-fault", file = &*name, cause = error.to_string()))?;
        let (sender, lines) = mpsc::sync_channel(256);
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut engine = Self { name, child, lines, time };
        let greeting = engine.ask("uci", "uciok")?;
        for (name, value) in options {
            let declared = format!("option name {name} type").to_lowercase();
            if !greeting.iter().any(|line| line.to_lowercase().starts_with(&declared)) {
                return Err(engine.fault(fault!("uci-no-option", name = &**name)));
            }
            engine.say(&format!(
                "setoption name {name} value {}",
                value.replace(char::is_control, " ")
            ))?;
        }
        Ok(engine)
    }

    pub fn new_game(&mut self) -> Result<(), Fault> {
        self.say("ucinewgame")?;
        self.ask("isready", "readyok").map(drop)
    }

    /// The program sees plain chess, and is held to a role's moves when that role must move.
    pub fn choose(
        &mut self,
        game: &Game,
        start: &Game,
        actions: &[Action],
    ) -> Result<Action, Fault> {
        let moves = |actions: &[Action]| -> String {
            actions
                .iter()
                .filter(|action| action.target().is_some())
                .map(|action| format!(" {action}"))
                .collect()
        };
        let fen = start.position().split(' ').take(6).collect::<Vec<_>>().join(" ");
        self.say(&format!("position fen {fen} moves{}", moves(actions)))?;
        let mut go = format!("go movetime {}", self.time.as_millis());
        if let Task::MoveAs(_) = game.task() {
            go += &format!(" searchmoves{}", moves(&game.legal()));
        }
        let lines = self.ask(&go, "bestmove")?;
        let text = lines.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        text.parse().map_err(|fault: Fault| self.fault(fault))
    }

    fn say(&mut self, line: &str) -> Result<(), Fault> {
        let input = self.child.stdin.as_mut().expect("the input is piped");
        writeln!(input, "{line}").map_err(|error| self.fault(error.to_string()))
    }

    /// Everything that the program says, up to the line that begins with `answer`.
    fn ask(&mut self, line: &str, answer: &str) -> Result<Vec<String>, Fault> {
        self.say(line)?;
        let (deadline, mut lines) = (Instant::now() + self.time + PATIENCE, Vec::<String>::new());
        while !lines.last().is_some_and(|line| line.starts_with(answer)) {
            let left = deadline.checked_duration_since(Instant::now());
            let line = left.and_then(|left| self.lines.recv_timeout(left).ok());
            lines.push(line.ok_or_else(|| self.fault(fault!("uci-silent", answer = answer)))?);
        }
        Ok(lines)
    }

    fn fault(&self, cause: impl Into<Arg>) -> Fault {
        fault!("file-fault", file = &*self.name, cause = cause)
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        // It may have ended already.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
