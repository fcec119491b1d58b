//! Threat-space search: a proof that the side to act wins by a run of threats.
//!
//! The attacker tries only actions that score or threaten to, so some wins are missed. The defender
//! tries everything that could matter, so a win that is found is certain.

use std::sync::atomic::AtomicBool;

use fangyuan_rules::engine::Stones;
use fangyuan_rules::shape::Shape;
use fangyuan_rules::{Action, GameState, Side};

use super::formation::landing;
use super::{SideView, charged_gains};
use crate::eval::Evaluator;
use crate::search::Budget;
use crate::work::WorkLimit;

const MAX_TURNS: usize = 3;
/// Ends a proof that has no other limit, after about two seconds.
const MAX_NODES: u64 = 6_000_000;
const KILLERS: usize = 4;

/// A winning line against the longest defence, in reverse order.
type Win = Vec<Action>;

/// Its methods give `None` once the budget is spent.
struct Prover<'a> {
    state: GameState<Shape>,
    attacker: Side,
    budget: Budget<'a>,
    work_limit: WorkLimit,
    nodes: u64,
    poll_interval: u64,
    /// For the defender and the attacker, and by the turns left, the actions that last succeeded.
    killers: [[Vec<Action>; MAX_TURNS + 1]; 2],
}

/// The quickest win by threats that begins with an action which is allowed, as a line of play.
pub(super) fn forced_win(
    state: GameState<Shape>,
    allows: &dyn Fn(Action) -> bool,
    budget: Budget,
) -> Option<Vec<Action>> {
    let mut prover = Prover::new(state.side(), state, budget);
    for turns in 1..=MAX_TURNS {
        if let Some(mut win) = prover.attack(turns, allows)? {
            win.reverse();
            return Some(win);
        }
    }
    None
}

/// Whether `attacker` wins by threats within `turns` of its own, whichever side is to act.
pub(super) fn wins(
    state: GameState<Shape>,
    attacker: Side,
    turns: usize,
    nodes_left: &mut u64,
) -> Option<bool> {
    let (stop, turns) = (AtomicBool::new(false), turns.min(MAX_TURNS));
    let budget = Budget::new(Shape::cost(&state), &stop).with_nodes(*nodes_left);
    let mut prover = Prover::new(attacker, state, budget);
    let win = match prover.state.side() == attacker {
        true => prover.quickest_attack(turns)?,
        false if prover.is_threat(turns)? => prover.defend(turns)?,
        false => None,
    };
    *nodes_left = nodes_left.saturating_sub(prover.nodes);
    Some(win.is_some())
}

impl<'a> Prover<'a> {
    fn new(attacker: Side, state: GameState<Shape>, budget: Budget<'a>) -> Self {
        let cost = Shape::cost(&state);
        let budget = budget.with_nodes(budget.nodes.min(MAX_NODES / cost));
        Self {
            attacker,
            budget,
            work_limit: budget.work_limit(),
            nodes: 0,
            poll_interval: (128 / cost).max(1),
            state,
            killers: Default::default(),
        }
    }
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let is_late = self.nodes.is_multiple_of(self.poll_interval) && self.budget.is_out_of_time();
        (self.nodes <= self.budget.nodes && !is_late && !self.work_limit.is_spent()).then_some(())
    }

    /// The attacker's win after `action`, with `turns` of its own to go, the current one included.
    fn after(&mut self, action: Action, turns: usize) -> Option<Option<Win>> {
        self.count_node()?;
        let was_attacking = self.state.side() == self.attacker;
        self.state.push(action);
        let win = match self.state.outcome() {
            Some(outcome) => Some((outcome.winner == Some(self.attacker)).then(Vec::new)),
            None if self.state.side() == self.attacker => self.quickest_attack(turns),
            None if was_attacking && !self.is_threat(turns - 1)? => Some(None),
            None => self.defend(turns - usize::from(was_attacking)),
        };
        self.state.pop();
        Some(win?.map(|mut win| {
            win.push(action);
            win
        }))
    }

    /// Whether the attacker has made a threat. With one turn left, it must be a threat to win.
    fn is_threat(&mut self, turns: usize) -> Option<bool> {
        let view = SideView::of(&self.state);
        if turns == 0 || view.formation(view.enemy).largest_gain(&view.empty) == 0 {
            return Some(false);
        }
        if turns > 1 {
            return Some(true);
        }
        self.state.push_null_move();
        let win = self.attack(1, &|_| true);
        self.state.pop();
        Some(win?.is_some())
    }

    fn quickest_attack(&mut self, turns: usize) -> Option<Option<Win>> {
        match self.attack(1, &|_| true)? {
            None if turns > 1 => self.attack(turns, &|_| true),
            win => Some(win),
        }
    }

    fn attack(&mut self, turns: usize, allows: &dyn Fn(Action) -> bool) -> Option<Option<Win>> {
        let view = SideView::of(&self.state);
        let formation = view.formation(view.own);
        match formation.gains(&view.empty).next().map(|gain| (view.playing(gain.action), gain.size))
        {
            Some((action, size)) if size >= view.to_go && allows(action) => {
                return Some(Some(vec![action]));
            }
            // Too few stones for one shape that wins, or for two of six.
            _ if turns == 1 && view.own.len() < 10.min(4 + view.to_go) => return Some(None),
            None if turns == 1 => return Some(None),
            _ => {}
        }
        let killers = self.legal_killers(turns);
        for stage in 0..2 {
            let actions = if stage == 0 { killers.clone() } else { self.attacks(turns) };
            for action in
                actions.into_iter().filter(|action| stage == 0 || !killers.contains(action))
            {
                if allows(action)
                    && let Some(win) = self.after(action, turns)?
                {
                    self.add_killer(turns, action);
                    return Some(Some(win));
                }
            }
        }
        Some(None)
    }

    /// The gains, and with turns to spare every other action near the attacker's stones. A stone
    /// that lands further off takes no part in the next shape, so one far point stands for all.
    fn attacks(&self, turns: usize) -> Vec<Action> {
        let view = SideView::of(&self.state);
        let blocks = view.formation(view.enemy).landings(&view.empty, view.enemy_to_go);
        let near = view.own.grown().grown();
        let far = view.empty.without(&near).without(&blocks);
        let others = far.iter().next().map_or(far, |at| far.toggled(at));
        let mut gains = charged_gains(&self.state);
        gains.sort_by_key(|gain| std::cmp::Reverse(gain.size));
        let mut actions: Vec<_> = gains.into_iter().map(|gain| gain.action).collect();
        if turns > 1 && view.own.len() >= 4 {
            self.add_drops_and_pushes(&view.empty, &mut actions);
            let landings = view.empty.without(&others);
            for from in view.own.iter() {
                actions.extend(landings.iter().map(|to| Action::Move(from, to)));
            }
        }
        actions.retain(|&action| !others.contains(landing(action)));
        actions
    }

    fn defend(&mut self, turns: usize) -> Option<Option<Win>> {
        let mut longest = Vec::new();
        for stage in 0..2 {
            for action in if stage == 0 { self.legal_killers(turns) } else { self.defences(turns) }
            {
                let Some(win) = self.after(action, turns)? else {
                    self.add_killer(turns, action);
                    return Some(None);
                };
                longest = std::cmp::max_by_key(longest, win, Vec::len);
            }
        }
        Some(Some(longest))
    }

    /// Every legal action. On the attacker's last turn a counter-threat comes too late, so a jump
    /// that does not score is no better than a drop, and a drop has to be in the way of the win.
    fn defences(&self, turns: usize) -> Vec<Action> {
        let view = SideView::of(&self.state);
        let mut actions: Vec<_> =
            charged_gains(&self.state).into_iter().map(|gain| gain.action).collect();
        let wins = view.formation(view.enemy).landings(&view.empty, view.enemy_to_go);
        let is_direct = turns == 1 && !wins.is_empty();
        self.add_drops_and_pushes(
            &if is_direct { wins.grown().and(&view.empty) } else { view.empty },
            &mut actions,
        );
        for from in view.own.iter().filter(|_| turns > 1) {
            actions.extend(view.empty.iter().map(|to| Action::Move(from, to)));
        }
        actions
    }

    /// Pushes come first, since they decide most often.
    fn add_drops_and_pushes(&self, drops: &Stones, actions: &mut Vec<Action>) {
        let view = SideView::of(&self.state);
        for from in view.enemy.iter() {
            actions.extend(view.empty.around(from).map(|to| Action::Push(from, to)));
        }
        actions.extend(drops.iter().map(Action::Place));
    }

    fn legal_killers(&self, turns: usize) -> Vec<Action> {
        let killers = &self.killers[usize::from(self.state.side() == self.attacker)][turns];
        killers.iter().copied().filter(|&action| self.state.check(action).is_ok()).collect()
    }

    fn add_killer(&mut self, turns: usize, action: Action) {
        let killers = &mut self.killers[usize::from(self.state.side() == self.attacker)][turns];
        killers.retain(|&killer| killer != action);
        killers.insert(0, action);
        killers.truncate(KILLERS);
    }
}
