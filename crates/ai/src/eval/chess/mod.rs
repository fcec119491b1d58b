//! The evaluator of both chess games.

mod board;
mod features;
mod order;
mod see;
mod threats;

use fangyuan_rules::engine::Bitboards;
use fangyuan_rules::{Action, ChessPiece, GameState, Point, Side};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN, chess_move, code};
use crate::level::{self, Ladder};
use crate::search::Tuning;
use crate::weights::{FeatureSink, MAX_PHASE, Weights};
use board::Board;
use features::DARK;
use see::{loses, value};
use threats::Threats;

impl<B: Board> Evaluator for B {
    const QUIESCENCE_DEPTH: u32 = 8;
    /// The torus has more quiet moves that threaten something, so less of its play is pruned.
    const MARGIN: i32 = if B::IS_TORUS { 150 } else { 90 };
    const TUNING: Tuning = Tuning {
        futility: Self::MARGIN,
        reverse_futility: Self::MARGIN * 5 / 6,
        late_actions: if B::IS_TORUS { 2 } else { 1 },
        losing_ground: Self::MARGIN * 3 / 4,
        reduction: 1_400,
        cut_node_reduction: 1_700,
        killer_relief: 2,
        reduces_all_nodes: false,
        double_extension: Some(20),
        aspiration: Self::MARGIN / 5,
        history_rate: 4,
    };
    const HAS_NETWORK: bool = true;
    const RESIGNS: bool = true;

    fn weights(&self) -> &'static Weights {
        B::trained()
    }

    fn ladder(&self) -> &'static Ladder {
        if B::IS_TORUS { &level::TORUS } else { &level::CHESS }
    }

    #[inline(always)]
    fn features(line: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        let men = B::men(line.position());
        features::count::<B>(&men, line.side(), sink);
        let left = force(&men, Side::First) + force(&men, Side::Second);
        MAX_PHASE - MAX_PHASE * left.min(62) / 62
    }

    #[inline(always)]
    fn scale(line: &GameState<Self>, score: i32) -> i32 {
        let men = B::men(line.position());
        let leader = if score > 0 { line.side() } else { !line.side() };
        let (own, other) = (force(&men, leader), force(&men, !leader));
        let pawns = men.of(leader, ChessPiece::Pawn).count_ones() as i32;
        if pawns == 0 && own - other <= 3 {
            return score / 8;
        }
        if other <= 3 && own >= other + 4 {
            // A hand-set mop-up term, since self-play seldom gets here: bring the king near, and
            // drive the enemy's to an edge if there is one.
            let [hunter, prey] = [leader, !leader].map(|side| king(&men, side));
            let outwards =
                |place: usize| if B::IS_TORUS { 0 } else { (2 * place).abs_diff(7) as i32 };
            let net = 6 * (outwards(prey % 8) + outwards(prey / 8))
                + 14 * (7 - B::distance(hunter, prey) as i32);
            return score + score.signum() * net;
        }
        let bishops = men.kinds[ChessPiece::Bishop as usize];
        if (own, other) == (3, 3) && bishops & DARK != 0 && bishops & !DARK != 0 {
            return score / 2;
        }
        // Drawish: the last pawns can be traded off, or a piece sacrificed for them.
        if pawns < 3 && own - other <= 3 && other > 0 { score * (5 + pawns) / 8 } else { score }
    }

    fn gainful(line: &GameState<Self>, list: &mut ActionList) {
        let men = B::men(line.position());
        list.fill(
            |actions| B::add_captures(line.position(), actions),
            |action| GAIN + prize(&men, action),
        );
    }

    fn good_gains(line: &GameState<Self>, list: &mut ActionList, _: bool) {
        let men = B::men(line.position());
        let priority = |action| order::capture_priority::<B>(&men, line.side(), action);
        list.fill(|actions| B::add_captures(line.position(), actions), priority);
        list.keep_from(GAIN);
    }

    fn forcing(line: &GameState<Self>, list: &mut ActionList) {
        if !Self::is_unsettled(line) {
            return Self::good_gains(line, list, false);
        }
        let men = B::men(line.position());
        list.fill_legal(line, |action| prize(&men, action));
    }

    fn decode(line: &GameState<Self>, code: u16) -> Option<(Action, i32)> {
        let action = chess_move(code);
        (B::is_legal(line.position(), action) && !line.is_forbidden_repeat(action))
            .then(|| (action, if prize(&B::men(line.position()), action) > 0 { GAIN } else { 0 }))
    }

    /// The kind of piece and its destination.
    #[inline]
    fn history_key(line: &GameState<Self>, action: Action) -> u16 {
        let Action::Chess(from, to, _) = action else { return code(action) };
        let man = B::men(line.position()).at(square(from)).unwrap_or(ChessPiece::Pawn);
        (64 * man as usize + square(to)) as u16
    }

    /// The squares that a man leaves and reaches, and whether each is attacked.
    #[inline]
    fn threat_keys(line: &GameState<Self>) -> impl Fn(Action) -> Option<u16> {
        let attacked =
            Threats::against::<B>(&B::men(line.position()), line.side()).to(ChessPiece::King);
        move |action| {
            let Action::Chess(from, to, _) = action else { return None };
            let [from, to] =
                [from, to].map(|at| 2 * square(at) as u16 + (attacked >> square(at) & 1) as u16);
            Some(from << 7 | to)
        }
    }

    /// The pawns, each side's pieces, and the kings with the minor pieces.
    #[inline]
    fn structures(line: &GameState<Self>) -> Option<[u64; 4]> {
        let Bitboards { sides, kinds: [pawns, knights, bishops, _, _, kings] } =
            B::men(line.position());
        let by_side = (pawns & sides.first).wrapping_mul(0xc2b2_ae3d_27d4_eb4f) ^ pawns;
        Some([by_side, sides.first & !pawns, sides.second & !pawns, knights | bishops | kings])
    }

    fn max_gain(line: &GameState<Self>, action: Action) -> i32 {
        prize(&B::men(line.position()), action) * 5 / 4 + 2 * Self::MARGIN
    }

    fn loses_exchange(line: &GameState<Self>, action: Action) -> bool {
        let Action::Chess(from, to, _) = action else { return false };
        loses::<B>(&B::men(line.position()), line.side(), square(from), square(to), 0)
    }

    fn loses_too_much(line: &GameState<Self>, action: Action, depth: i32, reduction: i32) -> bool {
        let Action::Chess(from, to, _) = action else { return false };
        let men = B::men(line.position());
        let stake = if prize(&men, action) > 0 {
            35 * depth
        } else {
            10 * (depth - reduction).max(0).pow(2)
        };
        depth <= 8 && loses::<B>(&men, line.side(), square(from), square(to), stake)
    }

    fn is_attacked(line: &GameState<Self>) -> bool {
        let (men, side) = (B::men(line.position()), line.side());
        let threats = Threats::against::<B>(&men, side);
        [ChessPiece::Knight, ChessPiece::Bishop, ChessPiece::Rook, ChessPiece::Queen]
            .into_iter()
            .any(|man| threats.to(man) & men.of(side, man) != 0)
    }

    fn quiets(line: &GameState<Self>, list: &mut ActionList, _: bool) {
        list.fill_legal(line, order::quiet_priority::<B>(B::men(line.position()), line.side()));
    }

    fn finishers(line: &GameState<Self>, list: &mut ActionList) {
        list.fill_legal(line, |_| 0);
    }

    fn is_unsettled(line: &GameState<Self>) -> bool {
        B::in_check(line.position())
    }

    /// There is no check extension: singular extensions catch the checks that matter.
    fn extends(_: &GameState<Self>) -> bool {
        false
    }

    fn allows_null_move(line: &GameState<Self>) -> bool {
        let men = B::men(line.position());
        !(men.sides[line.side()] & !men.of(line.side(), ChessPiece::Pawn)).is_power_of_two()
    }
}

#[inline]
fn square(point: Point) -> usize {
    usize::from(8 * point.rank() + point.file())
}

#[inline(always)]
fn king(men: &Bitboards, side: Side) -> usize {
    men.of(side, ChessPiece::King).trailing_zeros() as usize
}

/// In units of one pawn.
#[inline(always)]
fn force(men: &Bitboards, side: Side) -> i32 {
    let count = |man| men.of(side, man).count_ones() as i32;
    3 * (count(ChessPiece::Knight) + count(ChessPiece::Bishop))
        + 5 * count(ChessPiece::Rook)
        + 9 * count(ChessPiece::Queen)
}

/// The value of the captured piece, plus the gain from a promotion.
#[inline]
fn prize(men: &Bitboards, action: Action) -> i32 {
    let Action::Chess(_, to, promotion) = action else { return 0 };
    let is_taken = men.occupied() >> square(to) & 1 == 1;
    let victim = if is_taken { men.at(square(to)).map_or(0, value) } else { 0 };
    victim + promotion.map_or(0, |man| value(man) - value(ChessPiece::Pawn))
}
