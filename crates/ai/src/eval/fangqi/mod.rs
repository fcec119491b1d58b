//! Fangqi: which actions to search, and in what order.

mod features;
mod view;
mod windows;

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, GameState, Rules};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN};
use crate::cpu::accelerated;
use crate::level::{self, LevelTable};
use crate::opponent::{SkillTable, tables};
use crate::weights::{FeatureSink, Weights, trained};
use features::TERMS;
use view::SideView;

/// How many removals are searched below the root.
const REMOVALS_TRIED: usize = 5;
/// The priority of an action that fills the gap in an enemy pattern.
const BLOCK: i32 = 12_000;

impl Evaluator for Fangqi {
    const QUIESCENCE_DEPTH: u32 = 6;
    const MARGIN: i32 = 130;

    /// A player's own variant borrows the weights of the game that is most like it.
    fn weights(&self) -> &'static Weights {
        match (self.variant().id(), self.points().len()) {
            ("seven-square", _) => trained!("seven-square"),
            ("trapezoid", _) => trained!("trapezoid"),
            (_, ..=12) => trained!("chengfang"),
            (_, ..=24) => trained!("taofang"),
            _ => trained!("xinjiang"),
        }
    }

    /// A player's own variant may have patterns of many shapes.
    fn cost(state: &GameState<Self>) -> u64 {
        1 + state.rules().families().len() as u64 / 24
    }

    fn skills(&self) -> &'static SkillTable {
        match (self.variant().id(), self.points().len()) {
            ("seven-square", _) => &tables::SEVEN_SQUARE,
            (_, ..=24) => &tables::SMALL_FANGQI,
            _ => &tables::XINJIANG,
        }
    }

    fn material(state: &GameState<Self>) -> i32 {
        let (rules, position) = (state.rules(), state.position());
        let of = |side| rules.stock(position, side).map_or(0, |it| it.in_hand + it.on_board);
        let own = of(state.side()) + rules.owed(position);
        100 * (i32::from(own) - i32::from(of(!state.side())))
    }

    fn levels(&self) -> &'static LevelTable {
        match (self.variant().id(), self.points().len()) {
            ("seven-square", _) => &level::SEVEN_SQUARE,
            (_, ..=24) => &level::SMALL_FANGQI,
            _ => &level::XINJIANG,
        }
    }

    /// The trained weights value flying far above a stone, so the capture that lets the enemy fly
    /// looks bad. But every win needs it, so its bonus grows as the quiet-move draw nears.
    fn gain_bonus(state: &GameState<Self>) -> i32 {
        let enemy = SideView::new(state, !state.side());
        let spare = enemy.stock.flies_with.map(|most| enemy.stock.on_board.saturating_sub(most));
        let stalled = state.quiet().map_or(0, |quiet| quiet.count as i32);
        if enemy.stock.in_hand == 0 && matches!(spare, Some(1 | 2)) {
            400 + 25 * stalled
        } else {
            0
        }
    }

    #[inline(always)]
    fn features(state: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        features::count(state, sink)
    }

    fn all_gains(state: &GameState<Self>, list: &mut ActionList) {
        completions(state, list, false);
    }

    fn good_gains(state: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        if !Self::is_unsettled(state) {
            return completions(state, list, !is_root);
        }
        removals(state, list);
        list.keep_best(if is_root { usize::MAX } else { REMOVALS_TRIED });
    }

    fn quiets(state: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        if Self::is_unsettled(state) {
            return;
        }
        let (rules, view) = (state.rules(), SideView::new(state, state.side()));
        let threats = SideView::new(state, !state.side()).gaps();
        if view.flies && !is_root && !rules.is_placing(state.position()) && view.empty != 0 {
            return flying_moves(&view, threats, list);
        }
        let blocks =
            |action: Action| action.target().is_some_and(|at| rules.bit(at) & threats != 0);
        list.fill_legal(state, |action| if blocks(action) { BLOCK } else { 0 });
    }

    fn forcing(state: &GameState<Self>, list: &mut ActionList) {
        if Self::is_unsettled(state) {
            removals(state, list);
            list.keep_best(1);
        } else {
            completions(state, list, true);
            list.keep_best(2);
        }
    }

    /// Any removal wins as well as another, and the turn goes on only with removals.
    fn win_candidates(state: &GameState<Self>, list: &mut ActionList) {
        if Self::is_unsettled(state) {
            Self::forcing(state, list)
        } else {
            Self::all_gains(state, list)
        }
    }

    fn is_unsettled(state: &GameState<Self>) -> bool {
        state.rules().owed(state.position()) > 0
    }

    /// Only a turn's last removal is extended, since the opening's many would explode the tree.
    fn extends(state: &GameState<Self>) -> bool {
        state.rules().owed(state.position()) == 1
    }

    /// A side with few moves may be in zugzwang.
    fn allows_null_move(state: &GameState<Self>) -> bool {
        let view = SideView::new(state, state.side());
        view.stock.in_hand > 2 || view.stock.in_hand == 0 && view.movers().count_ones() > 5
    }
}

/// The actions that complete a pattern which captures, now or at the opening. If `is_selective`, a
/// flying side uses only its two least valuable stones.
fn completions(state: &GameState<Fangqi>, list: &mut ActionList, is_selective: bool) {
    let (rules, position) = (state.rules(), state.position());
    let is_placing = rules.is_placing(position);
    let counts = || rules.captures_while_placing() || rules.awaits_opening(position, state.side());
    if rules.owed(position) > 0 || is_placing && !counts() {
        return;
    }
    let (view, points) = (accelerated(|| SideView::new(state, state.side())), rules.points());
    let mut values = None;
    view.for_each_pattern(|pattern| {
        if pattern.gap & view.empty == 0 {
            return;
        }
        let to = points[pattern.gap.trailing_zeros() as usize];
        let mut add = |action| list.raise(action, GAIN, pattern.captures as i32);
        if is_placing {
            return add(Action::Place(to));
        }
        let mut closers = view.closers(pattern);
        if view.flies && is_selective {
            closers = least_valuable(closers, values.get_or_insert_with(|| view.values()));
        }
        ones(closers).for_each(|from| add(Action::Move(points[from], to)));
    });
}

/// The two least valuable of `stones`.
fn least_valuable(stones: u64, values: &[i32; 64]) -> u64 {
    let least = |stones| ones(stones).min_by_key(|&at| values[at]).map_or(0, |at| 1 << at);
    let first = least(stones);
    first | least(stones & !first)
}

/// Orders removals by the stone's value to the enemy, and by the patterns that it blocks.
fn removals(state: &GameState<Fangqi>, list: &mut ActionList) {
    let (view, enemy) = (SideView::new(state, state.side()), SideView::new(state, !state.side()));
    let mut values = enemy.values();
    view.for_each_pattern(|pattern| {
        if pattern.gap & view.enemy != 0 && view.closers(pattern) != 0 {
            let is_retaken = enemy.flies || view.beside(pattern.gap) & view.enemy != 0;
            let value = pattern.captures as i32 * if is_retaken { 18 } else { 45 };
            values[pattern.gap.trailing_zeros() as usize] += value;
        }
    });
    list.fill_legal(state, |action| {
        let stone = action.target().map_or(1, |at| state.rules().bit(at));
        let friends = (view.beside(stone) & view.enemy).count_ones() as i32;
        GAIN + 200 + values[stone.trailing_zeros() as usize] - 2 * friends
    });
}

/// A flying side has hundreds of moves, so they are pruned. Its two least valuable stones may go to
/// any useful point, and the others only to the best one.
fn flying_moves(view: &SideView, threats: u64, list: &mut ActionList) {
    let (points, values) = (view.rules.points(), view.values());
    let mut priorities = [0; 64];
    ones(threats).for_each(|at| priorities[at] = BLOCK);
    for family in view.rules.families() {
        let ([_, _, halves, lone], free) = (family.lacking(view.own), family.free_of(view.enemy));
        for (anchors, priority) in [(halves & free, 3_000), (lone & free, 300)] {
            let wanted = ones(anchors).flat_map(|anchor| ones(family.shape << anchor & view.empty));
            wanted.for_each(|at| priorities[at] += priority);
        }
    }
    let best = ones(view.empty).max_by_key(|&at| priorities[at]).map_or(0, |at| 1 << at);
    let wanted =
        ones(view.empty).filter(|&at| priorities[at] > 0).fold(best, |all, at| all | 1 << at);
    let idle = least_valuable(view.own, &values);
    for from in ones(view.own) {
        for to in ones(if idle >> from & 1 == 1 { wanted } else { best }) {
            list.add(Action::Move(points[from], points[to]), priorities[to] - 20 * values[from]);
        }
    }
}
