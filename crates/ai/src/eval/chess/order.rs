//! Move ordering: which chess moves are tried first, before their history is counted.

use fangyuan_rules::engine::Bitboards;
use fangyuan_rules::{Action, ChessPiece, Side};

use super::board::Board;
use super::see::loses;
use super::threats::{Threats, vantages};
use super::{king, prize, square};
use crate::action_list::{CHECK, GAIN};

/// For each kind of piece, the bonus for escaping a cheaper attacker, and the penalty for moving
/// into one's attack.
const FLIGHT: [i32; 6] = [0, 4_000, 4_000, 5_000, 7_000, 0];
const HARASSMENT: i32 = 5_000;
const UNDERPROMOTION: i32 = -20_000;

/// MVV-LVA: most valuable victim, then least valuable attacker. A capture that loses material or
/// underpromotes is ordered with the quiet moves.
pub(super) fn capture_priority<B: Board>(men: &Bitboards, side: Side, action: Action) -> i32 {
    match action {
        Action::Chess(from, to, None | Some(ChessPiece::Queen))
            if !loses::<B>(men, side, square(from), square(to), 0) =>
        {
            GAIN + 8 * prize(men, action) - men.at(square(from)).map_or(0, |man| man as i32)
        }
        _ => 0,
    }
}

/// Orders the remaining moves. A check comes first, unless it hangs the piece.
#[inline]
pub(super) fn quiet_priority<B: Board>(men: Bitboards, side: Side) -> impl Fn(Action) -> i32 {
    let (threats, vantages) = (Threats::against::<B>(&men, side), vantages::<B>(&men, side));
    // Attacks are not symmetric on the torus, so these candidate checks are verified below.
    let (target, blockers) = (king(&men, !side), if B::IS_TORUS { 0 } else { men.occupied() });
    let checks = ChessPiece::ALL.map(|man| B::attacks(!side, man, target, blockers));
    move |action| {
        let Action::Chess(from, to, None | Some(ChessPiece::Queen)) = action else {
            return UNDERPROMOTION;
        };
        let (from, to) = (square(from), square(to));
        let man = men.at(from).unwrap_or(ChessPiece::Pawn);
        let (kind, danger) = (man as usize, threats.to(man));
        let has = |squares: u64, at: usize| (squares >> at & 1) as i32;
        let is_safe_check = has(checks[kind], to) == 1
            && has(B::attacks(side, man, to, men.occupied() ^ 1 << from), target) == 1
            && !loses::<B>(&men, side, from, to, 0);
        4 * prize(&men, action)
            + CHECK * i32::from(is_safe_check)
            + FLIGHT[kind] * (has(danger, from) - has(danger, to))
            + HARASSMENT * has(vantages[kind] & !danger, to)
    }
}
