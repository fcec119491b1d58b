//! Fangqi: which actions to search, and in what order.

mod camp;
mod features;
mod windows;

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, GameState};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN};
use crate::cpu::accelerated;
use crate::level::{self, Ladder};
use crate::weights::{FeatureSink, Weights, trained};
use camp::Camp;
use features::TERMS;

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
    fn cost(line: &GameState<Self>) -> u64 {
        1 + line.rules().families().len() as u64 / 24
    }

    fn ladder(&self) -> &'static Ladder {
        match (self.variant().id(), self.points().len()) {
            ("seven-square", _) => &level::SEVEN_SQUARE,
            (_, ..=24) => &level::SMALL_FANGQI,
            _ => &level::XINJIANG,
        }
    }

    /// The trained weights value flying far above a stone, so the capture that lets the enemy fly
    /// looks bad. But every win needs it, so its bonus grows as the quiet-move draw nears.
    fn boldness(line: &GameState<Self>) -> i32 {
        let enemy = Camp::new(line, !line.side());
        let spare = enemy.stock.flies_with.map(|most| enemy.stock.on_board.saturating_sub(most));
        let stalled = line.quiet().map_or(0, |quiet| quiet.count as i32);
        if enemy.stock.in_hand == 0 && matches!(spare, Some(1 | 2)) {
            400 + 25 * stalled
        } else {
            0
        }
    }

    #[inline(always)]
    fn features(line: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        features::count(line, sink)
    }

    fn gainful(line: &GameState<Self>, list: &mut ActionList) {
        completions(line, list, false);
    }

    fn good_gains(line: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        if !Self::is_unsettled(line) {
            return completions(line, list, !is_root);
        }
        removals(line, list);
        list.keep_best(if is_root { usize::MAX } else { REMOVALS_TRIED });
    }

    fn quiets(line: &GameState<Self>, list: &mut ActionList, is_root: bool) {
        if Self::is_unsettled(line) {
            return;
        }
        let (rules, camp) = (line.rules(), Camp::new(line, line.side()));
        let threats = Camp::new(line, !line.side()).gaps();
        if camp.flies && !is_root && !rules.is_placing(line.position()) && camp.empty != 0 {
            return flights(&camp, threats, list);
        }
        let blocks =
            |action: Action| action.target().is_some_and(|at| rules.bit(at) & threats != 0);
        list.fill_legal(line, |action| if blocks(action) { BLOCK } else { 0 });
    }

    fn forcing(line: &GameState<Self>, list: &mut ActionList) {
        if Self::is_unsettled(line) {
            removals(line, list);
            list.keep_best(1);
        } else {
            completions(line, list, true);
            list.keep_best(2);
        }
    }

    /// Any removal wins as well as another, and the turn goes on only with removals.
    fn finishers(line: &GameState<Self>, list: &mut ActionList) {
        if Self::is_unsettled(line) { Self::forcing(line, list) } else { Self::gainful(line, list) }
    }

    fn is_unsettled(line: &GameState<Self>) -> bool {
        line.rules().owed(line.position()) > 0
    }

    /// Only a turn's last removal is extended, since the opening's many would explode the tree.
    fn extends(line: &GameState<Self>) -> bool {
        line.rules().owed(line.position()) == 1
    }

    /// A side with few moves may be in zugzwang.
    fn allows_null_move(line: &GameState<Self>) -> bool {
        let camp = Camp::new(line, line.side());
        camp.stock.in_hand > 2 || camp.stock.in_hand == 0 && camp.movers().count_ones() > 5
    }
}

/// The actions that complete a pattern which captures, now or at the opening. If `is_selective`, a
/// flying side uses only its two least valuable stones.
fn completions(line: &GameState<Fangqi>, list: &mut ActionList, is_choosy: bool) {
    let (rules, position) = (line.rules(), line.position());
    let is_placing = rules.is_placing(position);
    let counts = || rules.captures_while_placing() || rules.awaits_opening(position, line.side());
    if rules.owed(position) > 0 || is_placing && !counts() {
        return;
    }
    let (camp, points) = (accelerated(|| Camp::new(line, line.side())), rules.points());
    let mut stakes = None;
    camp.for_each_pattern(|pattern| {
        if pattern.gap & camp.empty == 0 {
            return;
        }
        let to = points[pattern.gap.trailing_zeros() as usize];
        let mut add = |action| list.raise(action, GAIN, pattern.captures as i32);
        if is_placing {
            return add(Action::Place(to));
        }
        let mut couriers = camp.couriers(pattern);
        if camp.flies && is_choosy {
            couriers = least_missed(couriers, stakes.get_or_insert_with(|| camp.stakes()));
        }
        ones(couriers).for_each(|from| add(Action::Move(points[from], to)));
    });
}

/// The two least valuable of `stones`.
fn least_missed(stones: u64, stakes: &[i32; 64]) -> u64 {
    let least = |stones| ones(stones).min_by_key(|&at| stakes[at]).map_or(0, |at| 1 << at);
    let first = least(stones);
    first | least(stones & !first)
}

/// Orders removals by the stone's value to the enemy, and by the patterns that the freed point lets
/// the mover close.
fn removals(line: &GameState<Fangqi>, list: &mut ActionList) {
    let (camp, enemy) = (Camp::new(line, line.side()), Camp::new(line, !line.side()));
    let mut stakes = enemy.stakes();
    camp.for_each_pattern(|pattern| {
        if pattern.gap & camp.enemy != 0 && camp.couriers(pattern) != 0 {
            let is_retaken = enemy.flies || camp.beside(pattern.gap) & camp.enemy != 0;
            let stake = pattern.captures as i32 * if is_retaken { 18 } else { 45 };
            stakes[pattern.gap.trailing_zeros() as usize] += stake;
        }
    });
    list.fill_legal(line, |action| {
        let stone = action.target().map_or(1, |at| line.rules().bit(at));
        let friends = (camp.beside(stone) & camp.enemy).count_ones() as i32;
        GAIN + 200 + stakes[stone.trailing_zeros() as usize] - 2 * friends
    });
}

/// A flying side has hundreds of moves, so they are pruned. Its two least valuable stones may go to
/// any useful point, and the others only to the best one.
fn flights(camp: &Camp, threats: u64, list: &mut ActionList) {
    let (points, stakes) = (camp.rules.points(), camp.stakes());
    let mut pulls = [0; 64];
    ones(threats).for_each(|at| pulls[at] = BLOCK);
    for family in camp.rules.families() {
        let ([_, _, halves, lone], free) = (family.lacking(camp.own), family.free_of(camp.enemy));
        for (anchors, pull) in [(halves & free, 3_000), (lone & free, 300)] {
            let wanted = ones(anchors).flat_map(|anchor| ones(family.shape << anchor & camp.empty));
            wanted.for_each(|at| pulls[at] += pull);
        }
    }
    let best = ones(camp.empty).max_by_key(|&at| pulls[at]).map_or(0, |at| 1 << at);
    let wanted = ones(camp.empty).filter(|&at| pulls[at] > 0).fold(best, |all, at| all | 1 << at);
    let idle = least_missed(camp.own, &stakes);
    for from in ones(camp.own) {
        for to in ones(if idle >> from & 1 == 1 { wanted } else { best }) {
            list.add(Action::Move(points[from], points[to]), pulls[to] - 20 * stakes[from]);
        }
    }
}
