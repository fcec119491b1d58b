//! Fangqi: stones, and how near each side is to each pattern.

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Action, Line, Rules, Side, Stock};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN};
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, Weights, terms, tuned};

terms! {
    /// While placing, and afterwards.
    TEMPO[2],
    /// Those that the enemy is sure to take are left out.
    STONE[1],
    /// One, two and three stones from defeat.
    BRINK[3],
    /// While placing, a pattern free of enemies that lacks none to three stones.
    OPEN[4 * 2],
    /// The same for a pattern that captures more than one.
    OPEN_LARGE[4 * 2],
    /// While placing, two points that would each complete a pattern.
    FORK[1],
    /// For each line from a stone's point: while placing, and afterwards.
    LINES[2],
    /// A pattern that is held, and one that can also be opened and closed in safety.
    HELD[2 * 2],
    /// A pattern that lacks one stone: to an enemy, on a point out of reach, or on one within reach.
    GAP[3 * 2],
    /// A pattern that the waiting side can close: unless it is blocked, or from out of another.
    UNSTOPPABLE[2],
    /// A pattern that lacks two stones on empty points.
    HALF[2],
    PROTECTED[1],
    /// For each stone that can step.
    MOBILITY[2],
    FLYING[1],
}

/// The removals that are searched, the root aside.
const REMOVALS_TRIED: usize = 5;

impl Evaluator for Fangqi {
    const QUIESCENCE_DEPTH: u32 = 6;
    const MARGIN: i32 = 130;

    /// A player's own variant borrows the weights of the game that is most like it.
    fn weights(&self) -> &'static Weights {
        match (self.variant().id(), self.neighbours().len()) {
            ("seven-square", _) => tuned!("seven-square"),
            ("trapezoid", _) => tuned!("trapezoid"),
            (_, ..=12) => tuned!("chengfang"),
            (_, ..=24) => tuned!("taofang"),
            _ => tuned!("xinjiang"),
        }
    }

    fn features(line: &Line<Self>, sink: &mut impl FeatureSink) -> i32 {
        let (rules, is_placing) = (line.rules(), line.rules().is_placing(line.position()));
        sink.add(TEMPO + usize::from(!is_placing), 1);
        let mut stones = 0;
        for side in Side::BOTH {
            let (share, camp) =
                (&mut SideSink::new(sink, side == line.side()), Camp::new(line, side));
            let owed = if share.is_to_act { 0 } else { rules.owed(line.position()) };
            let total = (camp.stock.in_hand + camp.stock.on_board).saturating_sub(owed);
            share.add(STONE, total.into());
            if let spare @ ..=3 = total.saturating_sub(camp.stock.loses_with) {
                share.add(BRINK + usize::from(spare.max(1) - 1), 1);
            }
            let lines = ones(camp.own).map(|at| rules.neighbours()[at].count_ones()).sum();
            share.add(LINES + usize::from(!is_placing), lines);
            if is_placing {
                camp.placing_features(share)
            } else {
                camp.moving_features(share)
            }
            if !is_placing && rules.awaits_opening(line.position(), side) {
                share.add(STONE, camp.held().map(|(_, captures)| u32::from(captures)).sum());
            }
            stones += i32::from(camp.stock.on_board);
        }
        let filled = MAX_PHASE * stones / rules.neighbours().len() as i32;
        if is_placing { filled } else { MAX_PHASE - filled }
    }

    /// A pattern made while placing is a gain too, if it will count at the opening.
    fn gainful(line: &Line<Self>, list: &mut ActionList) {
        let (rules, position) = (line.rules(), line.position());
        if rules.is_placing(position)
            && rules.owed(position) == 0
            && rules.awaits_opening(position, line.side())
        {
            let camp = Camp::new(line, line.side());
            if camp.gaps() != 0 {
                list.fill_legal(line, |action| camp.completing(action));
                list.keep_from(GAIN);
            }
        } else {
            for gain in rules.gains(position, line.side()) {
                list.add(gain.action, GAIN + gain.size as i32);
            }
        }
    }

    fn forcing(line: &Line<Self>, list: &mut ActionList) {
        if Self::is_unsettled(line) {
            Self::good_gains(line, list, false);
            list.keep_best(1);
        } else {
            Self::gainful(line, list);
            list.keep_best(2);
        }
    }

    fn good_gains(line: &Line<Self>, list: &mut ActionList, is_root: bool) {
        if !Self::is_unsettled(line) {
            return Self::gainful(line, list);
        }
        let (camp, enemy) = (Camp::new(line, line.side()), Camp::new(line, !line.side()));
        list.fill_legal(line, |action| {
            GAIN + 100 + enemy.loss(target(line.rules(), action), &camp)
        });
        list.keep_best(if is_root { usize::MAX } else { REMOVALS_TRIED });
    }

    fn quiets(line: &Line<Self>, list: &mut ActionList, _: bool) {
        if !Self::is_unsettled(line) {
            let threats = Camp::new(line, !line.side()).gaps();
            let blocks = |action| target(line.rules(), action) & threats != 0;
            list.fill_legal(line, |action| if blocks(action) { 8_000 } else { 0 });
        }
    }

    /// Any removal wins as well as another, and the turn goes on only with removals.
    fn finishers(line: &Line<Self>, list: &mut ActionList) {
        if Self::is_unsettled(line) { Self::forcing(line, list) } else { Self::gainful(line, list) }
    }

    fn is_unsettled(line: &Line<Self>) -> bool {
        line.rules().owed(line.position()) > 0
    }

    /// An opening's many removals would multiply without end.
    fn extends(line: &Line<Self>) -> bool {
        line.rules().owed(line.position()) == 1
    }

    /// A side with few steps may be forced to break up a pattern, or to let the enemy in.
    fn allows_null_move(line: &Line<Self>) -> bool {
        let camp = Camp::new(line, line.side());
        camp.stock.in_hand > 2 || camp.stock.in_hand == 0 && camp.movers() > 5
    }
}

fn target(rules: &Fangqi, action: Action) -> u64 {
    action.target().map_or(0, |at| rules.bit(at))
}

fn is_single(points: u64) -> bool {
    points.is_power_of_two()
}

/// The board as one side sees it.
struct Camp<'a> {
    rules: &'a Fangqi,
    own: u64,
    enemy: u64,
    stock: Stock,
    enemy_flies: bool,
}

fn flies(stock: Stock) -> bool {
    stock.flies_with.is_some_and(|most| stock.on_board + stock.in_hand <= most)
}

impl<'a> Camp<'a> {
    #[inline]
    fn new(line: &'a Line<Fangqi>, side: Side) -> Self {
        let (rules, stones) = (line.rules(), line.rules().stones(line.position()));
        let stock = |side| rules.stock(line.position(), side).expect("this game counts stones");
        Self {
            rules,
            own: stones[side],
            enemy: stones[!side],
            stock: stock(side),
            enemy_flies: flies(stock(!side)),
        }
    }

    fn held(&self) -> impl Iterator<Item = (u64, u8)> {
        self.rules.patterns().filter(|(points, _)| points & !self.own == 0)
    }

    /// The empty points that some pattern alone lacks.
    fn gaps(&self) -> u64 {
        let lacks = self.rules.patterns().map(|(points, _)| points & !self.own);
        lacks.filter(|&lack| is_single(lack)).fold(0, |all, lack| all | lack) & !self.enemy
    }

    fn beside(&self, point: u64) -> u64 {
        self.rules.neighbours()[point.trailing_zeros() as usize]
    }

    fn can_step(&self, point: u64) -> bool {
        self.beside(point) & !(self.own | self.enemy) != 0
    }

    fn movers(&self) -> u32 {
        ones(self.own).filter(|&at| self.can_step(1 << at)).count() as u32
    }

    fn enemy_reaches(&self, point: u64) -> bool {
        self.enemy_flies || self.beside(point) & self.enemy != 0
    }

    /// What an action priorities by the patterns that it completes.
    fn completing(&self, action: Action) -> i32 {
        let to = target(self.rules, action);
        let after = self.own & !action.origin().map_or(0, |at| self.rules.bit(at)) | to;
        let made =
            self.rules.patterns().filter(|(points, _)| points & to != 0 && points & !after == 0);
        match made.map(|(_, captures)| i32::from(captures)).sum() {
            0 => 0,
            captures => GAIN + captures,
        }
    }

    /// A guess at how much this side would miss a stone, and how much the `taker` wants its point.
    fn loss(&self, stone: u64, taker: &Camp) -> i32 {
        let through = self.rules.patterns().filter(|(points, _)| points & stone != 0);
        let stakes = through.map(|(points, captures)| {
            let lack = points & !self.own;
            let missed = match (lack.count_ones(), lack & self.enemy == 0) {
                (0, _) => 30,
                (1, true) => 40,
                (1, false) => 8,
                (2, true) => 5,
                _ => 0,
            };
            let opens =
                points & !taker.own == stone && self.beside(stone) & taker.own & !points != 0;
            i32::from(captures) * (missed + if opens { 20 } else { 0 })
        });
        let is_courier = self.beside(stone) & self.gaps() != 0;
        stakes.sum::<i32>() + 25 * i32::from(is_courier)
            - 2 * (self.beside(stone) & self.own).count_ones() as i32
    }

    fn placing_features(&self, share: &mut SideSink<impl FeatureSink>) {
        let mut gaps = 0;
        for (points, captures) in
            self.rules.patterns().filter(|(points, _)| points & self.enemy == 0)
        {
            let lack = points & !self.own;
            if let lacking @ ..=3 = lack.count_ones() {
                share.add_by_turn(
                    if captures > 1 { OPEN_LARGE } else { OPEN },
                    lacking as usize,
                    1,
                );
                gaps |= if lacking == 1 { lack } else { 0 };
            }
        }
        share.add(FORK, (!share.is_to_act && gaps.count_ones() > 1).into());
    }

    fn moving_features(&self, share: &mut SideSink<impl FeatureSink>) {
        let (in_patterns, is_flying) =
            (self.held().fold(0, |all, (points, _)| all | points), flies(self.stock));
        for (points, captures) in self.rules.patterns() {
            let (lack, captures) = (points & !self.own, captures.into());
            if lack == 0 {
                let is_free = |at: usize| {
                    (is_flying || self.can_step(1 << at)) && !self.enemy_reaches(1 << at)
                };
                share.add_by_turn(HELD, ones(points).any(is_free).into(), captures);
            } else if is_single(lack) {
                let couriers =
                    self.own & !points & if is_flying { u64::MAX } else { self.beside(lack) };
                let state = if lack & self.enemy != 0 { 0 } else { 1 + usize::from(couriers != 0) };
                share.add_by_turn(GAP, state, captures);
                if state == 2 && !share.is_to_act {
                    share.add(UNSTOPPABLE, if self.enemy_reaches(lack) { 0 } else { captures });
                    share.add(UNSTOPPABLE + 1, (couriers & in_patterns != 0 && !is_flying).into());
                }
            } else if lack & self.enemy == 0 && is_single(lack & (lack - 1)) {
                share.add_by_turn(HALF, 0, 1);
            }
        }
        share.add(PROTECTED, in_patterns.count_ones());
        share.add_by_turn(MOBILITY, 0, self.movers());
        share.add(FLYING, is_flying.into());
    }
}
