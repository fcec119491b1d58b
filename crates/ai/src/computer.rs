//! A computer player: its level, its time, and how it comes to a choice.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fangyuan_rules::{Action, Game, Line, Role};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::candidates::Candidates;
use crate::judge::Judge;
use crate::level::{Effort, TOP};
use crate::search::{Budget, Root, Search, Table};
use crate::seat::Remit;
use crate::{Worth, on_line, solved, tactics};

/// What the computer gives up rather than draw, so that it plays on in a level game.
const CONTEMPT: i32 = 15;
const TEMPTATION: i32 = 200;
/// The deficit at which a high level gives up: more than a queen and a rook.
const HOPELESS: i32 = 1_800;

/// A computer player. It keeps nothing from one action to the next.
#[derive(Clone, Debug)]
pub struct Computer {
    level: u8,
    seed: u64,
    time: Duration,
    /// What its clock can spare for one action.
    allowance: Option<Duration>,
    threads: usize,
    favours: Vec<(Role, i32)>,
}

/// What a computer has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Its action.
    pub action: Action,
    /// For a delegation, the move that the master has in mind. It is not for the role to see.
    pub intended: Option<Action>,
    /// Whether it would sooner resign. Only levels 6 to 8 ever would, and only at chess.
    pub resigns: bool,
}

impl Computer {
    /// A player of a level from 1 to 8. Any other number is taken as the nearest of those.
    ///
    /// Levels 1 to 7 count positions rather than time, so a seed gives the same action on any
    /// machine. Level 8 thinks for a second, on all cores but one.
    pub fn new(level: u8) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            level: level.clamp(1, TOP),
            seed: 0,
            time: Duration::from_secs(1),
            allowance: None,
            threads: (cores - 1).clamp(1, 16),
            favours: Vec::new(),
        }
    }

    /// Decides between actions that are nearly as good.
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

    /// Makes any level hurry as far as its clock demands.
    #[must_use]
    pub fn on_clock(self, left: Duration, increment: Duration) -> Self {
        Self { allowance: Some((left / 30).saturating_add(increment / 2).min(left / 4)), ..self }
    }

    /// As a master in Battle Group Chess, prefers a role whose move is nearly as good: the more
    /// so, the more turns it has `waited`.
    #[must_use]
    pub fn favouring(mut self, role: Role, waited: u32) -> Self {
        self.favours.push((role, 15 + 6 * waited.min(6).pow(2) as i32));
        self
    }

    /// The next action of the seat that must act, unless the game is over. Once another thread
    /// sets `stop`, it is the best found so far.
    pub fn choose(&self, game: &Game, stop: &AtomicBool) -> Option<Choice> {
        game.to_act()?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        if self.level == TOP
            && let Some(action) = solved::perfect_action(game, &mut rng, stop)
        {
            return Some(Choice { action, intended: None, resigns: false });
        }
        let remit = Remit::of(game);
        let choice = on_line!(game, line => self.choose_in(line, &remit, &mut rng, stop))?;
        let action = game.first_step(choice.action);
        Some(Choice {
            action,
            intended: (action != choice.action).then_some(choice.action),
            ..choice
        })
    }

    fn choose_in<J: Judge>(
        &self,
        mut line: Line<J>,
        remit: &Remit,
        rng: &mut impl Rng,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        let effort = Effort::at(self.level);
        let time =
            [(self.level == TOP).then_some(self.time), self.allowance].into_iter().flatten().min();
        let budget = Budget {
            depth: effort.depth,
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
            ..Budget::nodes(effort.nodes / u64::from(J::COST), stop)
        };
        if let Some(action) = tactics::winning_action(&mut line, |action| remit.allows(action)) {
            return Some(Choice { action, intended: None, resigns: false });
        }
        let mut roots = remit.roots(&line, rng);
        // A beginner cannot resist a score.
        let temptations = Candidates::filled(|list| J::gainful(&line, list));
        let temptation = |action| {
            TEMPTATION
                * i32::from(!effort.is_wary && temptations.iter().any(|(gain, _)| gain == action))
        };
        for root in &mut roots {
            let favour =
                self.favours.iter().find(|(role, _)| remit.role(root.action) == Some(*role));
            root.whim = rng.random_range(0..=effort.blur)
                + temptation(root.action)
                + favour.map_or(0, |(_, favour)| *favour);
        }
        if roots.len() > 1 {
            self.search(&line, &mut roots, budget, time);
        }
        let best = *roots.first()?;
        // The only defence may be among the actions that the search leaves out.
        let others =
            std::iter::once_with(|| line.legal()).flatten().filter(|&action| remit.allows(action));
        let ranked: Vec<_> = roots.iter().map(|root| root.action).chain(others).collect();
        let mut in_time =
            (0..).zip(ranked).take_while(|&(index, _)| index < 8 || !budget.is_out_of_time());
        let safe = in_time
            .find(|&(_, action)| !effort.is_wary || !tactics::throws_the_game(&mut line, action));
        // A mate that is coming is left for the player to give.
        let is_hopeless = matches!(Worth::of(best.worth), Worth::Lead(lead) if lead < -HOPELESS);
        Some(Choice {
            action: safe.map_or(best.action, |(_, action)| action),
            intended: None,
            resigns: J::IS_RESIGNED && effort.resigns && is_hopeless && remit.is_whole_side(),
        })
    }

    /// Further threads search the same position in another order, and share only the table.
    fn search<J: Judge>(
        &self,
        line: &Line<J>,
        roots: &mut [Root],
        budget: Budget,
        time: Option<Duration>,
    ) {
        let threads = if self.level == TOP { self.threads } else { 1 };
        let in_time = time
            .filter(|_| self.level == TOP)
            .map(|time| time.as_micros().saturating_mul(2 * threads as u128));
        let table = Table::for_nodes(
            in_time.and_then(|nodes| nodes.try_into().ok()).unwrap_or(budget.nodes),
        );
        let run = |roots: &mut [Root], budget| {
            let mut search = Search::new(line.clone(), budget, &table);
            (search.contempt, search.sees_replies) = (CONTEMPT, Effort::at(self.level).is_wary);
            search.deepen(roots, 1, |_, _, _| {});
        };
        let done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for helper in 1..threads {
                let (mut roots, budget) = (roots.to_vec(), Budget { stop: &done, ..budget });
                let turn = helper % roots.len();
                roots.rotate_left(turn);
                scope.spawn(move || run(&mut roots, budget));
            }
            run(roots, budget);
            done.store(true, Ordering::Relaxed);
        });
    }
}
