//! Static exchange evaluation: what a capture wins once both sides have taken back on its square.

use fangyuan_rules::engine::{Bitboards, Chess};
use fangyuan_rules::{ChessPiece, Side};

/// The customary values, which order captures and are not trained.
pub(super) fn value(man: ChessPiece) -> i32 {
    [100, 320, 330, 500, 950, 10_000][man as usize]
}

/// Whether `side` loses more than `threshold` by moving `from` one square `to` another. Pins are
/// ignored.
pub(super) fn loses<C: Chess>(
    men: &Bitboards,
    mut side: Side,
    from: usize,
    to: usize,
    stake: i32,
) -> bool {
    let score_at = |square| men.at(square).map_or(0, value);
    let (mut balance, mut exposed) = (score_at(to) + stake, score_at(from));
    let (mut occupied, mover) = (men.occupied() & !(1 << from), side);
    // `balance` is that of the side that took last. The other stops once it cannot catch up.
    while balance - exposed < i32::from(side != mover) {
        let attackers = C::attackers(men, to, occupied) & occupied & men.sides[!side] & !(1 << to);
        let Some(man) =
            ChessPiece::ALL.into_iter().find(|&man| attackers & men.kinds[man as usize] != 0)
        else {
            break;
        };
        occupied &= !(1 << (attackers & men.kinds[man as usize]).trailing_zeros());
        (balance, exposed, side) = (exposed - balance, value(man), !side);
    }
    side != mover
}
