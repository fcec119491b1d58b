//! The small Fangqi games, played perfectly.
//!
//! | game | solution |
//! |---|---|
//! | Chengfang and Trapezoid | [`tables`] in memory, made in milliseconds |
//! | Taofang | the same tables on disk, as a [`Tablebase`], and an opening book without it |
//! | a house variant of up to 12 points | a [`graph`], which takes about a second |

mod graph;
mod oracle;
mod tablebase;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, Game, GameState};
use rand::prelude::*;

pub use tablebase::Tablebase;
pub use tables::fetch_book_with;

use crate::root_filter::RootFilter;
use crate::search::Budget;
use crate::{PvLine, Score};
use graph::{Graph, Solver};
use oracle::{Oracle, Solution};
use tables::{Board, Memory, Progress, Tables};

/// A board of this many points has under a million positions.
const MAX_POINTS: usize = 12;
/// How many graphs are cached. Each takes under 20 MB.
const CACHED_GRAPHS: usize = 3;

static SMALL_TABLES: Mutex<Vec<Arc<Tables>>> = Mutex::new(Vec::new());
static GRAPHS: Mutex<Vec<Arc<Graph>>> = Mutex::new(Vec::new());
/// The last interrupted solver, which the next search of its game resumes.
static INTERRUPTED: Mutex<Option<Box<Solver>>> = Mutex::new(None);

/// Says whether the caller's time is up, or it has been told to stop.
type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// Whether a game is small enough to be solved on the spot: Chengfang, Trapezoid, and any variant
/// their size. Taofang needs a [`Tablebase`].
pub fn is_solvable(game: &Game) -> bool {
    game.fangqi().is_some_and(is_small)
}

/// The score for the side to act with perfect play. Endless play is a draw.
///
/// The game must be [solvable](is_solvable), or Taofang, which without its [`Tablebase`] has an
/// answer only up to the eighth stone placed. The first call for a house variant takes about a
/// second, and has no answer once `stop` is set.
///
/// ```
/// # use std::sync::atomic::AtomicBool;
/// # use fangyuan_ai::{Score, solve};
/// # use fangyuan_rules::{Game, Setup};
/// let game = Game::new(&Setup::new("trapezoid".parse()?))?;
/// assert_eq!(solve(&game, &AtomicBool::new(false)), Some(Score::Cp(0)));
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
pub fn solve(game: &Game, stop: &AtomicBool) -> Option<Score> {
    oracle(game, &|| stop.load(Ordering::Relaxed))?.score().map(Score::of)
}

/// Every allowed action with its exact score, the best first.
pub(crate) fn pvs(
    filter: &RootFilter,
    time: Option<Duration>,
    stop: &AtomicBool,
) -> Option<Vec<PvLine>> {
    let pv = |(action, score)| PvLine { action, actions: vec![action], score: Score::of(score) };
    Some(rank(filter, |_| {}, time, stop)?.into_iter().map(pv).collect())
}

pub(crate) fn perfect_action(
    filter: &RootFilter,
    rng: &mut impl Rng,
    time: Option<Duration>,
    stop: &AtomicBool,
) -> Option<Action> {
    rank(filter, |actions| actions.shuffle(rng), time, stop)?.first().map(|&(action, _)| action)
}

/// Equal actions stay as `order` has put them. A quarter of the `time` is left for the search
/// that has to take over if there is no answer by then.
fn rank(
    filter: &RootFilter,
    order: impl FnOnce(&mut [Action]),
    time: Option<Duration>,
    stop: &AtomicBool,
) -> Option<Vec<(Action, i32)>> {
    let budget = Budget::new(1, stop).with_time(time.map(|time| time - time / 4));
    let should_stop = || budget.is_out_of_time();
    let (mut oracle, mut actions) = (oracle(filter.game, &should_stop)?, filter.game.legal());
    actions.retain(|&action| filter.allows(action));
    order(&mut actions);
    oracle.rank(actions)
}

fn is_small(state: &GameState<Fangqi>) -> bool {
    state.rules().neighbours().len() <= MAX_POINTS
}

fn oracle<'a>(game: &Game, should_stop: ShouldStop<'a>) -> Option<Oracle<'a>> {
    let state = game.fangqi()?;
    let solution = if !is_small(state) {
        Solution::Tables(tablebase::tables(state.rules())?)
    } else if let Some(tables) = small_tables(state.rules()) {
        Solution::Tables(tables)
    } else {
        Solution::Graph(graph(state, should_stop)?)
    };
    Some(Oracle::new(solution, state, should_stop))
}

fn small_tables(rules: &Fangqi) -> Option<Arc<Tables>> {
    let mut kept = lock(&SMALL_TABLES);
    if let Some(known) = kept.iter().find(|tables| tables.is_for(rules)) {
        return Some(known.clone());
    }
    let tables = Arc::new(Tables::new(Board::of(rules)?, Memory::default()));
    tables.generate(&Progress::new(&AtomicBool::new(false)), false).expect("memory cannot fail");
    kept.push(tables.clone());
    Some(tables)
}

fn graph(state: &GameState<Fangqi>, should_stop: ShouldStop) -> Option<Arc<Graph>> {
    // A resumed solver started from another position, so its graph may lack this one.
    loop {
        if let Some(known) = lock(&GRAPHS).iter().find(|graph| graph.score(state).is_some()) {
            return Some(known.clone());
        }
        // Nothing is locked meanwhile, so that no other search has to wait past its own stop.
        let interrupted = lock(&INTERRUPTED).take_if(|solver| solver.is_for(state.rules()));
        let solver = interrupted.unwrap_or_else(|| Box::new(Solver::new(state)));
        let graph =
            solver.run(should_stop).map_err(|solver| *lock(&INTERRUPTED) = Some(solver)).ok()?;
        let mut kept = lock(&GRAPHS);
        kept.insert(0, Arc::new(graph));
        kept.truncate(CACHED_GRAPHS);
    }
}

/// Ignores poisoning, since these values are valid at every moment.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
