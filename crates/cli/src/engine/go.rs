//! The arguments of the `go` command.

use std::time::Duration;

use fangyuan_ai::Limits;
use fangyuan_rules::{Action, Side};

use super::split_at_word;

/// How long a search without any limit takes.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

pub(super) struct Go {
    /// Whether the answer has to wait for `stop`.
    pub is_infinite: bool,
    pub movetime: Option<Duration>,
    /// The time left and the increment of the side to act.
    pub clock: Option<(Duration, Duration)>,
    moves_to_go: Option<u32>,
    depth: Option<u32>,
    nodes: Option<u64>,
    pub searchmoves: Vec<Action>,
}

impl Go {
    /// Unreadable arguments are ignored, since the host waits for a move whatever it has sent.
    pub fn read(words: &[&str], side: Side) -> Self {
        // A clock that has run over is sent as a negative number.
        let number = |names: &[&str]| {
            let pair = words.windows(2).find(|pair| names.contains(&pair[0]))?;
            pair[1].parse::<i128>().ok().map(|number| number.clamp(0, u64::MAX.into()) as u64)
        };
        let time = |names: &[&str]| number(names).map(Duration::from_millis);
        let count = |name| number(&[name]).map(|count| count.try_into().unwrap_or(u32::MAX));
        let (left, increment) = match side {
            Side::First => (["wtime", "p1time"], ["winc", "p1inc"]),
            Side::Second => (["btime", "p2time"], ["binc", "p2inc"]),
        };
        let mate_depth = count("mate").map(|moves| moves.saturating_mul(2));
        let (_, roots) = split_at_word(words, "searchmoves");
        let mut go = Self {
            is_infinite: words.contains(&"infinite") || words.contains(&"ponder"),
            movetime: time(&["movetime"]),
            clock: time(&left).map(|left| (left, time(&increment).unwrap_or_default())),
            moves_to_go: count("movestogo").filter(|&moves| moves > 0),
            depth: count("depth").into_iter().chain(mate_depth).min(),
            nodes: number(&["nodes"]),
            // No keyword or number reads as an action.
            searchmoves: roots.iter().filter_map(|word| word.parse().ok()).collect(),
        };
        if !go.is_analysis() && go.clock.is_none() {
            go.movetime.get_or_insert(DEFAULT_TIME);
        }
        go
    }

    /// Whether the search is infinite, or is limited by depth or nodes but not by time.
    pub fn is_analysis(&self) -> bool {
        let is_timed = self.movetime.is_some() || self.clock.is_some();
        self.is_infinite || !is_timed && (self.depth.is_some() || self.nodes.is_some())
    }

    /// All the limits at once. The first that is reached ends the search.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits = self.depth.into_iter().fold(limits, Limits::depth);
        limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        // While it ponders, it is the opponent's clock that runs.
        if !self.is_infinite {
            limits = self.movetime.into_iter().fold(limits, Limits::time);
            if let Some((left, increment)) = self.clock {
                limits = limits.clock(left, increment, self.moves_to_go);
            }
        }
        limits
    }
}
