//! Fangqi's evaluation terms: stones, and how near each side is to each pattern.

use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{GameState, Side};

use super::view::SideView;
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
pub(super) fn count(state: &GameState<Fangqi>, sink: &mut impl FeatureSink) -> i32 {
    let (rules, position) = (state.rules(), state.position());
    let (is_placing, stones) = (rules.is_placing(position), rules.stones(position));
    sink.add(TEMPO + usize::from(!is_placing), 1);
    let mut anyone_flies = false;
    for side in Side::BOTH {
        let (sink, view) =
            (&mut SideSink::new(sink, side == state.side()), SideView::new(state, side));
        let owed = if sink.is_to_act { 0 } else { rules.owed(position) };
        let total = (view.stock.in_hand + view.stock.on_board).saturating_sub(owed);
        sink.add(STONE, total.into());
        if let spare @ ..=3 = total.saturating_sub(view.stock.loses_with) {
            sink.add(BRINK + usize::from(spare.max(1) - 1), 1);
        }
        if let Some(spare @ 1..=4) = view.stock.flies_with.map(|most| total.saturating_sub(most)) {
            sink.add(NEAR_FLIGHT + usize::from(spare - 1), 1);
        }
        sink.add(LINES + usize::from(!is_placing), rules.lines_from(view.own));
        if is_placing {
            placing(&view, side, sink);
        } else {
            moving(&view, rules.awaits_opening(position, side), sink);
        }
        anyone_flies |= view.flies;
    }
    let viewer = if is_placing { Side::First } else { state.side() };
    let (sink, table) =
        (&mut SideSink::new(sink, viewer == state.side()), usize::from(!is_placing));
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
fn placing(view: &SideView, side: Side, sink: &mut SideSink<impl FeatureSink>) {
    for family in view.rules.families() {
        let (term, free) =
            (if family.captures > 1 { OPEN_LARGE } else { OPEN }, family.free_of(view.enemy));
        for (lacking, anchors) in family.lacking::<4>(view.own).into_iter().enumerate() {
            sink.add_by_turn(term, lacking, (anchors & free).count_ones());
        }
    }
    let (mut gaps, mut levers, mut banked) = (0_u64, 0_u64, 0);
    view.for_each_pattern(
        #[inline(always)]
        |pattern| {
            gaps |= pattern.gap & view.empty;
            if pattern.gap == 0 {
                banked += pattern.captures as usize;
            } else if view.closers(pattern) != 0 {
                levers |= pattern.gap & view.enemy;
            }
        },
    );
    sink.add(FORK, (!sink.is_to_act && gaps.count_ones() > 1).into());
    sink.add(BANKED + 4 * side as usize + banked.min(3), 1);
    sink.add(LEVERS + 6 * side as usize + levers.count_ones().min(5) as usize, 1);
}

#[inline(always)]
fn moving(view: &SideView, awaits_opening: bool, sink: &mut SideSink<impl FeatureSink>) {
    let regime = usize::from(view.flies) + 2 * usize::from(view.enemy_flies);
    let contested = if view.enemy_flies { u64::MAX } else { view.rules.adjacent(view.enemy) };
    let movers = view.movers();
    let free = if view.flies { view.own } else { movers } & !contested;
    let (mut protected, mut closers, mut threats) = (0_u64, 0, 0_u64);
    view.for_each_pattern(
        #[inline(always)]
        |pattern| {
            let captures = pattern.captures;
            if pattern.gap == 0 {
                protected |= pattern.points;
                let can_reopen = usize::from(pattern.points & free != 0);
                sink.add_by_turn(HELD, 2 * regime + can_reopen, captures);
                return sink.add(STONE, if awaits_opening { captures } else { 0 });
            }
            let near = view.closers(pattern);
            let state = match (pattern.gap & view.empty != 0, near != 0) {
                (false, false) => 0,
                (true, false) => 1,
                (true, true) => 2,
                (false, true) => 3,
            };
            sink.add_by_turn(GAP, 4 * regime + state, captures);
            if state == 2 && !sink.is_to_act {
                let unblockable = if pattern.gap & contested == 0 { captures } else { 0 };
                sink.add(UNSTOPPABLE + 3 * regime, unblockable);
                (closers, threats) = (closers | near, threats | pattern.gap);
            }
        },
    );
    sink.add(UNSTOPPABLE + 3 * regime + 1, (closers & protected != 0).into());
    sink.add(UNSTOPPABLE + 3 * regime + 2, (threats.count_ones() > 1).into());
    for family in view.rules.families() {
        let [_, _, halves] = family.lacking(view.own);
        sink.add_by_turn(HALF, regime, (halves & family.free_of(view.enemy)).count_ones());
    }
    sink.add(PROTECTED + regime, protected.count_ones());
    sink.add_by_turn(MOBILITY, regime, movers.count_ones());
    if movers.count_ones() < 4 && !view.flies {
        sink.add_by_turn(CRAMPED, movers.count_ones() as usize, 1);
    }
    sink.add(FLYING, view.flies.into());
}
