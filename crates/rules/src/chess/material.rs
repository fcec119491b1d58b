//! Whether a side has anything left to mate with.

use crate::ChessPiece::{Bishop, King, Knight, Queen, Rook};
use crate::{Piece, PieceKind, Point, Side};

/// Whether `side` could mate by any series of legal moves, judged by material alone.
pub(crate) fn can_mate(pieces: &[(Point, Piece)], side: Side) -> bool {
    let material = |side| {
        pieces.iter().filter_map(move |&(at, piece)| match piece.kind {
            PieceKind::Chess(kind) if piece.side == side && kind != King => {
                Some((kind, (at.file() + at.rank()) % 2))
            }
            _ => None,
        })
    };
    // A lone knight, or bishops of one colour, need an enemy piece that hems its own king in.
    match material(side).collect::<Vec<_>>()[..] {
        [] => false,
        [(Knight, _)] => material(!side).any(|(kind, _)| kind != Queen),
        [bishop @ (Bishop, _), ..] if material(side).all(|other| other == bishop) => {
            material(!side).any(|other| other != bishop && !matches!(other.0, Rook | Queen))
        }
        _ => true,
    }
}
