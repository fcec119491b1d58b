//! The process that starts a booth, and starts it again when it crashes or hangs.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use bevy::prelude::*;
use fangyuan_rules::{Error, Text, err, text};

use super::log;
use crate::base::platform::dialogs;
use crate::base::{KeepAwake, Waker};

/// The environment variable that marks the supervised process. Its value is the staff's PIN.
const WATCHED: &str = "FANGYUAN_WATCHED";
/// The line with which the booth says that its staff have closed it. An exit status cannot say so:
/// the system ends a program with success too, as when a Mac's user presses Cmd+Q.
const CLOSED: &str = "closed";
const HEARTBEAT: Duration = Duration::from_secs(1);
const LIMITS: Limits = Limits { start: Duration::from_secs(90), silence: Duration::from_secs(20) };
/// The supervisor gives up after this many failures within this time.
const FAILURE_LIMIT: (usize, Duration) = (5, Duration::from_secs(600));

/// How long the booth may take to its first frame, and between two later ones.
#[derive(Clone, Copy)]
struct Limits {
    start: Duration,
    silence: Duration,
}

pub fn is_watched() -> bool {
    env::var_os(WATCHED).is_some()
}

/// In the booth: the PIN that it was started with.
pub fn pin() -> Option<String> {
    env::var(WATCHED).ok().filter(|pin| !pin.is_empty())
}

/// In the booth: writes a line to the supervisor every second, to show that it has not hung.
pub fn heartbeat(
    waker: Res<Waker>,
    mut last: Local<Option<Instant>>,
    mut exit: MessageWriter<AppExit>,
) {
    waker.wake_in(HEARTBEAT);
    if is_watched() && last.is_none_or(|last| last.elapsed() >= HEARTBEAT / 2) {
        *last = Some(Instant::now());
        // A failed write means that the supervisor is gone, so exit rather than hold the screen.
        exit.write_batch(writeln!(io::stdout()).err().map(|_| AppExit::error()));
    }
}

/// In the booth: exits, and tells the supervisor not to restart it.
pub fn close(world: &mut World) {
    writeln!(io::stdout(), "{CLOSED}").ok();
    world.write_message(AppExit::Success);
}

/// In the normal game: starts a booth from a config file, as a separate process.
pub fn start(file: &Path, data: &Path) -> Result<(), Error> {
    let start = || {
        let mut booth = Command::new(env::current_exe()?);
        booth.arg("--kiosk").arg(file).arg("--data-dir").arg(data).arg("--message-box").spawn()
    };
    start().map(drop).map_err(|error| err!("booth-not-started", cause = error.to_string()))
}

/// Runs the booth until its staff close it, and then ends this process.
pub fn run(data: &Path, pin: &str) -> ! {
    let (log, mut keep_awake) = (log::path(data), KeepAwake::new());
    let booth = || {
        let mut booth = Command::new(env::current_exe()?);
        booth.args(env::args_os().skip(1)).env(WATCHED, pin);
        Ok(booth)
    };
    let end = supervise(booth, &log, LIMITS, || keep_awake.nudge());
    drop(keep_awake);
    end.unwrap_or_else(|why| dialogs::give_up(&why));
    std::process::exit(0)
}

fn supervise(
    booth: impl Fn() -> io::Result<Command>,
    log: &Path,
    limits: Limits,
    mut on_heartbeat: impl FnMut(),
) -> Result<(), Text> {
    let mut failures = VecDeque::new();
    loop {
        log::note(log, &text!("booth-started"));
        let failure = match booth().and_then(|booth| watch(booth, log, limits, &mut on_heartbeat)) {
            Ok(None) => return Ok(()),
            Ok(Some(failure)) => failure,
            Err(error) => text!("booth-crashed", cause = error.to_string()),
        };
        log::note(log, &failure);
        failures.push_back(Instant::now());
        failures.retain(|failure| failure.elapsed() < FAILURE_LIMIT.1);
        if failures.len() >= FAILURE_LIMIT.0 {
            let end = text!(
                "booth-gave-up",
                failures = failures.len(),
                last = failure,
                log = log.display().to_string()
            );
            log::note(log, &end);
            return Err(end);
        }
    }
}

/// Runs the booth once, and says what went wrong unless the staff closed it.
fn watch(
    mut booth: Command,
    log: &Path,
    limits: Limits,
    on_heartbeat: &mut impl FnMut(),
) -> io::Result<Option<Text>> {
    let mut booth = booth.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    if let Some(messages) = booth.stderr.take() {
        let log = log.to_owned();
        thread::spawn(move || log::copy(messages, &log));
    }
    let ((sender, heartbeats), output) = (mpsc::channel(), booth.stdout.take().map(BufReader::new));
    thread::spawn(move || {
        output
            .into_iter()
            .flat_map(|output| output.split(b'\n'))
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line == CLOSED.as_bytes()))
    });
    let (mut timeout, mut is_closed) = (limits.start, false);
    loop {
        match heartbeats.recv_timeout(timeout) {
            Ok(true) => is_closed = true,
            Ok(false) => on_heartbeat(),
            Err(RecvTimeoutError::Timeout) => {
                booth.kill().and_then(|()| booth.wait())?;
                return Ok((!is_closed).then(|| text!("booth-hung", seconds = timeout.as_secs())));
            }
            Err(RecvTimeoutError::Disconnected) => {
                let status = booth.wait()?;
                return Ok((!is_closed).then(|| text!("booth-crashed", cause = status.to_string())));
            }
        }
        timeout = limits.silence;
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Supervises a script, which finds the number of its run in `$run`.
    fn supervised(script: &str) -> (Result<(), Text>, usize) {
        let (folder, runs) = (tempfile::tempdir().unwrap(), std::cell::Cell::new(0));
        let booth = || {
            runs.set(runs.get() + 1);
            let mut booth = Command::new("sh");
            booth.args(["-c", script]).env("run", runs.get().to_string());
            Ok(booth)
        };
        // The short limit applies only to a script that hangs after a heartbeat.
        let limits = Limits { start: Duration::from_secs(300), silence: Duration::from_millis(50) };
        let (log, result) =
            (folder.path().join("log"), |log: &Path| supervise(booth, log, limits, || {}));
        let result = result(&log);
        assert!(std::fs::read_to_string(log).unwrap().lines().count() >= 2 * runs.get() - 1);
        (result, runs.get())
    }

    #[test]
    fn a_crash_and_a_hang_are_each_followed_by_a_new_start() {
        assert_eq!(
            supervised(
                "case $run in 1) kill -9 $$;; 2) echo; exec sleep 1000;; 3) echo closed;; esac"
            ),
            (Ok(()), 3)
        );
    }

    #[test]
    fn a_booth_that_ends_without_its_staff_is_started_again() {
        assert_eq!(supervised("[ $run = 1 ] || echo closed"), (Ok(()), 2));
    }

    #[test]
    fn it_gives_up_when_that_keeps_happening() {
        let (result, runs) = supervised("exit 3");
        assert_eq!((result.unwrap_err().id(), runs), ("booth-gave-up", 5));
    }
}
