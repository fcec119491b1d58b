//! A Fangqi board as one side sees it.

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{GameState, Rules, Side, Stock};

pub(super) struct SideView<'a> {
    pub rules: &'a Fangqi,
    pub own: u64,
    pub enemy: u64,
    pub empty: u64,
    pub stock: Stock,
    pub flies: bool,
    pub enemy_flies: bool,
}

/// A pattern that a side holds, or lacks one stone of.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub points: u64,
    /// The missing point, or 0 if the pattern is complete.
    pub gap: u64,
    pub captures: u32,
}

impl<'a> SideView<'a> {
    #[inline(always)]
    pub fn new(state: &'a GameState<Fangqi>, side: Side) -> Self {
        let (rules, stones) = (state.rules(), state.rules().stones(state.position()));
        let stock = |side| rules.stock(state.position(), side).expect("this game counts stones");
        let flies = |stock: Stock| {
            stock.flies_with.is_some_and(|most| stock.on_board + stock.in_hand <= most)
        };
        Self {
            rules,
            own: stones[side],
            enemy: stones[!side],
            empty: u64::MAX >> (64 - rules.points().len()) & !(stones.first | stones.second),
            stock: stock(side),
            flies: flies(stock(side)),
            enemy_flies: flies(stock(!side)),
        }
    }

    /// Visits the patterns that lack one stone at most.
    #[inline(always)]
    pub fn for_each_pattern(&self, mut visit: impl FnMut(Pattern)) {
        for family in self.rules.families() {
            let [held, nearly] = family.lacking(self.own);
            for anchor in ones(held | nearly) {
                let (points, captures) = (family.shape << anchor, family.captures.into());
                visit(Pattern { points, gap: points & !self.own, captures });
            }
        }
    }

    /// The empty points that would complete a pattern.
    #[inline(always)]
    pub fn gaps(&self) -> u64 {
        let mut gaps = 0;
        self.for_each_pattern(|pattern| gaps |= pattern.gap);
        gaps & self.empty
    }

    #[inline(always)]
    pub fn beside(&self, point: u64) -> u64 {
        self.rules.neighbours()[point.trailing_zeros() as usize]
    }

    /// The stones that could fill a pattern's gap without breaking it.
    #[inline(always)]
    pub fn closers(&self, pattern: Pattern) -> u64 {
        self.own & !pattern.points & if self.flies { u64::MAX } else { self.beside(pattern.gap) }
    }

    /// The stones that can step.
    #[inline(always)]
    pub fn movers(&self) -> u64 {
        self.own & self.rules.adjacent(self.empty)
    }

    /// A rough value for each own stone, by the patterns that it takes part in.
    pub fn values(&self) -> [i32; 64] {
        let mut values = [0; 64];
        let mut add = |points: u64, value: u32| {
            ones(points & self.own).for_each(|at| values[at] += value as i32);
        };
        self.for_each_pattern(|pattern| {
            if pattern.gap == 0 {
                return add(pattern.points, 30 * pattern.captures);
            }
            let (closers, is_open) = (self.closers(pattern), pattern.gap & self.empty != 0);
            let value = match (is_open, closers != 0) {
                (true, true) => 50,
                (true, false) => 20,
                (false, true) => 16,
                (false, false) => 8,
            };
            add(pattern.points, value * pattern.captures);
            if closers.is_power_of_two() {
                add(closers, value / 2);
            }
        });
        for family in self.rules.families() {
            let [_, _, halves] = family.lacking(self.own);
            ones(halves & family.free_of(self.enemy))
                .for_each(|anchor| add(family.shape << anchor, 5));
        }
        values
    }
}
