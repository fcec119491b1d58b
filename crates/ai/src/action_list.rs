//! The move list: one position's actions, picked in order of priority.

use fangyuan_rules::{Action, ChessPiece, GameState, Point, Rules};

use crate::cpu::accelerated;

/// An action that scores or captures has this priority or more.
pub(crate) const GAIN: i32 = 1_000_000;

/// The priority of a quiet action that has just caused a cutoff in a sibling node.
pub(crate) const KILLER: i32 = GAIN / 2;

/// A quiet action of about this priority is never pruned for being late, as a check must not be.
pub(crate) const CHECK: i32 = GAIN / 4;

/// Priorities are stored apart from the actions, so that the search for the highest vectorises.
#[derive(Default)]
pub(crate) struct ActionList {
    actions: Vec<Action>,
    priorities: Vec<i32>,
}

impl ActionList {
    pub fn filled(fill: impl FnOnce(&mut Self)) -> Self {
        let mut list = Self::default();
        fill(&mut list);
        list
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }

    pub fn len(&self) -> usize {
        self.actions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    #[inline]
    pub fn add(&mut self, action: Action, priority: i32) {
        self.actions.push(action);
        self.priorities.push(priority);
    }

    /// Raises an action's priority, after adding it at `base` if it is new.
    pub fn raise(&mut self, action: Action, base: i32, by: i32) {
        match self.actions.iter().position(|&known| known == action) {
            Some(index) => self.priorities[index] += by,
            None => self.add(action, base + by),
        }
    }

    #[inline]
    pub fn fill(
        &mut self,
        generate: impl FnOnce(&mut Vec<Action>),
        priority: impl FnMut(Action) -> i32,
    ) {
        generate(&mut self.actions);
        let new = &self.actions[self.priorities.len()..];
        self.priorities.extend(new.iter().copied().map(priority));
    }

    #[inline]
    pub fn fill_legal<R: Rules>(
        &mut self,
        state: &GameState<R>,
        priority: impl FnMut(Action) -> i32,
    ) {
        self.fill(|actions| state.list_legal(actions), priority);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Action, i32)> {
        self.actions.iter().copied().zip(self.priorities.iter().copied())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Action, &mut i32)> {
        self.actions.iter().copied().zip(&mut self.priorities)
    }

    /// One step of a selection sort: brings the best of those from `index` on to `index`. Most
    /// positions need only their first few, so this beats sorting.
    #[inline]
    pub fn pick(&mut self, index: usize) -> Option<(Action, i32)> {
        let rest = self.priorities.get(index..).filter(|rest| !rest.is_empty())?;
        let most = accelerated(|| rest.iter().copied().fold(i32::MIN, i32::max));
        let best = index + rest.iter().position(|&other| other == most)?;
        self.actions.swap(index, best);
        self.priorities.swap(index, best);
        Some((self.actions[index], most))
    }

    /// Keeps the `count` best, in order.
    pub fn keep_best(&mut self, count: usize) {
        (0..count.min(self.len())).for_each(|index| _ = self.pick(index));
        self.truncate(count);
    }

    /// Drops those whose priority is below `least`.
    pub fn keep_from(&mut self, least: i32) {
        let mut priorities = self.priorities.iter();
        self.actions.retain(|_| priorities.next().is_some_and(|&priority| priority >= least));
        self.priorities.retain(|&priority| priority >= least);
    }

    pub fn into_sorted(mut self) -> Vec<Action> {
        self.keep_best(self.len());
        self.actions
    }

    fn truncate(&mut self, count: usize) {
        self.actions.truncate(count);
        self.priorities.truncate(count);
    }
}

/// Packs an action into 16 bits, never 0. A collision on a large board only affects ordering.
#[inline]
pub(crate) fn code(action: Action) -> u16 {
    let index = |at: Point, files: u16| u16::from(at.rank()) * files + u16::from(at.file());
    match action {
        Action::Chess(from, to, promotion) => {
            promotion.map_or(0, |piece| piece as u16) << 12 | index(from, 8) << 6 | index(to, 8)
        }
        Action::Move(from, to) | Action::Push(from, to) => {
            (1 + index(from, 15)).wrapping_mul(257).wrapping_add(index(to, 15)).max(1)
        }
        Action::Place(at) | Action::Remove(at) => 1 + index(at, 15),
        _ => u16::MAX,
    }
}

/// The chess move that has this [`code`].
#[inline]
pub(crate) fn chess_move(code: u16) -> Action {
    let square = |bits: u16| Point::new(bits as u8 & 7, bits as u8 >> 3 & 7);
    let promotion =
        ChessPiece::ALL.get(usize::from(code >> 12)).filter(|&&piece| piece != ChessPiece::Pawn);
    Action::Chess(square(code >> 6), square(code), promotion.copied())
}
