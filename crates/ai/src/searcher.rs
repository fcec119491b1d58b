//! The search's entry point, which keeps its tables between moves and starts the helper threads.

use std::sync::atomic::{AtomicBool, Ordering};

use fangyuan_rules::{Action, Game, GameState};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::eval::Evaluator;
use crate::opponent::Sight;
use crate::root_filter::RootFilter;
use crate::search::{Budget, History, MAX_DEPTH, RootMove, Search, TranspositionTable};
use crate::weights::Weights;
use crate::{Analysis, Limits, PvLine, Score, solved, with_state};

/// The engine at full strength, with a transposition table and a history that it keeps between
/// searches. Keep one for each game in play, and [clear](Searcher::clear) it for another.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use fangyuan_ai::{Limits, Searcher, Score};
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let setup = Setup::new(GameKind::BattleGroup).starting_at("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
/// let (game, stop) = (Game::new(&setup)?, AtomicBool::new(false));
/// let mut searcher = Searcher::new(16);
/// let analysis = searcher.search(&game, &Limits::default().depth(4), &stop, |so_far| {
///     println!("depth {} nodes {}", so_far.depth, so_far.nodes);
/// });
/// assert_eq!(analysis.pvs[0].score, Score::Win(1));
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
pub struct Searcher {
    table: TranspositionTable,
    history: History,
    threads: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    pub weights: &'static Weights,
    pub threads: usize,
    /// How many of the best roots get exact scores.
    pub lines: usize,
    pub contempt: i32,
    pub sees_replies: bool,
    pub sight: Option<Sight>,
}

impl Searcher {
    /// A single-threaded searcher with a table of this many megabytes, from 1 to 4,096.
    pub fn new(megabytes: usize) -> Self {
        let bytes = megabytes.clamp(1, 4_096).saturating_mul(1 << 20);
        Self::with_table(TranspositionTable::with_bytes(bytes))
    }

    /// A searcher for one search of so many nodes.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        Self::with_table(TranspositionTable::for_nodes(nodes))
    }

    fn with_table(table: TranspositionTable) -> Self {
        Self { table, history: History::default(), threads: 1 }
    }

    /// Sets how many threads [`Searcher::search`] runs on. On one, a search without a time limit
    /// is the same on every machine.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Forgets everything, for a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::default();
    }

    /// Searches until a limit is reached or `stop` is set. `report` is called after each completed
    /// depth, and the result also includes what an unfinished depth found.
    ///
    /// The result has a line whenever there is an action to take, however soon the search is
    /// stopped, and even if a repetition, quiet play or a dead position has drawn the game.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search_dyn(game, limits, stop, &mut report)
    }

    /// Not generic, so that the search is compiled here at this crate's optimisation level, and not
    /// in the caller's crate at its lower one.
    #[inline(never)]
    fn search_dyn(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if game.winner().is_some() {
            return Analysis::default();
        }
        let filter = RootFilter::of(game).among(&limits.actions);
        let depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        let budget = Budget::new(with_state!(game, state => Evaluator::cost(&state)), stop)
            .with_depth(depth)
            .with_nodes(limits.nodes.unwrap_or(u64::MAX))
            .with_time(limits.time);
        let solved = (!limits.ignores_solutions).then(|| solved::pvs(&filter, limits.time, stop));
        let mut pvs = solved.flatten().unwrap_or_default();
        pvs.truncate(limits.lines.max(1));
        if pvs.is_empty() {
            return with_state!(game, state => self.analyse(state, &filter, limits.lines, budget, report));
        }
        let analysis = Analysis { pvs, depth: 1, nodes: 0 };
        report(&analysis);
        analysis
    }

    fn analyse<E: Evaluator>(
        &mut self,
        state: GameState<E>,
        filter: &RootFilter,
        lines: usize,
        budget: Budget,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut roots = filter.roots(&state, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        if roots.is_empty() {
            return Analysis::default();
        }
        // A proved win leads, and the search finds the other lines, if any are wanted.
        let proved = forced_win(&state, filter, budget).map(|actions| PvLine {
            action: actions[0],
            score: Score::Win(actions.len() as u16),
            actions,
        });
        let lines = lines.max(1) - usize::from(proved.is_some());
        roots.retain(|root| proved.as_ref().is_none_or(|proved| proved.action != root.action));
        if let Some(proved) = proved.clone().filter(|_| lines == 0 || roots.is_empty()) {
            let analysis =
                Analysis { depth: proved.actions.len() as u32, pvs: vec![proved], nodes: 0 };
            report(&analysis);
            return analysis;
        }
        let options = SearchOptions {
            weights: state.rules().weights(),
            threads: self.threads,
            lines,
            contempt: 0,
            sees_replies: true,
            sight: None,
        };
        let describe = |search: &mut Search<E>, roots: &[RootMove], depth| {
            let pvs = roots.iter().take(options.lines).map(|root| PvLine {
                action: filter.game.first_step(root.action),
                actions: search.variation(root.action, depth),
                score: Score::of(search.score_of(root)),
            });
            Analysis {
                pvs: proved.clone().into_iter().chain(pvs).collect(),
                depth: depth as u32,
                nodes: search.nodes,
            }
        };
        self.run(state, &mut roots, budget, options, |search, roots| {
            let mut finished = 0;
            search.deepen(roots, options.lines, |search, roots, depth| {
                finished = depth;
                report(&describe(search, roots, depth));
            });
            describe(search, roots, finished)
        })
    }

    /// Runs `main` on this thread. Lazy SMP helpers meanwhile search the same position with the
    /// root moves in another order, and share only the transposition table.
    pub(crate) fn run<E: Evaluator, T>(
        &mut self,
        state: GameState<E>,
        roots: &mut [RootMove],
        budget: Budget,
        options: SearchOptions,
        main: impl FnOnce(&mut Search<E>, &mut [RootMove]) -> T,
    ) -> T {
        self.table.new_search();
        let (table, done) = (&self.table, AtomicBool::new(false));
        std::thread::scope(|scope| {
            for helper in 1..options.threads {
                let (state, mut roots, budget) =
                    (state.clone(), roots.to_vec(), budget.with_stop(&done));
                let turn = helper % roots.len();
                roots.rotate_left(turn);
                scope.spawn(move || {
                    let mut history = History::default();
                    let mut search = Search::new(state, budget, table, &mut history);
                    (search.weights, search.contempt) = (options.weights, options.contempt);
                    search.deepen(&mut roots, options.lines, |_, _, _| {});
                });
            }
            let mut search = Search::new(state, budget, table, &mut self.history);
            (search.contempt, search.sees_replies) = (options.contempt, options.sees_replies);
            (search.weights, search.sight) = (options.weights, options.sight);
            let result = main(&mut search, roots);
            done.store(true, Ordering::Relaxed);
            result
        })
    }
}

/// A win that the game's own prover finds in its share of the budget.
pub(crate) fn forced_win<E: Evaluator>(
    state: &GameState<E>,
    filter: &RootFilter,
    budget: Budget,
) -> Option<Vec<Action>> {
    E::forced_win(state, &|action| filter.allows(action), budget.part(4))
}
