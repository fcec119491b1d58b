//! The actions to try in one position, handed out most promising first.

use fangyuan_rules::{Action, Line, Point, Rules};

/// An action that scores or captures promises this much or more.
pub(crate) const GAIN: i32 = 1_000_000;

/// A quiet action that promises about this much is never left out, as a check must not be.
pub(crate) const SHARP: i32 = GAIN / 4;

#[derive(Default)]
pub(crate) struct Candidates {
    actions: Vec<Action>,
    promises: Vec<i32>,
}

impl Candidates {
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

    pub fn add(&mut self, action: Action, promise: i32) {
        self.actions.push(action);
        self.promises.push(promise);
    }

    /// Fills an empty list with what `generate` finds.
    pub fn fill(
        &mut self,
        generate: impl FnOnce(&mut Vec<Action>),
        promise: impl FnMut(Action) -> i32,
    ) {
        generate(&mut self.actions);
        self.promises.extend(self.actions.iter().copied().map(promise));
    }

    /// Fills an empty list with every legal action.
    pub fn fill_legal<R: Rules>(&mut self, line: &Line<R>, promise: impl FnMut(Action) -> i32) {
        self.fill(|actions| line.list_legal(actions), promise);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Action, i32)> {
        self.actions.iter().copied().zip(self.promises.iter().copied())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Action, &mut i32)> {
        self.actions.iter().copied().zip(&mut self.promises)
    }

    /// Brings the most promising of those from `index` on to `index`. Most positions need only
    /// their first few, so this beats sorting.
    pub fn pick(&mut self, index: usize) -> Option<(Action, i32)> {
        let &most = self.promises.get(index..)?.iter().max()?;
        let best = index + self.promises[index..].iter().position(|&promise| promise == most)?;
        self.actions.swap(index, best);
        self.promises.swap(index, best);
        Some((self.actions[index], most))
    }

    pub fn keep_best(&mut self, count: usize) {
        (0..count.min(self.len())).for_each(|index| _ = self.pick(index));
        self.truncate(count);
    }

    /// Drops those that promise less than `least`.
    pub fn keep_from(&mut self, least: i32) {
        let mut promises = self.promises.iter();
        self.actions.retain(|_| promises.next().is_some_and(|&promise| promise >= least));
        self.promises.retain(|&promise| promise >= least);
    }

    pub fn into_sorted(mut self) -> Vec<Action> {
        self.keep_best(self.len());
        self.actions
    }

    fn truncate(&mut self, count: usize) {
        self.actions.truncate(count);
        self.promises.truncate(count);
    }
}

/// A short name for an action. Two may share one on a large board, which only upsets their order.
pub(crate) fn code(action: Action) -> u16 {
    let index =
        |at: Option<Point>| at.map_or(0, |at| 1 + u16::from(at.rank()) * 15 + u16::from(at.file()));
    let promotion = match action {
        Action::Chess(_, _, Some(man)) => man as u16 * 0x3100,
        _ => 0,
    };
    index(action.origin()).wrapping_mul(257).wrapping_add(index(action.target()) + promotion + 1)
}
