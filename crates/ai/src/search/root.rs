//! Iterative deepening: ever deeper passes over the actions at the root.

use std::cmp::Reverse;

use fangyuan_rules::Action;

use super::node::{Node, Window};
use super::{DECISIVE, INFINITY, PROBABLE_WIN, Search, WIN};
use crate::action_list::code;
use crate::eval::{Evaluator, candidates};

/// An action at the root.
#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub action: Action,
    /// Added to the score: the level's noise, and bonuses for gains and waiting roles.
    pub bias: i32,
    /// The score from the last iteration that ranked it.
    pub score: Option<i32>,
}

impl RootMove {
    pub fn new(action: Action) -> Self {
        Self { action, bias: 0, score: None }
    }

    /// Wins and losses take no bias, so that the shortest win and the longest loss stay first.
    fn biased_score(&self) -> i32 {
        let biased = |score: i32| match score.abs() > DECISIVE {
            true => score,
            false => (score + self.bias).clamp(-DECISIVE, DECISIVE),
        };
        self.score.map_or(-INFINITY, biased)
    }
}

impl<E: Evaluator> Search<'_, E> {
    /// Sorts the `wanted` best `roots` to the front, and calls `report` after each depth.
    pub fn deepen(
        &mut self,
        roots: &mut [RootMove],
        wanted: usize,
        mut report: impl FnMut(&mut Self, &[RootMove], i32),
    ) {
        for depth in 1..=self.budget.depth {
            (self.root_depth, self.next_poll) = (depth, 0);
            if self.iterate(roots, wanted, depth).is_none() {
                break;
            }
            report(self, roots, depth);
            let is_proved =
                |root: &RootMove| root.score.is_some_and(|score| WIN - score.abs() < depth);
            if roots.iter().take(wanted).all(is_proved) {
                break;
            }
        }
    }

    /// A move is re-ranked as soon as it is searched, so an unfinished iteration still counts.
    fn iterate(&mut self, roots: &mut [RootMove], wanted: usize, depth: i32) -> Option<()> {
        // A beam needs every action ranked by the first iteration.
        let exact = if depth == 1 && E::BEAM.is_some() { roots.len() } else { wanted };
        for index in 0..roots.len() {
            let RootMove { action, bias, .. } = roots[index];
            if index < exact {
                roots[index].score = Some(self.aspiration(roots[index], depth)?);
            } else {
                let threshold = roots[exact - 1].biased_score();
                let is_past_beam = E::BEAM
                    .is_some_and(|width| index >= if depth > 2 { 3 * width } else { 8 * width });
                if self.is_selective && is_past_beam && threshold > -PROBABLE_WIN / 2 {
                    break;
                }
                let alpha = if threshold.abs() > DECISIVE { threshold } else { threshold - bias };
                let node = Node::root(depth, Window { alpha, ..Window::OPEN });
                let score = self.scout(action, node, self.root_reduction(depth, index - exact))?;
                if score <= alpha {
                    continue;
                }
                roots[index].score = Some(score);
            }
            let (score, ahead) = (Reverse(roots[index].biased_score()), index.min(exact));
            let place =
                roots[..ahead].partition_point(|root| Reverse(root.biased_score()) <= score);
            roots[place..=index].rotate_right(1);
        }
        Some(())
    }

    fn root_reduction(&self, depth: i32, index: usize) -> i32 {
        let steps = [(3, 4), (6, 1), (9, 6)].into_iter();
        steps.filter(|&(deep, late)| self.is_selective && depth > deep && index > late).count()
            as i32
    }

    /// Aspiration windows: a score seldom moves far, and a narrow window is quicker to search.
    fn aspiration(&mut self, root: RootMove, depth: i32) -> Option<i32> {
        let mut margin = E::TUNING.aspiration;
        let mut window = match root.score {
            Some(guess) if depth >= 3 && guess.abs() < DECISIVE && E::BEAM.is_none() => {
                Window { alpha: guess - margin, beta: guess + margin }
            }
            _ => Window::OPEN,
        };
        loop {
            let score = self.search_action(root.action, Node::root(depth, window))?;
            margin *= 2;
            if window.alpha < score && score < window.beta {
                return Some(score);
            } else if margin > 8 * E::MARGIN || score.abs() >= DECISIVE {
                window = Window::OPEN;
            } else if score <= window.alpha {
                window.alpha = score - margin;
            } else {
                window.beta = score + margin;
            }
        }
    }

    /// The principal variation after `first`, as far as the transposition table remembers it.
    /// It ends at a draw, even at one that has to be claimed.
    pub fn variation(&mut self, first: Action, depth: i32) -> Vec<Action> {
        let (mut actions, mut next) = (Vec::new(), Some(first));
        while let Some(action) = next.filter(|_| actions.len() <= depth as usize) {
            self.state.push(action);
            actions.push(action);
            let goes_on = !self.state.is_decided_or_drawn() && !self.state.has_reached_draw();
            let entry = self.table.probe(self.state.key(), 0).filter(|_| goes_on);
            next = entry.and_then(|entry| {
                let mut actions =
                    candidates(&self.state, false).into_iter().map(|(action, _)| action);
                actions.find(|&action| code(action) == entry.best)
            });
        }
        actions.iter().for_each(|_| _ = self.state.pop());
        actions
    }

    /// A root's score, or the static evaluation if the search was stopped before it had one.
    pub fn score_of(&mut self, root: &RootMove) -> i32 {
        root.score.unwrap_or_else(|| self.static_eval())
    }

    /// Whether quiescence search agrees with the static evaluation.
    pub fn is_quiet(&mut self) -> bool {
        self.budget.nodes = u64::MAX;
        self.is_selective = false;
        !E::is_unsettled(&self.state)
            && self.quiescence(E::QUIESCENCE_DEPTH, 0, Window::OPEN) == Some(self.static_eval())
    }
}
