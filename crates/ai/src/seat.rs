//! What the seat that must act may decide.
//!
//! Battle Group Chess is searched as plain chess. A master weighs every move, and names the role
//! of the best. Whoever holds that role then searches that role's moves afresh, and is told
//! nothing else.

use fangyuan_rules::{Action, Game, Line, Role, Task};
use rand::prelude::*;

use crate::candidates::Candidates;
use crate::judge::Judge;
use crate::search::Root;

pub(crate) struct Remit<'a> {
    pub game: &'a Game,
    task: Task,
}

impl<'a> Remit<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game, task: game.task() }
    }

    pub fn role(&self, action: Action) -> Option<Role> {
        self.game.role_for(action)
    }

    pub fn is_whole_side(&self) -> bool {
        !matches!(self.task, Task::MoveAs(_))
    }

    pub fn allows(&self, action: Action) -> bool {
        if let Task::MoveAs(role) = self.task { self.role(action) == Some(role) } else { true }
    }

    /// The actions to search, the most promising first and otherwise as `rng` has it.
    pub fn roots<J: Judge>(&self, line: &Line<J>, rng: &mut impl Rng) -> Vec<Root> {
        let list = Candidates::filled(|list| J::candidates(line, list, true));
        let mut actions: Vec<_> = list.iter().filter(|&(action, _)| self.allows(action)).collect();
        actions.shuffle(rng);
        actions.sort_by_key(|&(_, promise)| std::cmp::Reverse(promise));
        actions.into_iter().map(|(action, _)| Root::new(action, 0)).collect()
    }
}
