//! Both chess games. They count the same features, with weights of their own.

use fangyuan_rules::battle_group::BattleGroup;
use fangyuan_rules::engine::{Chess, Men, ones};
use fangyuan_rules::torus::Torus;
use fangyuan_rules::{Action, BySide, Line, Man, Point, Side};

use super::Evaluator;
use super::see::{loses, value};
use crate::action_list::{ActionList, CHECK, GAIN, chess_move, code};
use crate::weights::{FeatureSink, MAX_PHASE, SideSink, Weights, terms, tuned};

terms! {
    TEMPO[1],
    MAN[6],
    /// For each man, by the ranks that it has gained.
    RANK[6 * 8],
    /// For each man, by its distance from the a or h file.
    FILE[6 * 4],
    /// For each square that a man reaches, unless an enemy pawn guards it.
    MOBILITY[6],
    BISHOP_PAIR[1],
    /// A rook on a file with no pawn of its own: with an enemy pawn, and with none.
    OPEN_FILE[2],
    DOUBLED[1],
    ISOLATED[1],
    /// A pawn beside another, or guarded by one.
    CONNECTED[1],
    /// A passed pawn, by its rank.
    PASSED[8],
    /// For each rank beyond its third: blocked, and for each step from its own king and the other.
    PASSED_RACE[3],
    /// For each pawn just ahead of the king, and for each own man beside it.
    SHELTER[2],
    /// By the strength of the attack on the enemy king's surroundings.
    SIEGE[8],
    /// A man attacked by a pawn, a rook or queen attacked by a lesser man, and an unguarded man.
    THREAT[3 * 2],
    /// For each kind of man that could give check on a square that nothing guards.
    SAFE_CHECK[6],
    /// For each file at or beside the king with no pawn of its own ahead, and for each enemy pawn near.
    BREACH[2],
    /// For each square beside the enemy king that is attacked, and guarded by the king alone.
    WEAK_SQUARE[1],
    /// A man that reaches no square, or one.
    CRAMPED[6],
    /// A knight or bishop in the enemy half, guarded by a pawn, that no pawn can drive off.
    OUTPOST[2],
    /// For each own pawn on a bishop's colour.
    BAD_BISHOP[1],
    /// A pawn that no pawn can guard, and that cannot step without being taken by one.
    BACKWARD[1],
    /// For each of the four middle squares that is attacked, by a pawn and by any man.
    CENTRE[2],
}

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const MIDDLE: u64 = 0x18_1800_0000;
const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// What differs between the two boards.
pub(crate) trait Board: Chess {
    const IS_GLUED: bool;

    fn tuned() -> &'static Weights;

    fn beside(squares: u64) -> u64 {
        let across =
            if Self::IS_GLUED { (squares & FILE_A) << 7 | (squares & FILE_H) >> 7 } else { 0 };
        (squares & !FILE_A) >> 1 | (squares & !FILE_H) << 1 | across
    }

    fn around(squares: u64) -> u64 {
        let row = squares | Self::beside(squares);
        row | if Self::IS_GLUED {
            row.rotate_left(8) | row.rotate_right(8)
        } else {
            row << 8 | row >> 8
        }
    }

    fn distance(one: usize, other: usize) -> u32 {
        let along = |a: usize, b: usize| {
            let gap = a.abs_diff(b);
            if Self::IS_GLUED { gap.min(8 - gap) } else { gap }
        };
        along(one % 8, other % 8).max(along(one / 8, other / 8)) as u32
    }
}

impl Board for Torus {
    const IS_GLUED: bool = true;

    fn tuned() -> &'static Weights {
        tuned!("torus")
    }
}

impl Board for BattleGroup {
    const IS_GLUED: bool = false;

    fn tuned() -> &'static Weights {
        tuned!("battle-group")
    }
}

impl<B: Board> Evaluator for B {
    const QUIESCENCE_DEPTH: u32 = 8;
    const MARGIN: i32 = 90;
    const RESIGNS: bool = true;

    fn weights(&self) -> &'static Weights {
        B::tuned()
    }

    fn features(line: &Line<Self>, sink: &mut impl FeatureSink) -> i32 {
        let men = B::men(line.position());
        sink.add(TEMPO, 1);
        let covers = BySide::from_fn(|side| {
            let share = &mut SideSink::new(sink, side == line.side());
            pawns_features::<B>(&men, side, share);
            men_features::<B>(&men, side, share)
        });
        for side in Side::BOTH {
            let (share, cover) = (&mut SideSink::new(sink, side == line.side()), &covers[side]);
            let prey = men.sides[!side] & !men.of(!side, Man::King);
            let heavy = men.of(!side, Man::Rook) | men.of(!side, Man::Queen);
            share.add_by_turn(
                THREAT,
                0,
                (cover.pawns & prey & !men.of(!side, Man::Pawn)).count_ones(),
            );
            share.add_by_turn(THREAT, 1, (cover.minors & heavy).count_ones());
            share.add_by_turn(THREAT, 2, (cover.all & prey & !covers[!side].all).count_ones());
            attack_features::<B>(&men, side, &covers, share);
            share.add(CENTRE, (cover.pawns & MIDDLE).count_ones());
            share.add(CENTRE + 1, (cover.all & MIDDLE).count_ones());
        }
        MAX_PHASE - MAX_PHASE * (force(&men, Side::First) + force(&men, Side::Second)).min(62) / 62
    }

    fn scale(line: &Line<Self>, worth: i32) -> i32 {
        let men = B::men(line.position());
        let leader = if worth > 0 { line.side() } else { !line.side() };
        let (own, other) = (force(&men, leader), force(&men, !leader));
        if men.of(leader, Man::Pawn) == 0 && own - other <= 3 {
            return worth / 8;
        }
        if other > 3 || own < other + 4 {
            return worth;
        }
        // Too rare in self-play to tune: a mate needs the king's help, and an edge if there is one.
        let [hunter, prey] = [leader, !leader].map(|side| king(&men, side));
        let outwards = |place: usize| if B::IS_GLUED { 0 } else { (2 * place).abs_diff(7) as i32 };
        let net = 6 * (outwards(prey % 8) + outwards(prey / 8))
            + 14 * (7 - B::distance(hunter, prey) as i32);
        worth + worth.signum() * net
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
        let priority = |action| priority::<B>(&men, line.side(), action);
        list.fill(|actions| B::add_captures(line.position(), actions), priority);
        list.keep_from(GAIN);
    }

    fn forcing(line: &Line<Self>, list: &mut ActionList) {
        if Self::is_unsettled(line) {
            Self::quiets(line, list, false);
        } else {
            Self::good_gains(line, list, false);
        }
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
        let men = B::men(line.position());
        list.fill_legal(line, |action| priority::<B>(&men, line.side(), action));
    }

    fn finishers(line: &Line<Self>, list: &mut ActionList) {
        list.fill_legal(line, |_| 0);
    }

    fn is_unsettled(line: &Line<Self>) -> bool {
        B::in_check(line.position())
    }

    fn allows_null_move(line: &Line<Self>) -> bool {
        force(&B::men(line.position()), line.side()) > 0
    }
}

fn square(point: Point) -> usize {
    usize::from(8 * point.rank() + point.file())
}

fn king(men: &Men, side: Side) -> usize {
    men.of(side, Man::King).trailing_zeros() as usize
}

/// A side's men, pawns aside, counted in pawns.
fn force(men: &Men, side: Side) -> i32 {
    let count = |man| men.of(side, man).count_ones() as i32;
    3 * (count(Man::Knight) + count(Man::Bishop)) + 5 * count(Man::Rook) + 9 * count(Man::Queen)
}

/// What a move takes, and what its pawn grows by.
fn prize(men: &Men, action: Action) -> i32 {
    let Action::Chess(_, to, promotion) = action else { return 0 };
    let is_taken = men.occupied() >> square(to) & 1 == 1;
    let victim = if is_taken { men.at(square(to)).map_or(0, value) } else { 0 };
    victim + promotion.map_or(0, |man| value(man) - value(Man::Pawn))
}

/// Captures that lose nothing come first: the largest prize, and then the cheapest taker.
fn priority<B: Board>(men: &Men, side: Side, action: Action) -> i32 {
    let (prize, Action::Chess(from, to, promotion)) = (prize(men, action), action) else {
        return 0;
    };
    let checks = || {
        let (man, occupied) =
            (men.at(square(from)).unwrap_or(Man::Pawn), men.occupied() & !(1 << square(from)));
        B::attacks(side, man, square(to), occupied) & men.of(!side, Man::King) != 0
    };
    let check = || if checks() { CHECK } else { 0 };
    if prize == 0 {
        check()
    } else if promotion.is_some_and(|man| man != Man::Queen) {
        -20_000
    } else if loses::<B>(men, side, square(from), square(to)) {
        prize + check()
    } else {
        GAIN + 8 * prize - men.at(square(from)).map_or(0, |man| man as i32)
    }
}

/// The squares on which a side could capture.
#[derive(Default)]
struct Cover {
    pawns: u64,
    minors: u64,
    by_man: [u64; 6],
    all: u64,
}

fn ahead(squares: u64, side: Side) -> u64 {
    if side == Side::First { squares << 8 } else { squares >> 8 }
}

/// The squares ahead of these, on their files.
fn span(squares: u64, side: Side) -> u64 {
    let fill = |all: u64, by| all | if side == Side::First { all << by } else { all >> by };
    [8, 16, 32].into_iter().fold(ahead(squares, side), fill)
}

fn rank(square: usize, side: Side) -> usize {
    if side == Side::First { square / 8 } else { 7 - square / 8 }
}

fn men_features<B: Board>(men: &Men, side: Side, share: &mut SideSink<impl FeatureSink>) -> Cover {
    let (occupied, pawns) = (men.occupied(), men.of(side, Man::Pawn));
    let safe = !men.sides[side] & !B::beside(ahead(men.of(!side, Man::Pawn), !side));
    let outposts =
        B::beside(ahead(pawns, side)) & !B::beside(span(men.of(!side, Man::Pawn), !side));
    let court = B::around(men.of(!side, Man::King));
    let (mut cover, mut siege) = (Cover::default(), 0);
    for man in Man::ALL {
        let kind = man as usize;
        for at in ones(men.of(side, man)) {
            share.add(MAN + kind, 1);
            share.add(RANK + 8 * kind + rank(at, side), 1);
            share.add(FILE + 4 * kind + (at % 8).min(7 - at % 8), 1);
            let reach = B::attacks(side, man, at, occupied);
            cover.all |= reach;
            cover.by_man[kind] |= reach;
            if man == Man::Pawn {
                cover.pawns |= reach;
                continue;
            }
            let mobility = (reach & safe).count_ones();
            share.add(MOBILITY + kind, mobility);
            share.add(CRAMPED + kind, (mobility < 2).into());
            if reach & court != 0 && man != Man::King {
                siege += [0, 1, 1, 1, 2][kind] + (reach & court).count_ones();
            }
            let file = FILE_A << (at % 8);
            match man {
                Man::Knight | Man::Bishop => {
                    cover.minors |= reach;
                    share.add(
                        OUTPOST + kind - 1,
                        (outposts >> at & 1 == 1 && rank(at, side) > 3).into(),
                    );
                    let colour = if DARK >> at & 1 == 1 { DARK } else { !DARK };
                    share.add(
                        BAD_BISHOP,
                        if man == Man::Bishop { (pawns & colour).count_ones() } else { 0 },
                    );
                }
                Man::Rook if file & pawns == 0 => {
                    share.add(OPEN_FILE + usize::from(file & men.of(!side, Man::Pawn) == 0), 1);
                }
                _ => {}
            }
        }
    }
    let home = B::around(men.of(side, Man::King));
    share.add(SIEGE + (siege as usize / 2).min(7), 1);
    share.add(SHELTER, (ahead(home, side) & pawns).count_ones());
    share.add(SHELTER + 1, (home & men.sides[side]).count_ones());
    share.add(BISHOP_PAIR, (men.of(side, Man::Bishop).count_ones() > 1).into());
    cover
}

fn attack_features<B: Board>(
    men: &Men,
    side: Side,
    covers: &BySide<Cover>,
    share: &mut SideSink<impl FeatureSink>,
) {
    let (target, own, other) = (king(men, !side), &covers[side], &covers[!side]);
    let (court, safe) = (B::around(1 << target), !other.all & !men.sides[side]);
    let [leaps, diagonals, lines] = [Man::Knight, Man::Bishop, Man::Rook]
        .map(|man| B::attacks(side, man, target, men.occupied()) & safe);
    for (man, checks) in [
        (Man::Knight, leaps),
        (Man::Bishop, diagonals),
        (Man::Rook, lines),
        (Man::Queen, diagonals | lines),
    ] {
        share.add(SAFE_CHECK + man as usize, (checks & own.by_man[man as usize] != 0).into());
    }
    let guarded = other.by_man[..5].iter().fold(0, |all, reach| all | reach);
    share.add(WEAK_SQUARE, (court & own.all & !guarded).count_ones());
    let (front, row) = (ahead(ahead(court, !side), !side), 1 << target | B::beside(1 << target));
    share.add(BREACH, (row & !span(men.of(!side, Man::Pawn), side)).count_ones());
    share.add(BREACH + 1, (front & men.of(side, Man::Pawn)).count_ones());
}

fn pawns_features<B: Board>(men: &Men, side: Side, share: &mut SideSink<impl FeatureSink>) {
    let (own, watched) = (men.of(side, Man::Pawn), span(men.of(!side, Man::Pawn), !side));
    let files = own | span(own, side) | span(own, !side);
    let (helped, menaced) =
        (B::beside(span(own, side)), B::beside(ahead(men.of(!side, Man::Pawn), !side)));
    share.add(BACKWARD, (ahead(own, side) & menaced & !helped).count_ones());
    share.add(DOUBLED, (own & span(own, side)).count_ones());
    share.add(ISOLATED, (own & !B::beside(files)).count_ones());
    share.add(CONNECTED, (own & B::beside(own | ahead(own, side))).count_ones());
    for at in ones(own & !(watched | B::beside(watched) | span(own, !side))) {
        let (stop, progress) = (ahead(1 << at, side), rank(at, side).saturating_sub(2) as u32);
        let steps = |side| B::distance(king(men, side), stop.trailing_zeros() as usize);
        share.add(PASSED + rank(at, side), 1);
        share.add(PASSED_RACE, progress * u32::from(stop & men.occupied() != 0));
        share.add(PASSED_RACE + 1, progress * steps(side));
        share.add(PASSED_RACE + 2, progress * steps(!side));
    }
}
