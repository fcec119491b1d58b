//! The evaluator of both chess games.

mod board;
mod features;
mod order;
mod see;
mod threats;

use fangyuan_rules::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use fangyuan_rules::engine::Bitboards;
use fangyuan_rules::{Action, GameState, Point, Side};

use super::Evaluator;
use crate::action_list::{ActionList, GAIN, chess_move, code};
use crate::level::{self, LevelTable};
use crate::opponent::{SkillTable, tables};
use crate::search::Tuning;
use crate::weights::{FeatureSink, MAX_PHASE, Weights, trained};
use board::Board;
use features::{DARK, TERMS};
use see::{loses_material, value};
use threats::dangers;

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
        if B::IS_TORUS { trained!("torus") } else { trained!("battle-group") }
    }

    fn skills(&self) -> &'static SkillTable {
        if B::IS_TORUS { &tables::TORUS } else { &tables::CHESS }
    }

    fn material(state: &GameState<Self>) -> i32 {
        let pieces = B::bitboards(state.position());
        let of = |side| piece_material(&pieces, side) + pieces.of(side, Pawn).count_ones() as i32;
        100 * (of(state.side()) - of(!state.side()))
    }

    fn levels(&self) -> &'static LevelTable {
        if B::IS_TORUS { &level::TORUS } else { &level::CHESS }
    }

    #[inline(always)]
    fn features(state: &GameState<Self>, sink: &mut impl FeatureSink) -> i32 {
        let pieces = B::bitboards(state.position());
        features::count::<B>(&pieces, state.side(), sink);
        let left = piece_material(&pieces, Side::First) + piece_material(&pieces, Side::Second);
        MAX_PHASE - MAX_PHASE * left.min(62) / 62
    }

    #[inline(always)]
    fn scale(state: &GameState<Self>, score: i32) -> i32 {
        let pieces = B::bitboards(state.position());
        let leader = if score > 0 { state.side() } else { !state.side() };
        let (own, other) = (piece_material(&pieces, leader), piece_material(&pieces, !leader));
        let pawns = pieces.of(leader, Pawn).count_ones() as i32;
        if pawns == 0 && own - other <= 3 {
            return score / 8;
        }
        if other <= 3 && own >= other + 4 {
            // A hand-set mop-up term, since self-play seldom gets here: bring the king near, and
            // drive the enemy's to an edge if there is one.
            let [own_king, enemy_king] = [leader, !leader].map(|side| king(&pieces, side));
            let outwards =
                |place: usize| if B::IS_TORUS { 0 } else { (2 * place).abs_diff(7) as i32 };
            let mop_up = 6 * (outwards(enemy_king % 8) + outwards(enemy_king / 8))
                + 14 * (7 - B::distance(own_king, enemy_king) as i32);
            return score + score.signum() * mop_up;
        }
        let bishops = pieces.kinds[Bishop as usize];
        if (own, other) == (3, 3) && bishops & DARK != 0 && bishops & !DARK != 0 {
            return score / 2;
        }
        // Drawish: the last pawns can be traded off, or a piece sacrificed for them.
        if pawns < 3 && own - other <= 3 && other > 0 { score * (5 + pawns) / 8 } else { score }
    }

    fn all_gains(state: &GameState<Self>, list: &mut ActionList) {
        let pieces = B::bitboards(state.position());
        list.fill(
            |actions| B::add_captures(state.position(), actions),
            |action| GAIN + material_gain(&pieces, action),
        );
    }

    fn good_gains(state: &GameState<Self>, list: &mut ActionList, _: bool) {
        let pieces = B::bitboards(state.position());
        let priority = |action| order::capture_priority::<B>(&pieces, state.side(), action);
        list.fill(|actions| B::add_captures(state.position(), actions), priority);
        list.keep_from(GAIN);
    }

    fn forcing(state: &GameState<Self>, list: &mut ActionList) {
        if !Self::is_unsettled(state) {
            return Self::good_gains(state, list, false);
        }
        let pieces = B::bitboards(state.position());
        list.fill_legal(state, |action| material_gain(&pieces, action));
    }

    fn decode(state: &GameState<Self>, code: u16) -> Option<(Action, i32)> {
        let action = chess_move(code);
        let is_legal = B::is_legal(state.position(), action) && !state.is_forbidden_repeat(action);
        let is_gain = || material_gain(&B::bitboards(state.position()), action) > 0;
        is_legal.then(|| (action, if is_gain() { GAIN } else { 0 }))
    }

    /// The kind of piece and its destination.
    #[inline]
    fn history_key(state: &GameState<Self>, action: Action) -> u16 {
        let Action::Chess(from, to, _) = action else { return code(action) };
        let piece = B::bitboards(state.position()).at(square(from)).unwrap_or(Pawn);
        (64 * piece as usize + square(to)) as u16
    }

    /// The squares that a piece leaves and reaches, and whether each is attacked.
    #[inline]
    fn threat_keys(state: &GameState<Self>) -> impl Fn(Action) -> Option<u16> {
        let attacked = dangers::<B>(&B::bitboards(state.position()), state.side())[King as usize];
        move |action| {
            let Action::Chess(from, to, _) = action else { return None };
            let [from, to] =
                [from, to].map(|at| 2 * square(at) as u16 + (attacked >> square(at) & 1) as u16);
            Some(from << 7 | to)
        }
    }

    /// The pawns, each side's pieces, and the kings with the minor pieces.
    #[inline]
    fn structures(state: &GameState<Self>) -> Option<[u64; 4]> {
        let Bitboards { sides, kinds: [pawns, knights, bishops, _, _, kings] } =
            B::bitboards(state.position());
        let by_side = (pawns & sides.first).wrapping_mul(0xc2b2_ae3d_27d4_eb4f) ^ pawns;
        Some([by_side, sides.first & !pawns, sides.second & !pawns, knights | bishops | kings])
    }

    fn max_gain(state: &GameState<Self>, action: Action) -> i32 {
        material_gain(&B::bitboards(state.position()), action) * 5 / 4 + 2 * Self::MARGIN
    }

    fn loses_exchange(state: &GameState<Self>, action: Action) -> bool {
        let Action::Chess(from, to, _) = action else { return false };
        let pieces = B::bitboards(state.position());
        loses_material::<B>(&pieces, state.side(), square(from), square(to), 0)
    }

    fn loses_too_much(state: &GameState<Self>, action: Action, depth: i32, reduction: i32) -> bool {
        let Action::Chess(from, to, _) = action else { return false };
        let pieces = B::bitboards(state.position());
        let threshold = if material_gain(&pieces, action) > 0 {
            35 * depth
        } else {
            10 * (depth - reduction).max(0).pow(2)
        };
        depth <= 8
            && loses_material::<B>(&pieces, state.side(), square(from), square(to), threshold)
    }

    fn is_attacked(state: &GameState<Self>) -> bool {
        let (pieces, side) = (B::bitboards(state.position()), state.side());
        let dangers = dangers::<B>(&pieces, side);
        [Knight, Bishop, Rook, Queen]
            .into_iter()
            .any(|piece| dangers[piece as usize] & pieces.of(side, piece) != 0)
    }

    fn quiets(state: &GameState<Self>, list: &mut ActionList, _: bool) {
        list.fill_legal(
            state,
            order::quiet_priority::<B>(B::bitboards(state.position()), state.side()),
        );
    }

    fn win_candidates(state: &GameState<Self>, list: &mut ActionList) {
        list.fill_legal(state, |_| 0);
    }

    fn is_unsettled(state: &GameState<Self>) -> bool {
        B::in_check(state.position())
    }

    /// There is no check extension: singular extensions catch the checks that matter.
    fn extends(_: &GameState<Self>) -> bool {
        false
    }

    fn allows_null_move(state: &GameState<Self>) -> bool {
        let pieces = B::bitboards(state.position());
        !(pieces.sides[state.side()] & !pieces.of(state.side(), Pawn)).is_power_of_two()
    }
}

#[inline]
fn square(point: Point) -> usize {
    usize::from(8 * point.rank() + point.file())
}

#[inline(always)]
fn king(pieces: &Bitboards, side: Side) -> usize {
    pieces.of(side, King).trailing_zeros() as usize
}

/// In units of one pawn.
#[inline(always)]
fn piece_material(pieces: &Bitboards, side: Side) -> i32 {
    let count = |piece| pieces.of(side, piece).count_ones() as i32;
    3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen)
}

/// The value of the captured piece, plus the gain from a promotion.
#[inline]
fn material_gain(pieces: &Bitboards, action: Action) -> i32 {
    let Action::Chess(_, to, promotion) = action else { return 0 };
    let is_taken = pieces.occupied() >> square(to) & 1 == 1;
    let victim = if is_taken { pieces.at(square(to)).map_or(0, value) } else { 0 };
    victim + promotion.map_or(0, |piece| value(piece) - value(Pawn))
}
