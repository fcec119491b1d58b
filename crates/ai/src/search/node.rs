//! A search node, and the formulas for pruning and reducing its actions.

use super::INFINITY;
use super::tuning::PLY;
use crate::action_list::{CHECK, KILLER};
use crate::eval::Evaluator;

/// The lowest priorities that a check and a killer can have once history is added.
pub(super) const FORCING: i32 = CHECK / 2;
const KILLERS: i32 = CHECK.midpoint(KILLER);

/// The alpha-beta window.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The null window, which only asks whether a score is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// The same window for the other side.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The parameters of one call to the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    /// Whether it is expected to fail high.
    pub is_cut_node: bool,
}

impl Node {
    pub fn root(depth: i32, window: Window) -> Self {
        Self { depth, ply: 0, window, is_cut_node: false }
    }
}

/// A node's static evaluation, and its trend.
#[derive(Clone, Copy)]
pub(super) struct NodeEval {
    /// `None` in check, or wherever else a static evaluation is meaningless.
    pub eval: Option<i32>,
    /// Whether it is higher than at this side's last turn. If not, more is pruned.
    pub is_improving: bool,
}

impl NodeEval {
    /// Futility pruning and late move pruning: whether the quiet actions from `index` on are
    /// unlikely to improve on `best`.
    pub fn prunes_the_rest<E: Evaluator>(self, node: Node, index: usize, best: i32) -> bool {
        let Some(eval) = self.eval else { return false };
        let squared = (node.depth * node.depth) as usize;
        let late = E::TUNING.late_actions * (3 + squared / if self.is_improving { 1 } else { 2 });
        let is_holding = best >= eval - E::TUNING.losing_ground;
        let is_futile = eval + E::TUNING.futility * (node.depth + 1) <= node.window.alpha;
        node.depth <= 7 && (is_futile || is_holding && index >= late)
    }

    /// Late move reduction: how much less deep to search a quiet action of this `priority`.
    pub fn reduction<E: Evaluator>(self, node: Node, index: usize, priority: i32) -> i32 {
        let (history, relief) = match priority {
            ..FORCING => (priority, 0),
            FORCING..KILLERS => (0, 1),
            KILLERS.. => (0, E::TUNING.killer_relief),
        };
        let late = E::TUNING.reduction + log2(node.depth as u32) * log2(index as u32 + 1) * 5 / 6;
        let doubts = PLY / 2 * i32::from(!self.is_improving)
            + E::TUNING.cut_node_reduction * i32::from(node.is_cut_node)
            - PLY * i32::from(node.window.is_pv());
        (late + doubts - (history / 10).clamp(-2 * PLY, 2 * PLY)) / PLY - relief
    }
}

/// A piecewise-linear log2 in sixteenths. Integers give the same result on every machine.
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + (number << 4 >> whole) - 16) as i32
}
