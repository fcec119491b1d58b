//! Fangqi's evaluation terms: stones, and how near each side is to each pattern.

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{GameState, Side};

use super::camp::Camp;
use super::windows::{self, CLASSES};
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, terms};

/// Flying changes what everything is worth. So some terms have weights for when nobody flies, for a
/// side that flies, for a side whose enemy does, and for when both do.
const REGIMES: usize = 4;

terms! {
    /// While placing, and afterwards.
    TEMPO[2],
    /// For each stone, not counting the removals that the enemy is owed.
    STONE[1],
    /// One, two and three stones from defeat.
    BRINK[3],
    /// While placing, for being the first side.
    FIRST[1],
    /// While placing, a pattern free of enemies that lacks none to three stones.
    OPEN[4 * 2],
    /// The same for a pattern that captures more than one.
    OPEN_LARGE[4 * 2],
    /// While placing, two points that would each complete a pattern.
    FORK[1],
    /// While placing, for the first side and the second: by the patterns held, up to three.
    BANKED[2 * 4],
    /// Likewise by the enemy stones, up to five, whose removal would let a pattern be closed.
    LEVERS[2 * 6],
    /// For each line from a stone's point: while placing, and afterwards.
    LINES[2],
    /// A pattern that is held, and one that can also be opened and closed in safety.
    HELD[REGIMES * 2 * 2],
    /// A pattern that lacks one stone, by its gap: held by an enemy, empty and out of reach, empty
    /// and within reach, or held by an enemy who cannot leave without letting a stone in.
    GAP[REGIMES * 4 * 2],
    /// The waiting side can close a pattern: on a point that cannot be blocked, with a stone from
    /// another pattern, or on two different points.
    UNSTOPPABLE[REGIMES * 3],
    /// A pattern that lacks two stones on empty points.
    HALF[REGIMES * 2],
    PROTECTED[REGIMES],
    /// For each stone that can step.
    MOBILITY[REGIMES * 2],
    /// By the number of stones that can step, up to three, since few moves risk zugzwang.
    CRAMPED[4 * 2],
    FLYING[1],
    /// The stones that a side can lose before it flies, from one to four.
    NEAR_FLIGHT[4],
    /// For each window, as the first side sees it while placing, and the side to act afterwards.
    WINDOW[2 * CLASSES],
}

#[inline(always)]
pub(super) fn count(line: &GameState<Fangqi>, sink: &mut impl FeatureSink) -> i32 {
    let (rules, position) = (line.rules(), line.position());
    let (is_placing, stones) = (rules.is_placing(position), rules.stones(position));
    sink.add(TEMPO + usize::from(!is_placing), 1);
    let mut anyone_flies = false;
    for side in Side::BOTH {
        let (sink, camp) = (&mut SideSink::new(sink, side == line.side()), Camp::new(line, side));
        let owed = if sink.is_to_act { 0 } else { rules.owed(position) };
        let total = (camp.stock.in_hand + camp.stock.on_board).saturating_sub(owed);
        sink.add(STONE, total.into());
        if let spare @ ..=3 = total.saturating_sub(camp.stock.loses_with) {
            sink.add(BRINK + usize::from(spare.max(1) - 1), 1);
        }
        if let Some(spare @ 1..=4) = camp.stock.flies_with.map(|most| total.saturating_sub(most)) {
            sink.add(NEAR_FLIGHT + usize::from(spare - 1), 1);
        }
        sink.add(LINES + usize::from(!is_placing), rules.lines_from(camp.own));
        if is_placing {
            placing(&camp, side, sink);
        } else {
            moving(&camp, rules.awaits_opening(position, side), sink);
        }
        anyone_flies |= camp.flies;
    }
    let viewer = if is_placing { Side::First } else { line.side() };
    let (sink, table) = (&mut SideSink::new(sink, viewer == line.side()), usize::from(!is_placing));
    sink.add(FIRST, is_placing.into());
    if !anyone_flies {
        let window = WINDOW + table * CLASSES;
        windows::for_each(rules, stones[viewer], stones[!viewer], |class| {
            sink.add(window + class, 1)
        });
    }
    let filled = MAX_PHASE * (stones.first | stones.second).count_ones() as i32
        / rules.points().len() as i32;
    if is_placing { filled } else { MAX_PHASE - filled }
}

#[inline(always)]
fn placing(camp: &Camp, side: Side, sink: &mut SideSink<impl FeatureSink>) {
    for family in camp.rules.families() {
        let (term, free) =
            (if family.captures > 1 { OPEN_LARGE } else { OPEN }, family.free_of(camp.enemy));
        for (lacking, anchors) in family.lacking::<4>(camp.own).into_iter().enumerate() {
            sink.add_by_turn(term, lacking, (anchors & free).count_ones());
        }
    }
    let (mut gaps, mut levers, mut banked) = (0_u64, 0_u64, 0);
    camp.for_each_pattern(
        #[inline(always)]
        |pattern| {
            gaps |= pattern.gap & camp.empty;
            if pattern.gap == 0 {
                banked += pattern.captures as usize;
            } else if camp.couriers(pattern) != 0 {
                levers |= pattern.gap & camp.enemy;
            }
        },
    );
    sink.add(FORK, (!sink.is_to_act && gaps.count_ones() > 1).into());
    sink.add(BANKED + 4 * side as usize + banked.min(3), 1);
    sink.add(LEVERS + 6 * side as usize + levers.count_ones().min(5) as usize, 1);
}

#[inline(always)]
fn moving(camp: &Camp, awaits_opening: bool, sink: &mut SideSink<impl FeatureSink>) {
    let regime = usize::from(camp.flies) + 2 * usize::from(camp.enemy_flies);
    let contested = if camp.enemy_flies { u64::MAX } else { camp.rules.adjacent(camp.enemy) };
    let movers = camp.movers();
    let free = if camp.flies { camp.own } else { movers } & !contested;
    let (mut protected, mut couriers, mut threats) = (0_u64, 0, 0_u64);
    camp.for_each_pattern(
        #[inline(always)]
        |pattern| {
            let captures = pattern.captures;
            if pattern.gap == 0 {
                protected |= pattern.points;
                sink.add_by_turn(
                    HELD,
                    2 * regime + usize::from(pattern.points & free != 0),
                    captures,
                );
                return sink.add(STONE, if awaits_opening { captures } else { 0 });
            }
            let near = camp.couriers(pattern);
            let state = match (pattern.gap & camp.empty != 0, near != 0) {
                (false, false) => 0,
                (true, false) => 1,
                (true, true) => 2,
                (false, true) => 3,
            };
            sink.add_by_turn(GAP, 4 * regime + state, captures);
            if state == 2 && !sink.is_to_act {
                sink.add(
                    UNSTOPPABLE + 3 * regime,
                    if pattern.gap & contested == 0 { captures } else { 0 },
                );
                (couriers, threats) = (couriers | near, threats | pattern.gap);
            }
        },
    );
    sink.add(UNSTOPPABLE + 3 * regime + 1, (couriers & protected != 0).into());
    sink.add(UNSTOPPABLE + 3 * regime + 2, (threats.count_ones() > 1).into());
    for family in camp.rules.families() {
        let [_, _, halves] = family.lacking(camp.own);
        sink.add_by_turn(HALF, regime, (halves & family.free_of(camp.enemy)).count_ones());
    }
    sink.add(PROTECTED + regime, protected.count_ones());
    sink.add_by_turn(MOBILITY, regime, movers.count_ones());
    if movers.count_ones() < 4 && !camp.flies {
        sink.add_by_turn(CRAMPED, movers.count_ones() as usize, 1);
    }
    sink.add(FLYING, camp.flies.into());
}
