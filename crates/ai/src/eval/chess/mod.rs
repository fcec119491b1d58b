//! Both chess games: move ordering, and what is known of endings.

mod board;
mod features;
mod see;

use fangyuan_rules::engine::Men;
use fangyuan_rules::{Action, Line, Man, Point, Side};

use super::Evaluator;
use crate::action_list::{ActionList, CHECK, GAIN, chess_move, code};
use crate::level::Rungs;
use crate::weights::{FeatureSink, MAX_PHASE, Weights};
use board::Board;
use features::DARK;
use see::{loses, value};

impl<B: Board> Evaluator for B {
    const QUIESCENCE_DEPTH: u32 = 8;
    /// The torus has more quiet moves that threaten something, so less of its play is pruned.
    const MARGIN: i32 = if B::IS_TORUS { 150 } else { 90 };
    const LATE_ACTIONS: usize = if B::IS_TORUS { 2 } else { 1 };
    const HAS_NETWORK: bool = true;
    const RESIGNS: bool = true;

    fn weights(&self) -> &'static Weights {
        B::trained()
    }

    fn rungs(&self) -> Rungs {
        Rungs::new(4, 15).with_most_nodes(if B::IS_TORUS { 50_000 } else { 30_000 })
    }

    #[inline(always)]
    fn features(line: &Line<Self>, sink: &mut impl FeatureSink) -> i32 {
        let men = B::men(line.position());
        features::count::<B>(&men, line.side(), sink);
        let left = force(&men, Side::First) + force(&men, Side::Second);
        MAX_PHASE - MAX_PHASE * left.min(62) / 62
    }

    #[inline(always)]
    fn scale(line: &Line<Self>, score: i32) -> i32 {
        let men = B::men(line.position());
        let leader = if score > 0 { line.side() } else { !line.side() };
        let (own, other) = (force(&men, leader), force(&men, !leader));
        let pawns = men.of(leader, Man::Pawn).count_ones() as i32;
        if pawns == 0 && own - other <= 3 {
            return score / 8;
        }
        if other <= 3 && own >= other + 4 {
            // Too rare in self-play to train: a mate needs the king's help, and an edge if there is one.
            let [hunter, prey] = [leader, !leader].map(|side| king(&men, side));
            let outwards =
                |place: usize| if B::IS_TORUS { 0 } else { (2 * place).abs_diff(7) as i32 };
            let net = 6 * (outwards(prey % 8) + outwards(prey / 8))
                + 14 * (7 - B::distance(hunter, prey) as i32);
            return score + score.signum() * net;
        }
        let bishops = men.kinds[Man::Bishop as usize];
        if (own, other) == (3, 3) && bishops & DARK != 0 && bishops & !DARK != 0 {
            return score / 2;
        }
        // The last pawns can be traded off, or given a piece for.
        if pawns < 3 && own - other <= 3 && other > 0 { score * (5 + pawns) / 8 } else { score }
    }

    fn gainful(line: &Line<Self>, list: &mut ActionList) {
        let men = B::men(line.position());
        list.fill(
            |actions| B::add_captures(line.position(), actions),
            |action| GAIN + prize(&men, action),
        );
    }

    fn good_gains(line: &Line<Self>, list: &mut ActionList, _: bool) {
        let men = B::men(line.position());
        let priority = |action| capture_priority::<B>(&men, line.side(), action);
        list.fill(|actions| B::add_captures(line.position(), actions), priority);
        list.keep_from(GAIN);
    }

    fn forcing(line: &Line<Self>, list: &mut ActionList) {
        if !Self::is_unsettled(line) {
            return Self::good_gains(line, list, false);
        }
        let men = B::men(line.position());
        list.fill_legal(line, |action| prize(&men, action));
    }

    fn decode(line: &Line<Self>, code: u16) -> Option<(Action, i32)> {
        let action = chess_move(code);
        (B::is_legal(line.position(), action) && !line.is_forbidden_repeat(action))
            .then(|| (action, if prize(&B::men(line.position()), action) > 0 { GAIN } else { 0 }))
    }

    /// The man, and where it goes.
    #[inline]
    fn history_key(line: &Line<Self>, action: Action) -> u16 {
        let Action::Chess(from, to, _) = action else { return code(action) };
        let man = B::men(line.position()).at(square(from)).unwrap_or(Man::Pawn);
        (64 * man as usize + square(to)) as u16
    }

    #[inline]
    fn structure(line: &Line<Self>) -> Option<u64> {
        let men = B::men(line.position());
        let [first, second] = Side::BOTH.map(|side| men.of(side, Man::Pawn));
        Some(first.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ second.wrapping_mul(0xc2b2_ae3d_27d4_eb4f))
    }

    fn max_gain(line: &Line<Self>, action: Action) -> i32 {
        prize(&B::men(line.position()), action) * 5 / 4 + 2 * Self::MARGIN
    }

    fn loses_exchange(line: &Line<Self>, action: Action) -> bool {
        let Action::Chess(from, to, _) = action else { return false };
        loses::<B>(&B::men(line.position()), line.side(), square(from), square(to))
    }

    fn quiets(line: &Line<Self>, list: &mut ActionList, _: bool) {
        let (men, side) = (B::men(line.position()), line.side());
        // On the torus a line is not the same from both ends, so these are only suspects.
        let (target, blockers) = (king(&men, !side), if B::IS_TORUS { 0 } else { men.occupied() });
        let checks = Man::ALL.map(|man| B::attacks(!side, man, target, blockers));
        list.fill_legal(line, |action| {
            let Action::Chess(from, to, promotion) = action else { return 0 };
            let (from, to) = (square(from), square(to));
            let man = men.at(from).unwrap_or(Man::Pawn);
            let is_check = checks[man as usize] >> to & 1 == 1
                && B::attacks(side, man, to, men.occupied() ^ 1 << from) >> target & 1 == 1;
            match promotion {
                Some(man) if man != Man::Queen => -20_000,
                _ => 4 * prize(&men, action) + if is_check { CHECK } else { 0 },
            }
        });
    }

    fn finishers(line: &Line<Self>, list: &mut ActionList) {
        list.fill_legal(line, |_| 0);
    }

    fn is_unsettled(line: &Line<Self>) -> bool {
        B::in_check(line.position())
    }

    fn allows_null_move(line: &Line<Self>) -> bool {
        let men = B::men(line.position());
        !(men.sides[line.side()] & !men.of(line.side(), Man::Pawn)).is_power_of_two()
    }
}

#[inline]
fn square(point: Point) -> usize {
    usize::from(8 * point.rank() + point.file())
}

#[inline(always)]
fn king(men: &Men, side: Side) -> usize {
    men.of(side, Man::King).trailing_zeros() as usize
}

/// A side's men, pawns aside, counted in pawns.
#[inline(always)]
fn force(men: &Men, side: Side) -> i32 {
    let count = |man| men.of(side, man).count_ones() as i32;
    3 * (count(Man::Knight) + count(Man::Bishop)) + 5 * count(Man::Rook) + 9 * count(Man::Queen)
}

/// What a move takes, and what its pawn grows by.
#[inline]
fn prize(men: &Men, action: Action) -> i32 {
    let Action::Chess(_, to, promotion) = action else { return 0 };
    let is_taken = men.occupied() >> square(to) & 1 == 1;
    let victim = if is_taken { men.at(square(to)).map_or(0, value) } else { 0 };
    victim + promotion.map_or(0, |man| value(man) - value(Man::Pawn))
}

/// MVV-LVA: the largest prize, and then the cheapest taker. A capture that loses material or
/// underpromotes is no gain.
fn capture_priority<B: Board>(men: &Men, side: Side, action: Action) -> i32 {
    match action {
        Action::Chess(from, to, None | Some(Man::Queen))
            if !loses::<B>(men, side, square(from), square(to)) =>
        {
            GAIN + 8 * prize(men, action) - men.at(square(from)).map_or(0, |man| man as i32)
        }
        _ => 0,
    }
}
