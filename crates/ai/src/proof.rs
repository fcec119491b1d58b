//! Exact answers to puzzles. Unlike the search, a proof leaves out no defence. In Shape Chess,
//! which has thousands of actions, the winner tries only those that score or threaten to.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::{Action, Gain, Game, GameState, Side};
use serde::{Deserialize, Serialize};

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::search::Budget;
use crate::with_state;

/// What a puzzle asks of the side to act.
///
/// ```
/// # use fangyuan_ai::Aim;
/// # use fangyuan_rules::{Game, GameKind, Setup};
/// let setup = Setup::new(GameKind::BattleGroup).with("white", "solo");
/// let game = Game::new(&setup.starting_at("6k1/5ppp/8/8/8/8/8/R3K3 w - -"))?;
/// assert_eq!(Aim::Win(1).solutions(&game), ["a1a8".parse()?]);
/// # Ok::<(), fangyuan_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// The largest score or capture in one action.
    Largest,
    /// A forced win within this many of its own turns. A turn may be several actions.
    Win(u8),
    /// To leave the other side no win in its next turn.
    Defence,
}

impl Aim {
    /// Whether an action of the seat that must act meets the aim, or keeps it within reach.
    pub fn is_met_by(self, game: &Game, action: Action) -> bool {
        let mut candidates = game.moves();
        candidates.retain(|&other| game.first_step(other) == action);
        game.check(action).is_ok() && !self.met_among(game, candidates).is_empty()
    }

    /// Every action that meets it.
    pub fn solutions(self, game: &Game) -> Vec<Action> {
        let found = self.met_among(game, game.moves());
        let is_solution =
            |action: &Action| found.iter().any(|&other| game.first_step(other) == *action);
        game.legal().into_iter().filter(is_solution).collect()
    }

    /// One action that meets it. This can be far quicker than finding them all.
    pub fn solution(self, game: &Game) -> Option<Action> {
        let stop = AtomicBool::new(false);
        let by_threats = matches!(self, Self::Win(2..)).then(|| with_state!(game, state => {
            Evaluator::forced_win(&state, &|_| true, Budget::new(Evaluator::cost(&state), &stop))
        }));
        let likely =
            by_threats.flatten().map(|line| line[0]).filter(|&it| self.is_met_by(game, it));
        likely.or_else(|| self.solutions(game).first().copied())
    }

    fn met_among(self, game: &Game, moves: Vec<Action>) -> Vec<Action> {
        with_state!(game, state => Prover::unlimited(state).solutions(self, moves))
            .unwrap_or_default()
    }
}

/// The longest defence of a side that loses within `turns` of its opponent's.
pub fn longest_defence(game: &Game, turns: u8) -> Option<Action> {
    with_state!(game, state => Prover::unlimited(state).longest_defence(turns))
}

/// An exhaustive search that gives up at a node limit.
pub(crate) struct Prover<E: Evaluator> {
    pub state: GameState<E>,
    pub nodes_left: u64,
}

impl<E: Evaluator> Prover<E> {
    fn unlimited(state: GameState<E>) -> Self {
        Self { state, nodes_left: u64::MAX }
    }

    /// Those of `actions` that meet an aim. There is no answer once the nodes are spent.
    pub fn solutions(&mut self, aim: Aim, actions: Vec<Action>) -> Option<Vec<Action>> {
        let (state, side, mut found) = (&self.state, self.state.side(), Vec::new());
        let gains = if aim == Aim::Largest {
            state.rules().gains(state.position(), side)
        } else {
            Vec::new()
        };
        let most = gains.iter().map(|gain| gain.size).max();
        for action in actions {
            let is_met = match aim {
                Aim::Largest => most.is_some_and(|size| gains.contains(&Gain { action, size })),
                Aim::Win(turns) => self.after(action, side, turns)?,
                Aim::Defence => !self.after(action, !side, 1)?,
            };
            found.extend(is_met.then_some(action));
        }
        Some(found)
    }

    /// Whether the side that waits would win in one turn, were it to act.
    pub fn is_threatened(&mut self) -> Option<bool> {
        if E::is_unsettled(&self.state) {
            return Some(false);
        }
        self.state.push_null_move();
        let wins = self.forces(self.state.side(), 1);
        self.state.pop();
        wins
    }

    fn longest_defence(&mut self, turns: u8) -> Option<Action> {
        let attacker = !self.state.side();
        let mut longest = None;
        for action in self.state.legal().into_iter().rev() {
            let survives = |&turns: &u8| self.after(action, attacker, turns) == Some(false);
            let length = (1..turns).take_while(survives).count();
            if longest.is_none_or(|(most, _)| length > most) {
                longest = Some((length, action));
            }
            if length + 1 >= turns.into() {
                break;
            }
        }
        longest.map(|(_, action)| action)
    }

    fn after(&mut self, action: Action, attacker: Side, turns: u8) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let was_attacker = self.state.side() == attacker;
        self.state.push(action);
        let left = turns.saturating_sub(u8::from(was_attacker && self.state.side() != attacker));
        let wins = self.forces(attacker, left);
        self.state.pop();
        wins
    }

    /// Whether `attacker` wins within `turns` of its own, the current one included.
    fn forces(&mut self, attacker: Side, turns: u8) -> Option<bool> {
        let state = &self.state;
        if let Some(outcome) = state.outcome() {
            return Some(outcome.winner == Some(attacker));
        }
        let is_attacker = state.side() == attacker;
        if !is_attacker && state.claim().is_some() {
            return Some(false);
        }
        if let Some(wins) = E::wins_by_threats(state, attacker, turns, &mut self.nodes_left) {
            return wins;
        }
        let actions = match turns {
            0 => return Some(false),
            1 if is_attacker => {
                ActionList::filled(|list| E::win_candidates(state, list)).actions().to_vec()
            }
            _ => state.legal(),
        };
        for action in actions {
            if self.after(action, attacker, turns)? == is_attacker {
                return Some(is_attacker);
            }
        }
        Some(!is_attacker)
    }
}
