//! One `go`: a search on its own thread, which ends by naming its action.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fangyuan_ai::{Analysis, Computer, Worth};
use fangyuan_rules::{Action, Fault, Game, Side, fault};

use super::say;

const LEVELS: RangeInclusive<u8> = 1..=8;
const THREADS: RangeInclusive<u8> = 1..=64;

/// The engine's options.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    level: u8,
    threads: u8,
}

impl Default for Strength {
    fn default() -> Self {
        Self { level: 8, threads: 1 }
    }
}

impl Strength {
    pub fn options() -> [String; 2] {
        let Self { level, threads } = Self::default();
        [("Level", level, LEVELS), ("Threads", threads, THREADS)].map(|(name, default, range)| {
            format!(
                "option name {name} type spin default {default} min {} max {}",
                range.start(),
                range.end()
            )
        })
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let (option, range) = match &*name.to_lowercase() {
            "level" => (&mut self.level, LEVELS),
            "threads" => (&mut self.threads, THREADS),
            _ => return Err(fault!("uci-no-option", name = name)),
        };
        let refusal = || {
            fault!(
                "option-value",
                name = name,
                value = value,
                values = format!("{}..{}", range.start(), range.end())
            )
        };
        *option = value.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)?;
        Ok(())
    }
}

pub(super) struct Thought {
    stop: Arc<AtomicBool>,
    thread: JoinHandle<()>,
    is_endless: bool,
}

impl Thought {
    pub fn start(game: Option<Game>, strength: Strength, words: &[&str]) -> Self {
        let (stop, limits) = (
            Arc::new(AtomicBool::new(false)),
            Limits(words.iter().map(|&word| word.into()).collect()),
        );
        let (flag, is_endless) = (stop.clone(), limits.is_endless());
        let thread = thread::spawn(move || {
            let action = game.and_then(|game| think(&game, strength, &limits, &flag));
            while is_endless && !flag.load(Ordering::Relaxed) {
                thread::park();
            }
            // If the output has closed, the next reply finds that out.
            say(&format!("bestmove {}", action.map_or("0000".into(), String::from))).ok();
        });
        Self { stop, thread, is_endless }
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the answer, which a search without a limit is told to give.
    pub fn finish(self) {
        if self.is_endless {
            self.stop();
        }
        self.thread.join().expect("the search does not panic");
    }
}

/// The words after `go`.
struct Limits(Vec<String>);

impl Limits {
    fn is_endless(&self) -> bool {
        self.0.iter().any(|word| word == "infinite" || word == "ponder")
    }

    /// A clock that has run over is sent as a negative number.
    fn number(&self, names: &[&str]) -> Option<u64> {
        let pair = self.0.windows(2).find(|pair| names.contains(&&*pair[0]))?;
        pair[1].parse::<i64>().ok().map(|number| number.max(0).unsigned_abs())
    }

    fn time(&self, names: &[&str]) -> Option<Duration> {
        self.number(names).map(Duration::from_millis)
    }
}

fn think(game: &Game, strength: Strength, limits: &Limits, stop: &AtomicBool) -> Option<Action> {
    let (clock, increment) = match game.side() {
        Side::First => (["wtime", "p1time"], ["winc", "p1inc"]),
        Side::Second => (["btime", "p2time"], ["binc", "p2inc"]),
    };
    let (time, clock) = (limits.time(&["movetime"]), limits.time(&clock));
    let (depth, nodes) = (limits.number(&["depth"]), limits.number(&["nodes"]));
    if limits.is_endless() || time.or(clock).is_none() && depth.or(nodes).is_some() {
        let analysis = fangyuan_ai::analyse(game, 1, nodes.unwrap_or(u64::MAX), stop, |analysis| {
            let is_heard = info(analysis).is_none_or(|line| say(&line).is_ok());
            if !is_heard || depth.is_some_and(|depth| u64::from(analysis.depth) >= depth) {
                stop.store(true, Ordering::Relaxed);
            }
        });
        if let Some(best) = analysis.prospects.first() {
            return Some(best.action);
        }
    }
    let mut computer =
        Computer::new(strength.level).threads(strength.threads.into()).seed(rand::random());
    if let Some(time) = time.or(clock) {
        computer = computer.think_for(time);
    }
    if let Some(left) = clock {
        computer = computer.on_clock(left, limits.time(&increment).unwrap_or_default());
    }
    computer.choose(game, stop).map(|choice| choice.action)
}

fn info(analysis: &Analysis) -> Option<String> {
    let best = analysis.prospects.first()?;
    let score = match best.worth {
        Worth::Lead(lead) => format!("cp {lead}"),
        Worth::Win(actions) => format!("mate {}", actions.div_ceil(2)),
        Worth::Loss(actions) => format!("mate -{}", actions.div_ceil(2)),
    };
    let play: Vec<_> = best.play.iter().map(Action::to_string).collect();
    Some(format!(
        "info depth {} nodes {} score {score} pv {}",
        analysis.depth,
        analysis.nodes,
        play.join(" ")
    ))
}
