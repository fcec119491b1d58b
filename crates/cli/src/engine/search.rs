//! Runs one `go` on its own thread, and prints its `bestmove`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use fangyuan_ai::{Computer, Searcher};
use fangyuan_rules::{Action, Game};

use super::go::Go;
use super::info::Reporter;
use super::options::{Options, TOP_LEVEL};
use super::say;

#[derive(Default)]
struct Flags {
    stop: AtomicBool,
    has_answered: AtomicBool,
}

pub(super) struct Search {
    flags: Arc<Flags>,
    thread: JoinHandle<()>,
    is_infinite: bool,
}

impl Search {
    pub fn start(
        game: Option<Game>,
        go: Go,
        options: Options,
        searcher: Arc<Mutex<Searcher>>,
    ) -> Self {
        let (flags, is_infinite) = (Arc::new(Flags::default()), go.is_infinite);
        let shared = flags.clone();
        let thread = thread::spawn(move || {
            let mut searcher = searcher.lock().expect("no search has panicked");
            let action =
                game.and_then(|game| think(&game, &go, options, &mut searcher, &shared.stop));
            while is_infinite && !shared.stop.load(Ordering::Relaxed) {
                thread::park();
            }
            shared.has_answered.store(true, Ordering::Release);
            // A closed pipe is detected by the next reply on the main thread.
            say(&format!("bestmove {}", action.map_or("0000".into(), String::from))).ok();
        });
        Self { flags, thread, is_infinite }
    }

    pub fn has_answered(&self) -> bool {
        self.flags.has_answered.load(Ordering::Acquire)
    }

    pub fn stop(&self) {
        self.flags.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for `bestmove`. An infinite search is stopped first.
    pub fn finish(self) {
        if self.is_infinite {
            self.stop();
        }
        self.thread.join().expect("the search does not panic");
    }
}

fn think(
    game: &Game,
    go: &Go,
    options: Options,
    searcher: &mut Searcher,
    stop: &AtomicBool,
) -> Option<Action> {
    let mut reporter = Reporter::new(game);
    let mut playable = game.clone();
    playable.waive_draws().ok();
    // With no legal action among them, `searchmoves` is ignored, since a move must still be given.
    let mut roots = go.searchmoves.clone();
    roots.retain(|&action| {
        let is_role_move =
            playable.first_step(action) != action && playable.moves().contains(&action);
        is_role_move || playable.check(action).is_ok() && !matches!(action, Action::RaiseHand(_))
    });
    let mut limits = go.limits().lines(options.lines);
    // A lower level picks its own action. A depth-1 search of that action supplies the `info` line.
    if options.level < TOP_LEVEL && !go.is_analysis() {
        let choice = computer(options.level, go).among(roots).choose(&playable, stop);
        roots = choice.iter().map(|choice| choice.intended.unwrap_or(choice.action)).collect();
        limits = limits.depth(1);
    }
    searcher.set_threads(options.threads);
    let analysis = searcher.search(game, &limits.among(roots), stop, |analysis| {
        if reporter.report(analysis).is_err() {
            stop.store(true, Ordering::Relaxed);
        }
    });
    let best = analysis.pvs.first();
    if best.is_some() { reporter.report(&analysis) } else { reporter.report_end() }.ok();
    best.map(|best| best.action)
}

fn computer(level: usize, go: &Go) -> Computer {
    let computer = Computer::new(level as u8).seed(rand::random());
    go.clock
        .into_iter()
        .fold(computer, |computer, (left, increment)| computer.on_clock(left, increment))
}
