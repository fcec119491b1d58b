//! The limits and options of one search.

use std::time::Duration;

use fangyuan_rules::Action;

/// The limits of a [`Searcher`](crate::Searcher)'s search, which ends at the first that it reaches.
/// With none, it goes on until it is stopped or has proved its result.
///
/// ```
/// # use std::time::Duration;
/// # use fangyuan_ai::Limits;
/// // UCI's `go depth 12 movetime 500 searchmoves e2e4 d2d4`, with `MultiPV` at 2.
/// let limits = Limits::default()
///     .depth(12)
///     .time(Duration::from_millis(500))
///     .among(["e2e4".parse()?, "d2d4".parse()?])
///     .lines(2);
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) actions: Vec<Action>,
    pub(crate) lines: usize,
    pub(crate) ignores_solutions: bool,
}

impl Limits {
    /// Looks this many actions ahead, from 1 to 60.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Searches this many nodes on each thread. Depth 1 may overrun by about 50 ms, and unusually
    /// costly nodes may end the search sooner.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Thinks for no longer than this.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |known| known.min(time))), ..self }
    }

    /// Thinks for what a clock can spare, when it has to last for `moves_to_go`, this move
    /// included, or else for the rest of the game.
    pub fn clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        self.time(time_slice(left, increment, moves_to_go))
    }

    /// Chooses only among these actions. A delegation stands for all of its role's moves, and
    /// illegal actions are passed over. An empty list is no restriction.
    pub fn among(self, actions: impl IntoIterator<Item = Action>) -> Self {
        Self { actions: actions.into_iter().collect(), ..self }
    }

    /// Finds this many best lines, rather than one.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Searches even a solved game, rather than looking the answer up.
    pub fn ignoring_solutions(self) -> Self {
        Self { ignores_solutions: true, ..self }
    }
}

/// What a clock can spare for one action.
pub(crate) fn time_slice(
    left: Duration,
    increment: Duration,
    moves_to_go: Option<u32>,
) -> Duration {
    const HORIZON: u32 = 30;
    let moves = moves_to_go.map_or(HORIZON, |moves| moves.saturating_add(1).clamp(2, HORIZON));
    (left / moves).saturating_add(increment / 2).min(left / moves.min(4))
}
