//! Move ordering: which chess moves are tried first, before their history is counted.

use fangyuan_rules::engine::Bitboards;
use fangyuan_rules::{Action, ChessPiece, Side};

use super::board::Board;
use super::see::loses_material;
use super::threats::{attack_posts, dangers};
use super::{king, material_gain, square};
use crate::action_list::{CHECK, GAIN};

/// By kind of piece: the bonus for escaping a cheaper attacker, and the penalty for meeting one.
const ESCAPE: [i32; 6] = [0, 4_000, 4_000, 5_000, 7_000, 0];
const THREAT_BONUS: i32 = 5_000;
const UNDERPROMOTION: i32 = -20_000;

/// MVV-LVA: most valuable victim, then least valuable attacker. A capture that loses material or
/// underpromotes is ordered with the quiet moves.
pub(super) fn capture_priority<B: Board>(pieces: &Bitboards, side: Side, action: Action) -> i32 {
    match action {
        Action::Chess(from, to, None | Some(ChessPiece::Queen))
            if !loses_material::<B>(pieces, side, square(from), square(to), 0) =>
        {
            GAIN + 8 * material_gain(pieces, action)
                - pieces.at(square(from)).map_or(0, |piece| piece as i32)
        }
        _ => 0,
    }
}

/// Orders the remaining moves. A check comes first, unless it hangs the piece.
#[inline]
pub(super) fn quiet_priority<B: Board>(pieces: Bitboards, side: Side) -> impl Fn(Action) -> i32 {
    let (dangers, attack_posts) = (dangers::<B>(&pieces, side), attack_posts::<B>(&pieces, side));
    // Attacks are not symmetric on the torus, so these candidate checks are verified below.
    let (target, blockers) =
        (king(&pieces, !side), if B::IS_TORUS { 0 } else { pieces.occupied() });
    let checks = ChessPiece::ALL.map(|piece| B::attacks(!side, piece, target, blockers));
    move |action| {
        let Action::Chess(from, to, None | Some(ChessPiece::Queen)) = action else {
            return UNDERPROMOTION;
        };
        let (from, to) = (square(from), square(to));
        let piece = pieces.at(from).unwrap_or(ChessPiece::Pawn);
        let (kind, danger) = (piece as usize, dangers[piece as usize]);
        let has = |squares: u64, at: usize| (squares >> at & 1) as i32;
        let is_safe_check = has(checks[kind], to) == 1
            && has(B::attacks(side, piece, to, pieces.occupied() ^ 1 << from), target) == 1
            && !loses_material::<B>(&pieces, side, from, to, 0);
        4 * material_gain(&pieces, action)
            + CHECK * i32::from(is_safe_check)
            + ESCAPE[kind] * (has(danger, from) - has(danger, to))
            + THREAT_BONUS * has(attack_posts[kind] & !danger, to)
    }
}
