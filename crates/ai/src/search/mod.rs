//! The search: ever deeper passes over the actions at the root.

mod budget;
mod history;
mod node;
mod table;
mod tree;

use std::cmp::Reverse;

use fangyuan_rules::Action;

pub(crate) use budget::Budget;
pub(crate) use table::Table;
pub(crate) use tree::Search;

use crate::candidates::{Candidates, code};
use crate::judge::Judge;
use node::Window;

/// A win is worth this, less the actions that it takes.
pub(crate) const WIN: i32 = 30_000;
/// More than any judge's opinion, and less than any win.
pub(crate) const DECISIVE: i32 = 20_000;
const INFINITY: i32 = 32_000;
const MAX_PLY: usize = 100;

/// An action at the root.
#[derive(Clone, Copy)]
pub(crate) struct Root {
    pub action: Action,
    /// Added to the action's worth, so that games vary and people get their turn.
    pub whim: i32,
    pub worth: i32,
}

impl Root {
    pub fn new(action: Action, whim: i32) -> Self {
        Self { action, whim, worth: -INFINITY }
    }

    /// A whim neither puts off a win, nor hastens a loss.
    fn appeal(&self) -> i32 {
        if self.worth.abs() > DECISIVE { self.worth } else { self.worth + self.whim }
    }
}

impl<J: Judge> Search<'_, J> {
    /// Puts the `wanted` best of `roots` first, with their worths. `report` hears of each depth
    /// that is finished.
    pub fn deepen(
        &mut self,
        roots: &mut [Root],
        wanted: usize,
        mut report: impl FnMut(&mut Self, &[Root], i32),
    ) {
        let nodes = std::mem::replace(&mut self.budget.nodes, u64::MAX);
        for depth in 1..=self.budget.depth {
            if self.pass(roots, wanted, depth).is_none() {
                break;
            }
            self.budget.nodes = nodes;
            report(self, roots, depth);
            let is_proved = |root: &Root| WIN - root.worth.abs() < depth;
            if roots.iter().take(wanted).all(is_proved) {
                break;
            }
        }
    }

    /// An action moves up as soon as it has proved itself, so an unfinished pass counts too.
    fn pass(&mut self, roots: &mut [Root], wanted: usize, depth: i32) -> Option<()> {
        // The first pass ranks every action, which orders the next.
        let exact = if depth == 1 { roots.len() } else { wanted };
        for index in 0..roots.len() {
            let Root { action, whim, .. } = roots[index];
            if index < exact {
                roots[index].worth = self.exact_worth(roots[index], depth)?;
            } else {
                let bar = roots[exact - 1].appeal();
                let is_past_beam = J::BEAM
                    .is_some_and(|width| index >= if depth > 2 { 3 * width } else { 8 * width });
                if is_past_beam && bar > -DECISIVE {
                    break;
                }
                let alpha = if bar.abs() > DECISIVE { bar } else { bar - whim };
                let reduction =
                    i32::from(depth > 3 && index > 5) + i32::from(depth > 6 && index > 2);
                let worth =
                    self.challenge(action, depth, reduction, 0, Window { alpha, ..Window::OPEN })?;
                if worth <= alpha {
                    continue;
                }
                roots[index].worth = worth;
            }
            let (appeal, ahead) = (Reverse(roots[index].appeal()), index.min(exact));
            let place = roots[..ahead].partition_point(|root| Reverse(root.appeal()) <= appeal);
            roots[place..=index].rotate_right(1);
        }
        Some(())
    }

    /// A worth seldom moves far between passes, and a narrow window is quicker to search.
    fn exact_worth(&mut self, root: Root, depth: i32) -> Option<i32> {
        let (mut guess, mut margin) = (root.worth, J::MARGIN / 4);
        while depth >= 5 && J::BEAM.is_none() && guess.abs() < DECISIVE && margin < 4 * J::MARGIN {
            let window = Window::around(guess, margin);
            guess = self.after(root.action, depth, 0, window)?;
            if window.alpha < guess && guess < window.beta {
                return Some(guess);
            }
            margin *= 3;
        }
        self.after(root.action, depth, 0, Window::OPEN)
    }

    /// The play that is expected to follow from `first`, as far as the table remembers it.
    pub fn variation(&mut self, first: Action, depth: i32) -> Vec<Action> {
        let (mut actions, mut next) = (Vec::new(), Some(first));
        while let Some(action) = next.filter(|_| actions.len() <= depth as usize) {
            self.line.push(action);
            actions.push(action);
            let known = self.table.get(self.line.key(), 0).filter(|_| !self.line.is_cut_short());
            next = known.and_then(|entry| {
                let list = Candidates::filled(|list| J::candidates(&self.line, list, false));
                list.iter().map(|(action, _)| action).find(|&action| code(action) == entry.best)
            });
        }
        actions.iter().for_each(|_| _ = self.line.pop());
        actions
    }

    /// Whether the position is worth what it seems to be, with no gain to play out.
    pub fn is_calm(&mut self) -> bool {
        self.budget.nodes = u64::MAX;
        !J::is_unsettled(&self.line)
            && self.settle(J::GAIN_DEPTH, 0, Window::OPEN) == Some(self.standing())
    }
}
