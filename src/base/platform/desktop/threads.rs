//! Work beside the main thread: background jobs, and the alarm that wakes the event loop.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use fangyuan_worker::Search;

/// Runs `work` without holding up a frame.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

pub fn repeat(mut step: impl FnMut() -> bool + Send + 'static) {
    spawn(move || while step() {});
}

/// A search on a thread needs nothing but its flag to stop it.
pub struct RunningSearch;

/// Runs a search until `stop` is set. `report` is dropped when it is over.
pub fn search<S: Search>(
    search: S,
    stop: Arc<AtomicBool>,
    report: impl Fn(S::Report) + Send + 'static,
) -> RunningSearch {
    spawn(move || search.run(&stop, &report));
    RunningSearch
}

/// Calls a function after a wait. A new wait replaces the one before.
#[derive(Clone)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (alarm, times) = mpsc::channel();
        spawn(move || ring(&times, wake));
        Self(alarm)
    }

    pub fn set(&self, wait: Duration) {
        self.0.send(wait).expect("the alarm's thread lives as long as the alarm");
    }
}

fn ring(times: &Receiver<Duration>, wake: impl Fn()) {
    let mut wait = Duration::MAX;
    loop {
        wait = match times.recv_timeout(wait) {
            Ok(Duration::ZERO) | Err(RecvTimeoutError::Timeout) => {
                wake();
                Duration::MAX
            }
            Ok(wait) => wait,
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}
