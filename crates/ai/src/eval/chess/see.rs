//! Static exchange evaluation: what a capture wins once both sides have taken back on its square.

use fangyuan_rules::engine::{Bitboards, Chess};
use fangyuan_rules::{ChessPiece, Side};

/// The customary values, which order captures and are not trained.
pub(super) fn value(piece: ChessPiece) -> i32 {
    [100, 320, 330, 500, 950, 10_000][piece as usize]
}

/// Whether a move loses more material than `threshold`. Pins are ignored.
pub(super) fn loses_material<C: Chess>(
    pieces: &Bitboards,
    mut side: Side,
    from: usize,
    to: usize,
    threshold: i32,
) -> bool {
    let score_at = |square| pieces.at(square).map_or(0, value);
    let (mut balance, mut exposed) = (score_at(to) + threshold, score_at(from));
    let (mut occupied, mover) = (pieces.occupied() & !(1 << from), side);
    // `balance` is that of the side that took last. The other stops once it cannot catch up.
    while balance - exposed < i32::from(side != mover) {
        let attackers =
            C::attackers(pieces, to, occupied) & occupied & pieces.sides[!side] & !(1 << to);
        let Some(piece) = ChessPiece::ALL
            .into_iter()
            .find(|&piece| attackers & pieces.kinds[piece as usize] != 0)
        else {
            break;
        };
        occupied &= !(1 << (attackers & pieces.kinds[piece as usize]).trailing_zeros());
        (balance, exposed, side) = (exposed - balance, value(piece), !side);
    }
    side != mover
}
