//! Principal variation search, correct when one side acts several times running.

use fangyuan_rules::{Action, Line, Side};

use super::history::History;
use super::node::{Node, Window};
use super::table::Entry;
use super::{Budget, DECISIVE, INFINITY, MAX_PLY, Table, WIN};
use crate::candidates::{Candidates, GAIN, SHARP, code};
use crate::judge::{Judge, evaluate};
use crate::weights::Weights;

/// One thread's search. Its methods give `None` once the budget is spent.
pub(crate) struct Search<'a, J: Judge> {
    pub(super) line: Line<J>,
    pub(super) budget: Budget<'a>,
    pub(super) table: &'a Table,
    pub weights: &'a Weights,
    /// How much less than nothing a draw is worth to the side at the root.
    pub contempt: i32,
    /// Whether gains are played out at the end of a line. A beginner does not see them coming.
    pub sees_replies: bool,
    pub nodes: u64,
    /// Whether to take the short cuts that can change a worth. Only a test does without.
    is_selective: bool,
    root_side: Side,
    history: History,
    /// Spare lists, so that no position allocates.
    lists: Vec<Candidates>,
    /// The quiet actions tried so far in each position of the present line.
    tried: Vec<u16>,
    /// Who was to act in each position of the present line, and how they stood.
    standings: [Option<(Side, i32)>; MAX_PLY],
}

impl<'a, J: Judge> Search<'a, J> {
    pub fn new(line: Line<J>, budget: Budget<'a>, table: &'a Table) -> Self {
        Self {
            weights: line.rules().weights(),
            root_side: line.side(),
            line,
            budget,
            table,
            contempt: 0,
            sees_replies: true,
            nodes: 0,
            is_selective: true,
            history: History::new(),
            lists: Vec::new(),
            tried: Vec::new(),
            standings: [None; MAX_PLY],
        }
    }

    /// What `action` is worth to the side that takes it, with `depth` left before it is taken.
    pub(super) fn after(
        &mut self,
        action: Action,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Option<i32> {
        self.history.note(ply, action);
        self.beyond(action, window, |search, window| {
            let is_free = search.sees_replies && J::extends(&search.line);
            search.worth(depth - 1 + i32::from(is_free), ply + 1, window)
        })
    }

    /// Asks about the position after `action`, and turns the answer round if the turn has passed.
    fn beyond(
        &mut self,
        action: Action,
        window: Window,
        ask: impl FnOnce(&mut Self, Window) -> Option<i32>,
    ) -> Option<i32> {
        let side = self.line.side();
        self.line.push(action);
        let worth = if self.line.side() == side {
            ask(self, window)
        } else {
            ask(self, Window { alpha: -window.beta, beta: -window.alpha }).map(|worth| -worth)
        };
        self.line.pop();
        worth
    }

    /// What the position is worth to the side to act.
    pub(super) fn worth(&mut self, depth: i32, ply: usize, window: Window) -> Option<i32> {
        if depth <= 0 || ply >= MAX_PLY {
            return self.settle(if self.sees_replies { J::GAIN_DEPTH } else { 0 }, ply, window);
        }
        self.spend()?;
        if let Some(worth) = self.ending(ply) {
            return Some(worth);
        }
        let known = self.table.get(self.line.key(), ply);
        let may_cut = self.is_selective && !window.is_wide();
        let enough =
            |entry: &Entry| entry.depth >= depth && entry.settles(window.alpha, window.beta);
        if let Some(entry) = known.filter(|entry| may_cut && enough(entry)) {
            return Some(entry.worth);
        }
        let standing = (self.is_selective && !J::is_unsettled(&self.line)).then(|| self.standing());
        let is_improving = self.note_standing(standing, ply);
        let standing = standing.map(|guess| known.map_or(guess, |entry| entry.bound(guess)));
        let known_best = known.map(|entry| entry.best);
        let node = Node { depth, ply, window, standing, is_improving, known_best };
        if let Some(standing) = standing.filter(|_| may_cut)
            && self.is_plainly_enough(standing, node)?
        {
            return Some(window.beta.midpoint(standing));
        }
        // Without a known best action, the order is too poor to be worth the full depth.
        let depth = depth - i32::from(self.is_selective && known.is_none() && depth >= 4);
        let tried = self.tried.len();
        let worth = self.with_list(|search, list| {
            J::candidates(&search.line, list, false);
            search.history.order(list, search.line.side(), ply, known_best);
            search.best_of(list, Node { depth, ..node })
        });
        self.tried.truncate(tried);
        worth
    }

    /// Says whether the side to act stands as well as it did two actions ago.
    fn note_standing(&mut self, standing: Option<i32>, ply: usize) -> bool {
        let side = self.line.side();
        self.standings[ply] = standing.map(|standing| (side, standing));
        let earlier = ply.checked_sub(2).and_then(|ply| self.standings[ply]);
        earlier.is_none_or(|(then, worth)| then != side || standing >= Some(worth))
    }

    /// Whether the side to act stands so well that it would reach `beta` even by doing nothing.
    fn is_plainly_enough(&mut self, standing: i32, node: Node) -> Option<bool> {
        let Node { depth, ply, window: Window { beta, .. }, .. } = node;
        if standing < beta || beta.abs() > DECISIVE {
            return Some(false);
        }
        if depth <= 6
            && standing - beta >= J::MARGIN * (2 * depth - i32::from(node.is_improving)) / 2
        {
            return Some(true);
        }
        if depth < 2 || !J::likes_to_act(&self.line) {
            return Some(false);
        }
        self.line.skip();
        self.history.note(ply, Action::Pass);
        let reduction = 4 + depth / 4 + ((standing - beta) / (2 * J::MARGIN)).min(2);
        let reply = self.worth(depth - reduction, ply + 1, Window::above(-beta));
        self.line.pop();
        Some(-reply? >= beta)
    }

    fn best_of(&mut self, list: &mut Candidates, node: Node) -> Option<i32> {
        let Node { depth, ply, mut window, standing, .. } = node;
        let (mut best, mut best_code, first_tried) = (-INFINITY, 0, self.tried.len());
        let mut beam = J::BEAM.filter(|_| self.is_selective && depth > 1);
        for index in 0.. {
            if index > 0
                && let Some(width) = beam.take()
            {
                self.narrow(list, width + depth as usize, ply)?;
            }
            let Some((action, promise)) = list.pick(index) else { break };
            let is_quiet = promise % (4 * GAIN) < GAIN;
            let is_spare = index > 0 && standing.is_some() && best > -DECISIVE;
            let is_late = is_spare && promise < SHARP / 2;
            if is_late
                && standing.is_some_and(|standing| node.is_hopeless::<J>(index, standing, best))
            {
                break;
            }
            let is_rash = is_spare && is_quiet && J::is_rash(&self.line, action);
            if is_rash && depth <= if is_late { 4 } else { 2 } && !node.window.is_wide() {
                continue;
            }
            let worth = if index == 0 {
                self.after(action, depth, ply, window)?
            } else {
                let late = if is_late { node.reduction(index, promise) } else { 0 };
                self.challenge(action, depth, late + i32::from(is_rash && depth > 2), ply, window)?
            };
            self.tried.extend(is_quiet.then(|| code(action)));
            if worth > best {
                (best, best_code, window.alpha) = (worth, code(action), window.alpha.max(worth));
            }
            if best >= window.beta {
                if is_quiet {
                    self.history.learn(&self.tried[first_tried..], self.line.side(), ply, depth);
                }
                break;
            }
        }
        if list.is_empty() {
            return Some(self.result(ply));
        }
        let (is_at_least, is_at_most) = (best > node.window.alpha, best < window.beta);
        // Where nothing was good enough, the least bad action is mere chance.
        let best_code = node.known_best.filter(|_| !is_at_least).unwrap_or(best_code);
        let entry = Entry { best: best_code, worth: best, depth, is_at_least, is_at_most };
        self.table.put(self.line.key(), ply, entry);
        Some(best)
    }

    /// Searches an action that is not expected to be the best, cheaply until it looks otherwise.
    pub(super) fn challenge(
        &mut self,
        action: Action,
        depth: i32,
        reduction: i32,
        ply: usize,
        window: Window,
    ) -> Option<i32> {
        let mut worth = self.after(action, depth - reduction, ply, Window::above(window.alpha))?;
        if worth > window.alpha && reduction > 0 {
            worth = self.after(action, depth, ply, Window::above(window.alpha))?;
        }
        if worth > window.alpha && worth < window.beta {
            worth = self.after(action, depth, ply, window)?;
        }
        Some(worth)
    }

    /// Keeps the action that has been searched, and those others that look best once gains are
    /// played out. That brings threats, and answers to threats, to the front.
    fn narrow(&mut self, list: &mut Candidates, width: usize, ply: usize) -> Option<()> {
        for (index, (action, promise)) in list.iter_mut().enumerate() {
            *promise = match index {
                0 => i32::MAX,
                _ if *promise >= GAIN => continue,
                _ => self.after(action, 1, ply, Window::OPEN)?,
            };
        }
        list.keep_best(width);
        Some(())
    }

    /// The position's worth once up to `gains` scores and captures have been played out.
    pub(super) fn settle(&mut self, gains: u32, ply: usize, mut window: Window) -> Option<i32> {
        self.spend()?;
        if let Some(worth) = self.ending(ply) {
            return Some(worth);
        }
        let must_act = J::is_unsettled(&self.line) && self.sees_replies && ply < MAX_PLY;
        let known =
            self.table.get(self.line.key(), ply).filter(|_| self.is_selective && !window.is_wide());
        if let Some(entry) = known.filter(|entry| entry.settles(window.alpha, window.beta)) {
            return Some(entry.worth);
        }
        let refined = |guess| known.map_or(guess, |entry| entry.bound(guess));
        let mut best = if must_act { -INFINITY } else { refined(self.standing()) };
        let standing = best;
        if best >= window.beta || gains == 0 && !must_act {
            return Some(best);
        }
        self.with_list(|search, list| {
            J::forcing(&search.line, list);
            if must_act && list.is_empty() {
                return Some(search.result(ply));
            }
            for index in 0.. {
                let Some((action, _)) = list.pick(index).filter(|_| best < window.beta) else {
                    break;
                };
                window.alpha = window.alpha.max(best);
                if search.is_selective
                    && !must_act
                    && standing + J::most_gained(&search.line, action) <= window.alpha
                {
                    continue;
                }
                let left = gains - u32::from(!must_act);
                best = best.max(search.beyond(action, window, |search, window| {
                    search.settle(left, ply + 1, window)
                })?);
            }
            Some(best)
        })
    }

    pub(super) fn standing(&self) -> i32 {
        evaluate(&self.line, self.weights).clamp(-DECISIVE, DECISIVE)
    }

    /// A position that has come back once can be brought back again, so it counts as a draw.
    fn ending(&self, ply: usize) -> Option<i32> {
        (self.line.is_cut_short() || ply > 0 && self.line.occurrences() > 1)
            .then(|| self.result(ply))
    }

    fn result(&self, ply: usize) -> i32 {
        let (side, worth) = match self.line.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) => (winner, WIN - ply as i32),
            None => (self.root_side, -self.contempt),
        };
        if side == self.line.side() { worth } else { -worth }
    }

    fn spend(&mut self) -> Option<()> {
        self.nodes += 1;
        self.budget.allows(self.nodes).then_some(())
    }

    fn with_list<T>(&mut self, work: impl FnOnce(&mut Self, &mut Candidates) -> T) -> T {
        let mut list = self.lists.pop().unwrap_or_default();
        list.clear();
        let result = work(self, &mut list);
        self.lists.push(list);
        result
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use fangyuan_rules::{Game, Setup};
    use rand::prelude::*;

    use super::*;

    /// The same tree, with nothing pruned.
    fn negamax<J: Judge>(search: &mut Search<J>, depth: i32, gains: u32, ply: usize) -> i32 {
        if let Some(worth) = search.ending(ply) {
            return worth;
        }
        let (side, must_act) = (search.line.side(), depth > 0 || J::is_unsettled(&search.line));
        let list = Candidates::filled(|list| match depth {
            1.. => J::candidates(&search.line, list, false),
            _ if must_act || gains > 0 => J::forcing(&search.line, list),
            _ => {}
        });
        let standing = (!must_act).then(|| search.standing());
        let worths = list.iter().map(|(action, _)| {
            search.line.push(action);
            let depth = depth - 1 + i32::from(depth > 0 && J::extends(&search.line));
            let worth = negamax(search, depth, gains - u32::from(!must_act), ply + 1);
            let is_same_side = search.line.side() == side;
            search.line.pop();
            if is_same_side { worth } else { -worth }
        });
        worths.chain(standing).max().unwrap_or_else(|| search.result(ply))
    }

    fn compare<J: Judge>(mut line: Line<J>, depth: i32, actions: usize) {
        let (mut rng, stop) = (StdRng::seed_from_u64(3), AtomicBool::new(false));
        for _ in 0..actions {
            let table = Table::for_nodes(0);
            let mut search = Search::new(line.clone(), Budget::nodes(u64::MAX, &stop), &table);
            search.is_selective = false;
            let plain = negamax(&mut search, depth, J::GAIN_DEPTH, 0);
            assert_eq!(search.worth(depth, 0, Window::OPEN), Some(plain));
            let Some(&action) = line.legal().choose(&mut rng) else { break };
            line.push(action);
        }
    }

    #[test]
    fn pruning_changes_no_worth_even_where_a_side_acts_twice_running() {
        for (id, depth, actions) in
            [("taofang", 3, 80), ("trapezoid", 5, 40), ("geometric", 1, 40), ("torus", 1, 4)]
        {
            let game = Game::new(&Setup::new(id.parse().unwrap())).unwrap();
            crate::on_line!(game, line => compare(line, depth, actions));
        }
    }
}
