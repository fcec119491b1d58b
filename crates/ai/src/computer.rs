//! A computer player, which weakens the search to its level.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fangyuan_rules::{Action, Game, GameState, Role};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rustc_hash::FxHashSet;

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::level::{LevelParams, MAX_LEVEL};
use crate::limits::time_slice;
use crate::opponent::{Character, Mind};
use crate::root_filter::RootFilter;
use crate::search::{Budget, RootMove};
use crate::searcher::{SearchOptions, forced_win};
use crate::work::WorkLimit;
use crate::{Score, Searcher, solved, tactics, with_state};

/// The penalty for a draw, so that the computer plays on in an equal game.
const CONTEMPT: i32 = 15;
/// A master's bonus for delegating to a role, by the turns that the role has waited. It is negative
/// for one that has just moved, and is scaled up by the level's noise.
const ROLE_BONUSES: [i32; 5] = [-15, 5, 20, 45, 65];
/// Level 1's bonus for a gain that it has noticed, so that its noise seldom declines one.
const LEVEL_1_GAIN_BONUS: i32 = 400;
/// The deficit at which a high level gives up: more than a queen and a rook.
const RESIGN_MARGIN: i32 = 1_800;
/// The budget, in chess nodes, for finding an action that does not lose at once.
const RESCUE_NODES: u64 = 20_000;

/// A computer player. It keeps nothing between actions, unless it is given a [`Searcher`].
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use std::time::Duration;
/// use fangyuan_ai::{Computer, Searcher};
/// use fangyuan_rules::{Game, GameKind, Setup};
///
/// let (mut game, stop) = (Game::new(&Setup::new(GameKind::Torus))?, AtomicBool::new(false));
/// let computer = Computer::new(8).think_for(Duration::from_millis(10));
/// let mut searcher = Searcher::new(16);
/// for _ in 0..2 {
///     let choice = computer.choose_with(&mut searcher, &game, &stop).expect("the game goes on");
///     game.play(choice.action)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Computer {
    level: u8,
    /// The opponent that plays in place of the level, and any skill in place of its own.
    opponent: Option<(usize, Option<u16>)>,
    seed: u64,
    time: Duration,
    /// What its clock can spare for one action.
    time_slice: Option<Duration>,
    threads: usize,
    favours: Vec<(Role, i32)>,
    among: Vec<Action>,
}

/// What a computer has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    /// Its action.
    pub action: Action,
    /// For a delegation, the move that the master has in mind. It is not for the role to see.
    pub intended: Option<Action>,
    /// Whether it would rather resign. Only levels 6 to 8 do, and only at chess.
    pub resigns: bool,
}

impl Computer {
    /// A player of a level from 1 to 8. Any other number is taken as the nearest of those.
    ///
    /// Levels 1 to 7 count positions rather than time, so a seed gives the same action on any
    /// machine. Level 8 thinks for a second, on all cores but one.
    pub fn new(level: u8) -> Self {
        // Counting the cores reads several files on Linux.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        Self {
            level: level.clamp(1, MAX_LEVEL),
            opponent: None,
            seed: 0,
            time: Duration::from_secs(1),
            time_slice: None,
            threads: (*CORES - 1).clamp(1, 16),
            favours: Vec::new(),
            among: Vec::new(),
        }
    }

    /// The opponent at this place on [the ladder](Character::LADDER), from 0. It counts positions
    /// too.
    ///
    /// # Panics
    /// If the ladder has no such place.
    pub fn opponent(rung: usize) -> Self {
        assert!(rung < Character::LADDER.len());
        Self { opponent: Some((rung, None)), ..Self::new(1) }
    }

    /// Gives an opponent another skill than its own, from 0 to 1,600, for tuning the ladder.
    #[must_use]
    pub fn with_skill(self, skill: u16) -> Self {
        Self { opponent: self.opponent.map(|(rung, _)| (rung, Some(skill))), ..self }
    }

    /// Seeds the choice between actions that are nearly equal.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How long level 8 thinks.
    #[must_use]
    pub fn think_for(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// How many threads level 8 thinks on.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Limits any level's time to what its clock can spare.
    #[must_use]
    pub fn on_clock(self, left: Duration, increment: Duration) -> Self {
        Self { time_slice: Some(time_slice(left, increment, None)), ..self }
    }

    /// Chooses only among these actions, as [`Limits::among`](crate::Limits::among) does.
    #[must_use]
    pub fn among(self, actions: impl IntoIterator<Item = Action>) -> Self {
        Self { among: actions.into_iter().collect(), ..self }
    }

    /// As a master in Battle Group Chess, prefers a role whose move is nearly as good: the more
    /// so, the more turns it has `waited`, up to two thirds of a pawn at the top levels.
    #[must_use]
    pub fn favouring(mut self, role: Role, waited: u32) -> Self {
        self.favours.push((role, ROLE_BONUSES[(waited as usize).min(ROLE_BONUSES.len() - 1)]));
        self
    }

    /// The next action of the seat that must act, unless the game is over. Once another thread
    /// sets `stop`, it is the best found so far.
    pub fn choose(&self, game: &Game, stop: &AtomicBool) -> Option<Choice> {
        self.decide(None, game, stop)
    }

    /// As [`Computer::choose`], but level 8 builds on what `searcher` has kept of this game's
    /// earlier searches. The other levels leave it alone, so that their seed still decides.
    pub fn choose_with(
        &self,
        searcher: &mut Searcher,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        self.decide((self.level == MAX_LEVEL).then_some(searcher), game, stop)
    }

    fn decide(
        &self,
        searcher: Option<&mut Searcher>,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        game.to_act()?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let filter = RootFilter::of(game).among(&self.among);
        let choice = with_state!(game, state => match self.opponent {
            Some(opponent) => self.choose_as(opponent, state, &filter, &mut rng, stop),
            None => self.choose_in(state, &filter, searcher, &mut rng, stop),
        })?;
        let action = game.first_step(choice.action);
        let intended = (action != choice.action).then_some(choice.action);
        Some(Choice { action, intended, ..choice })
    }

    /// The time limit. Levels 1 to 7 have one only on a clock.
    fn time_limit(&self) -> Option<Duration> {
        (self.level == MAX_LEVEL).then_some(self.time).into_iter().chain(self.time_slice).min()
    }

    /// A master's bonus for the role that has this action.
    fn favour(&self, filter: &RootFilter, action: Action) -> i32 {
        let favour = self.favours.iter().find(|(role, _)| filter.role(action) == Some(*role));
        favour.map_or(0, |&(_, favour)| favour)
    }

    fn choose_as<E: Evaluator>(
        &self,
        (rung, skill): (usize, Option<u16>),
        mut state: GameState<E>,
        filter: &RootFilter,
        rng: &mut impl Rng,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        let skill = skill.unwrap_or_else(|| state.rules().skills()[rung]);
        let mind = Mind::new(Character::LADDER[rung], skill, (filter.game, &state), rng.random());
        let (cost, sight) = (E::cost(&state), Some(mind.sight));
        let nodes = mind.skill.nodes / cost;
        let budget = Budget::new(cost, stop).with_nodes(nodes).with_time(self.time_slice);
        let mut roots = mind.candidates(&mut state, filter, rng);
        let is_candidate = |action| roots.iter().any(|root| root.action == action);
        if let Some(win) =
            (nodes > 0).then(|| E::forced_win(&state, &is_candidate, budget)).flatten()
        {
            return Some(Choice { action: win[0], intended: None, resigns: false });
        }
        roots.iter_mut().for_each(|root| root.bias += self.favour(filter, root.action));
        if roots.len() > 1 {
            let options = SearchOptions {
                weights: state.rules().level_weights(),
                threads: 1,
                lines: 1,
                contempt: CONTEMPT,
                sees_replies: true,
                sight,
            };
            Searcher::for_nodes(nodes).run(state, &mut roots, budget, options, |search, roots| {
                search.deepen(roots, 1, |_, _, _| {});
            });
        }
        Some(Choice { action: roots.first()?.action, intended: None, resigns: false })
    }

    fn choose_in<E: Evaluator>(
        &self,
        mut state: GameState<E>,
        filter: &RootFilter,
        searcher: Option<&mut Searcher>,
        rng: &mut impl Rng,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        let (params, cost) = (LevelParams::at(self.level, state.rules().levels()), E::cost(&state));
        let budget = Budget::new(cost, stop)
            .with_depth(params.depth)
            .with_nodes(params.nodes / cost)
            .with_time(self.time_limit());
        if self.level == MAX_LEVEL
            && let Some(action) = solved::perfect_action(filter, rng, self.time_limit(), stop)
        {
            return Some(Choice { action, intended: None, resigns: false });
        }
        let proved = || params.proves_wins.then(|| forced_win(&state, filter, budget)).flatten();
        let work_limit = WorkLimit::start(tactics::MAX_WORK);
        let allows = |action| filter.allows(action);
        let win = tactics::winning_action(&mut state.clone(), allows, &work_limit);

        let gains = ActionList::filled(|list| E::all_gains(&state, list));
        let overlooks =
            (win.is_some() || !gains.is_empty()) && rng.random_ratio(params.oversights, 100);
        if let Some(action) = win.or_else(|| proved().map(|play| play[0])).filter(|_| !overlooks) {
            return Some(Choice { action, intended: None, resigns: false });
        }
        let mut roots = filter.roots(&state, rng);
        if overlooks {
            overlook_gains(&mut state, &gains, &mut roots);
        }
        let gain_bonus = match self.level {
            1 => LEVEL_1_GAIN_BONUS,
            MAX_LEVEL => 0,
            _ => E::gain_bonus(&state),
        };
        for root in &mut roots {
            let is_gain = gain_bonus > 0 && gains.actions().contains(&root.action);

            root.bias = rng.random_range(0..=params.noise)
                + gain_bonus * i32::from(is_gain)
                + self.favour(filter, root.action) * (100 + params.noise) / 100;
        }
        if roots.len() > 1 {
            self.search(&state, &mut roots, searcher, budget);
        }
        let best = *roots.first()?;
        let safe = params.sees_replies.then(|| first_safe(&mut state, &roots, filter, budget));
        // It does not resign before a forced mate, so that the player gets to deliver it.
        let is_hopeless =
            matches!(best.score.map(Score::of), Some(Score::Cp(cp)) if cp < -RESIGN_MARGIN);
        Some(Choice {
            action: safe.flatten().unwrap_or(best.action),
            intended: None,
            resigns: E::RESIGNS && params.resigns && is_hopeless && filter.is_whole_side(),
        })
    }

    fn search<E: Evaluator>(
        &self,
        state: &GameState<E>,
        roots: &mut [RootMove],
        searcher: Option<&mut Searcher>,
        budget: Budget,
    ) {
        let (weights, threads) = match self.level {
            MAX_LEVEL => (state.rules().weights(), self.threads),
            _ => (state.rules().level_weights(), 1),
        };
        let sees_replies = LevelParams::at(self.level, state.rules().levels()).sees_replies;
        let options = SearchOptions {
            weights,
            threads,
            lines: 1,
            contempt: CONTEMPT,
            sees_replies,
            sight: None,
        };
        let mut own = None;
        let searcher = searcher.unwrap_or_else(|| {
            let time = self.time_limit().filter(|_| self.level == MAX_LEVEL);
            let in_time = time.map(|time| time.as_micros().saturating_mul(2 * threads as u128));
            let nodes = in_time.and_then(|nodes| nodes.try_into().ok()).unwrap_or(budget.nodes);
            own.insert(Searcher::for_nodes(nodes))
        });
        searcher.run(state.clone(), roots, budget, options, |search, roots| {
            search.deepen(roots, 1, |_, _, _| {});
        });
    }
}

/// Drops the actions that score, capture or win, unless there are no others.
fn overlook_gains<E: Evaluator>(
    state: &mut GameState<E>,
    gains: &ActionList,
    roots: &mut Vec<RootMove>,
) {
    let gains: FxHashSet<_> = gains.actions().iter().collect();
    let is_quiet = |root: &RootMove| {
        !gains.contains(&root.action) && !tactics::wins_at_once(state, root.action)
    };
    let plain: Vec<_> = roots.iter().copied().filter(is_quiet).collect();
    if !plain.is_empty() {
        *roots = plain;
    }
}

/// The best action that leaves the opponent no win in one turn. The only defence may be among the
/// actions that the search leaves out.
fn first_safe<E: Evaluator>(
    state: &mut GameState<E>,
    roots: &[RootMove],
    filter: &RootFilter,
    budget: Budget,
) -> Option<Action> {
    let (start, tries) = (state.clone(), RESCUE_NODES / E::cost(state).pow(2));
    let others =
        std::iter::once_with(|| start.legal()).flatten().filter(|&action| filter.allows(action));
    let ranked = (0..=tries).zip(roots.iter().map(|root| root.action).chain(others));
    // The best few are checked even after the deadline, unless the game's nodes are costly.
    let in_time = ranked.take_while(|&(index, _)| index < tries.min(8) || !budget.is_out_of_time());
    let work_limit = WorkLimit::start(tactics::MAX_WORK);
    let mut afforded = in_time.map(|(_, action)| action).take_while(|_| !work_limit.is_spent());
    afforded.find(|&action| !tactics::loses_at_once(state, action, &work_limit))
}
