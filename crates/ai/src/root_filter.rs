//! Which actions the seat that must act may choose among.
//!
//! Battle Group Chess is searched as plain chess. A master searches every move and names the role
//! of the best. That role's holder then searches its own moves afresh, and is told nothing else.

use std::cmp::Reverse;

use fangyuan_rules::{Action, Game, GameState, Role, Task};
use rand::prelude::*;

use crate::action_list::ActionList;
use crate::eval::{Evaluator, candidates};
use crate::search::RootMove;

/// The most actions searched at the root. Only a crowded Shape Chess board has more candidates.
const MAX_ROOTS: usize = 1_000;

pub(crate) struct RootFilter<'a> {
    pub game: &'a Game,
    task: Task,
    /// The actions that the caller restricts the search to. Empty means all.
    only: &'a [Action],
}

impl<'a> RootFilter<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game, task: game.task(), only: &[] }
    }

    /// A delegation among `only` stands for all of its role's moves.
    pub fn among(self, only: &'a [Action]) -> Self {
        Self { only, ..self }
    }

    pub fn role(&self, action: Action) -> Option<Role> {
        self.game.role_for(action)
    }

    pub fn is_whole_side(&self) -> bool {
        !matches!(self.task, Task::MoveAs(_))
    }

    pub fn allows(&self, action: Action) -> bool {
        let is_asked_for =
            || self.only.contains(&action) || self.only.contains(&self.game.first_step(action));
        (self.is_whole_side() || self.role(action).map(Task::MoveAs) == Some(self.task))
            && (self.only.is_empty() || is_asked_for())
    }

    /// The root moves in order of priority, with ties broken by `rng`.
    pub fn roots<E: Evaluator>(&self, state: &GameState<E>, rng: &mut impl Rng) -> Vec<RootMove> {
        let mut actions = if self.only.is_empty() {
            candidates(state, true)
        } else {
            ActionList::filled(|list| list.fill_legal(state, |_| 0)).iter().collect()
        };
        actions.retain(|&(action, _)| self.allows(action));
        actions.shuffle(rng);
        actions.sort_by_key(|&(_, priority)| Reverse(priority));
        actions.into_iter().take(MAX_ROOTS).map(|(action, _)| RootMove::new(action)).collect()
    }
}
