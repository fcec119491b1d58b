//! Exact answers to puzzles. Unlike the search, a proof leaves out no action that could matter.

use fangyuan_rules::{Action, Game, GameState, Side};
use serde::{Deserialize, Serialize};

use crate::action_list::ActionList;
use crate::eval::Evaluator;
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

/// An exhaustive search that gives up at a node limit.
pub(crate) struct Prover {
    pub nodes_left: u64,
}

impl Aim {
    /// Whether an action of the seat that must act meets the aim, or keeps it within reach.
    pub fn is_met_by(self, game: &Game, action: Action) -> bool {
        let candidates =
            game.moves().into_iter().filter(|&other| game.first_step(other) == action).collect();
        game.check(action).is_ok()
            && Prover::unlimited()
                .solutions(game, self, candidates)
                .is_some_and(|found| !found.is_empty())
    }

    /// Every action that meets it.
    pub fn solutions(self, game: &Game) -> Vec<Action> {
        let found = Prover::unlimited().solutions(game, self, game.moves()).unwrap_or_default();
        let is_solution =
            |action: &Action| found.iter().any(|&other| game.first_step(other) == *action);
        game.legal().into_iter().filter(is_solution).collect()
    }
}

/// The longest defence of a side that loses within `turns` of its opponent's.
pub fn longest_defence(game: &Game, turns: u8) -> Option<Action> {
    with_state!(game, state => Prover::unlimited().longest_defence(state, turns))
}

impl Prover {
    fn unlimited() -> Self {
        Self { nodes_left: u64::MAX }
    }

    /// Those of `actions` that meet an aim. There is no answer once the nodes are spent.
    pub fn solutions(
        &mut self,
        game: &Game,
        aim: Aim,
        mut actions: Vec<Action>,
    ) -> Option<Vec<Action>> {
        if aim == Aim::Largest {
            let gains = game.gains(game.side());
            let most = gains.iter().map(|gain| gain.size).max();
            actions.retain(|&action| {
                gains.iter().any(|gain| gain.action == action && Some(gain.size) == most)
            });
            return Some(actions);
        }
        with_state!(game, state => self.sift(state, aim, actions))
    }

    /// Whether the side that waits would win in one turn, were it to act.
    pub fn is_threatened(&mut self, game: &Game) -> Option<bool> {
        with_state!(game, state => self.threat(state))
    }

    fn threat<E: Evaluator>(&mut self, mut state: GameState<E>) -> Option<bool> {
        if E::is_unsettled(&state) {
            return Some(false);
        }
        state.push_null_move();
        let side = state.side();
        self.forces(&mut state, side, 1)
    }

    fn sift<E: Evaluator>(
        &mut self,
        mut state: GameState<E>,
        aim: Aim,
        actions: Vec<Action>,
    ) -> Option<Vec<Action>> {
        let (side, mut found) = (state.side(), Vec::new());
        for action in actions {
            let is_met = match aim {
                Aim::Win(turns) => self.after(&mut state, action, side, turns)?,
                Aim::Defence | Aim::Largest => !self.after(&mut state, action, !side, 1)?,
            };
            found.extend(is_met.then_some(action));
        }
        Some(found)
    }

    fn longest_defence<E: Evaluator>(
        &mut self,
        mut state: GameState<E>,
        turns: u8,
    ) -> Option<Action> {
        let (attacker, actions) = (!state.side(), state.legal());
        actions.into_iter().max_by_key(|&action| {
            (1..turns)
                .take_while(|&turns| self.after(&mut state, action, attacker, turns) == Some(false))
                .count()
        })
    }

    fn after<E: Evaluator>(
        &mut self,
        state: &mut GameState<E>,
        action: Action,
        attacker: Side,
        turns: u8,
    ) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let was_attacker = state.side() == attacker;
        state.push(action);
        let left = turns.saturating_sub(u8::from(was_attacker && state.side() != attacker));
        let wins = self.forces(state, attacker, left);
        state.pop();
        wins
    }

    /// Whether `attacker` wins within `turns` of its own, the current one included.
    fn forces<E: Evaluator>(
        &mut self,
        state: &mut GameState<E>,
        attacker: Side,
        turns: u8,
    ) -> Option<bool> {
        if let Some(outcome) = state.outcome() {
            return Some(outcome.winner == Some(attacker));
        }
        let is_attacker = state.side() == attacker;
        if !is_attacker && state.claim().is_some() {
            return Some(false);
        }
        let actions = match turns {
            0 => return Some(false),
            1 if is_attacker => {
                ActionList::filled(|list| E::win_candidates(state, list)).actions().to_vec()
            }
            _ => state.legal(),
        };
        for action in actions {
            if self.after(state, action, attacker, turns)? == is_attacker {
                return Some(is_attacker);
            }
        }
        Some(!is_attacker)
    }
}
