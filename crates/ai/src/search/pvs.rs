//! Principal variation search, with its pruning, reductions and extensions.

use fangyuan_rules::Action;

use super::node::{FORCING, Node, NodeEval, Window};
use super::picker::{Picker, Stage};
use super::transposition::Entry;
use super::{DECISIVE, INFINITY, MAX_PLY, PROBABLE_WIN, Search, WIN};
use crate::action_list::{GAIN, code};
use crate::eval::Evaluator;

/// The history key of a null move.
const NULL_MOVE: u16 = u16::MAX;

/// How the move loop treats the hash move.
#[derive(Clone, Copy)]
enum HashMove {
    /// Searches it first, and this much deeper.
    First { extension: i32 },
    /// Skips it, for the singular extension's test.
    Excluded,
}

/// The best action of a node.
#[derive(Clone, Copy)]
struct Best {
    score: i32,
    code: u16,
    is_quiet: bool,
}

impl<E: Evaluator> Search<'_, E> {
    /// The position's score for the side to act.
    pub(super) fn pvs(&mut self, mut node: Node) -> Option<i32> {
        let Node { depth, ply, window, .. } = node;
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiescence(E::QUIESCENCE_DEPTH, ply, window);
        }
        self.count_node()?;
        if let Some(score) = self.terminal_score(ply) {
            return Some(score);
        }
        // Mate distance pruning: nothing here can beat a quicker win that is already known.
        if window.alpha >= WIN - ply as i32 {
            return Some(window.alpha);
        }
        let key = self.state.key();
        let entry = self.probe(key, ply);
        if let Some(entry) = entry.filter(|&entry| self.is_table_cutoff(entry, node)) {
            return Some(entry.score);
        }
        let is_calm = !E::is_unsettled(&self.state) && !E::is_threatened(&self.state);
        let eval = (self.is_selective && is_calm).then(|| self.corrected_eval(key, ply));
        let node_eval = NodeEval { eval, is_improving: self.is_improving(eval, ply) };
        if let Some(eval) = eval.filter(|_| !window.is_pv()) {
            let eval = entry.map_or(eval, |entry| entry.refine(eval));
            if let Some(score) = self.prune_node(node, eval, node_eval.is_improving)? {
                return Some(score);
            }
        }
        let hash_move = entry.map_or(0, |entry| entry.best);
        // Internal iterative reduction: without a hash move, the order is too poor for full depth.
        let needs_order = E::TUNING.reduces_all_nodes || node.is_cut_node || window.is_pv();
        node.depth -= i32::from(self.is_selective && needs_order && hash_move == 0 && depth >= 4);
        let mut extension = 0;
        if let Some(entry) = entry.filter(|&entry| self.may_be_singular(entry, node)) {
            let s_beta = entry.score - depth * E::MARGIN / 50;
            let rest = Node { depth: (depth - 1) / 2, window: Window::above(s_beta - 1), ..node };
            match self.search_actions(rest, node_eval, hash_move, HashMove::Excluded)?.score {
                // Singular extension: the hash move alone is good, so it is searched deeper.
                others if others < s_beta => {
                    let is_far =
                        E::TUNING.double_extension.is_some_and(|gap| others < s_beta - gap);
                    extension = 1 + i32::from(is_far && !window.is_pv());
                }
                // Multi-cut: two actions are good enough.
                _ if s_beta >= window.beta => return Some(s_beta),
                _ => extension = -i32::from(entry.score >= window.beta),
            }
        }
        self.history.killers[ply + 1] = [0; 2];
        let mut best =
            self.search_actions(node, node_eval, hash_move, HashMove::First { extension })?;
        if best.score == -INFINITY {
            let has_overlooked_all = self.sight.is_some() && self.state.outcome().is_none();
            return Some(if has_overlooked_all { self.static_eval() } else { self.result(ply) });
        }
        if E::BEAM.is_some() && self.is_selective && best.score < -DECISIVE {
            best.score = ply as i32 - PROBABLE_WIN;
        }
        let entry = Entry::new(best.code, best.score, node.depth, window);
        self.table.store(key, ply, entry);
        if let Some(eval) = eval
            && (best.is_quiet || !entry.is_lower_bound)
            && let Some(slots) = self.correction_slots(ply)
        {
            self.history.correct(slots, entry.refine(eval) - eval, depth);
        }
        Some(best.score)
    }

    /// A deeper entry would change the score, so the non-selective search takes only equal depths.
    fn is_table_cutoff(&self, entry: Entry, node: Node) -> bool {
        let is_deep_enough =
            entry.depth == node.depth || self.is_selective && entry.depth > node.depth;
        is_deep_enough && !node.window.is_pv() && entry.cuts_off(node.window)
    }

    fn may_be_singular(&self, entry: Entry, node: Node) -> bool {
        self.is_selective
            && E::BEAM.is_none()
            && node.depth >= 6
            && (node.ply as i32) < 2 * self.root_depth
            && entry.is_lower_bound
            && entry.depth >= node.depth - 3
            && entry.score.abs() < DECISIVE
    }

    /// The static evaluation, with what correction history has learnt of such positions.
    pub(super) fn corrected_eval(&mut self, key: u64, ply: usize) -> i32 {
        let slots = self.correction_slots(ply).filter(|_| self.is_selective);
        let correction = slots.map_or(0, |slots| self.history.correction(slots));
        (self.static_eval_of(key) + correction).clamp(-DECISIVE, DECISIVE)
    }

    #[inline]
    fn correction_slots(&self, ply: usize) -> Option<[usize; 5]> {
        Some(self.history.correction_slots(self.state.side(), ply, E::structures(&self.state)?))
    }

    /// Records `eval`, and says whether the side to act stands better than two actions ago.
    fn is_improving(&mut self, eval: Option<i32>, ply: usize) -> bool {
        let side = self.state.side();
        self.evals[ply] = eval.map(|eval| (side, eval));
        let earlier = ply.checked_sub(2).and_then(|ply| self.evals[ply]);
        eval.is_some() && earlier.is_none_or(|(then, was)| then != side || eval > Some(was))
    }

    /// Prunes a node whose evaluation is far above beta. `Some(None)` means no pruning.
    fn prune_node(&mut self, node: Node, eval: i32, is_improving: bool) -> Option<Option<i32>> {
        let Node { depth, ply, window, is_cut_node } = node;
        if window.beta.abs() >= DECISIVE {
            return Some(None);
        }
        // Reverse futility pruning, with a wider margin while a piece is attacked.
        let margin = E::TUNING.reverse_futility * (4 * depth - 3 * i32::from(is_improving)) / 5;
        let spare = eval - margin - window.beta;
        if depth <= 7
            && spare >= 0
            && (spare >= E::TUNING.reverse_futility || !E::is_attacked(&self.state))
        {
            return Some(Some(window.beta.midpoint(eval)));
        }
        // Null move pruning: the side to act reaches beta even if it lets the other act twice.
        if eval < window.beta || depth < 2 || !E::allows_null_move(&self.state) {
            return Some(None);
        }
        let reduction = 4 + depth / 4 + ((eval - window.beta) / (2 * E::MARGIN)).min(2);
        self.state.push_null_move();
        self.history.enter(ply, NULL_MOVE);
        let (depth, ply, is_cut_node) = (depth - reduction, ply + 1, !is_cut_node);
        let reply = self.pvs(Node { depth, ply, window: -window, is_cut_node });
        self.state.pop();
        let score = -reply?;
        Some((score >= window.beta).then_some(if score < DECISIVE { score } else { window.beta }))
    }

    /// The best of a node's actions. Where there is none, its score is `-INFINITY`.
    fn search_actions(
        &mut self,
        node: Node,
        node_eval: NodeEval,
        hash_move: u16,
        treatment: HashMove,
    ) -> Option<Best> {
        let (mut picker, tried) = (self.picker(hash_move), self.tried.len());
        let best = self.search_picked(&mut picker, node, node_eval, treatment);
        self.recycle(picker);
        self.tried.truncate(tried);
        best
    }

    fn search_picked(
        &mut self,
        picker: &mut Picker,
        mut node: Node,
        node_eval: NodeEval,
        treatment: HashMove,
    ) -> Option<Best> {
        let Node { depth, ply, .. } = node;
        let mut best = Best { score: -INFINITY, code: 0, is_quiet: false };
        let (is_pv, first_tried) = (node.window.is_pv(), self.tried.len());
        let mut beam = E::BEAM.filter(|_| self.is_selective && depth > 1);
        for index in 0.. {
            if picker.stage == Stage::Quiets
                && let Some(width) = beam.take()
            {
                self.select_beam(picker, width + depth as usize, ply)?;
            }
            let Some((action, priority)) = self.pick(picker, ply) else { break };
            let extension = match treatment {
                _ if !picker.is_hash_move(action) => 0,
                HashMove::First { extension } => extension,
                HashMove::Excluded => continue,
            };
            let is_quiet = priority < GAIN;
            if self.overlooks(action, is_quiet) {
                continue;
            }
            let is_prunable =
                is_quiet && node_eval.eval.is_some() && best.score > -PROBABLE_WIN / 2;
            let is_late = is_prunable && priority < FORCING;
            if is_late && !is_pv && node_eval.prunes_the_rest::<E>(node, index, best.score) {
                break;
            }
            let reduction =
                if is_prunable { node_eval.reduction::<E>(node, index, priority) } else { 0 };
            let loses_exchange = is_prunable && E::loses_exchange(&self.state, action);
            if loses_exchange && !is_pv && E::loses_too_much(&self.state, action, depth, reduction)
            {
                continue;
            }
            self.tried.extend(is_quiet.then_some(action));
            let score = if best.score == -INFINITY {
                self.search_action(action, Node { depth: depth + extension, ..node })?
            } else {
                let reduction = if depth >= 3 { reduction } else { 0 } + i32::from(loses_exchange);
                self.scout(action, node, reduction.min(depth - 2).max(0))?
            };
            if score > best.score {
                best = Best { score, code: code(action), is_quiet };
                node.window.alpha = node.window.alpha.max(score);
            }
            if score >= node.window.beta {
                if is_quiet {
                    self.history.add_killer(ply, best.code);
                    self.update_history(node, first_tried);
                }
                break;
            }
        }
        Some(best)
    }

    /// After a cutoff, raises the history of the last quiet action tried and lowers the others'.
    fn update_history(&mut self, node: Node, first_tried: usize) {
        let context = self.history.context(self.state.side(), node.ply);
        let threat_key = E::threat_keys(&self.state);
        let bonus = (220 * node.depth - 120).min(1_800) * E::TUNING.history_rate;
        for (index, &action) in self.tried.iter().enumerate().skip(first_tried) {
            let keys = (E::history_key(&self.state, action), threat_key(action));
            let is_best = index + 1 == self.tried.len();
            self.history.update(context, keys, if is_best { bonus } else { -bonus });
        }
    }

    /// The score of one of `node`'s actions, for the side that takes it.
    #[inline]
    pub(super) fn search_action(&mut self, action: Action, node: Node) -> Option<i32> {
        self.history.enter(node.ply, E::history_key(&self.state, action));
        self.after(action, node.window, |search, window, has_passed| {
            let extension = i32::from(search.sees_replies && E::extends(&search.state));
            let is_cut_node = !window.is_pv() && node.is_cut_node != has_passed;
            let depth = node.depth - 1 + extension;
            search.pvs(Node { depth, ply: node.ply + 1, window, is_cut_node })
        })
    }

    /// Searches with a null window at reduced depth, and again in full if that beats alpha.
    pub(super) fn scout(&mut self, action: Action, node: Node, reduction: i32) -> Option<i32> {
        let Window { alpha, beta } = node.window;
        let null = Node { window: Window::above(alpha), ..node };
        let is_cut_node = node.is_cut_node && reduction == 0;
        let mut score = self
            .search_action(action, Node { depth: node.depth - reduction, is_cut_node, ..null })?;
        if score > alpha && reduction > 0 {
            score = self.search_action(action, null)?;
        }
        if alpha < score && score < beta {
            score = self.search_action(action, node)?;
        }
        Some(score)
    }
}
