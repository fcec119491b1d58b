//! Whether a side has anything left to mate with.

use crate::{ChessPiece, Piece, PieceKind, Point, Side};

/// Whether `side` could mate by any series of legal moves, judged by material alone.
pub(crate) fn can_mate(pieces: &[(Point, Piece)], side: Side) -> bool {
    let men = |side| {
        pieces.iter().filter_map(move |&(at, piece)| match piece.kind {
            PieceKind::Chess(man) if piece.side == side && man != ChessPiece::King => {
                Some((man, (at.file() + at.rank()) % 2))
            }
            _ => None,
        })
    };
    // A lone knight, or bishops of one colour, need an enemy man that hems its own king in.
    match men(side).collect::<Vec<_>>()[..] {
        [] => false,
        [(ChessPiece::Knight, _)] => men(!side).any(|(man, _)| man != ChessPiece::Queen),
        [bishop @ (ChessPiece::Bishop, _), ..] if men(side).all(|other| other == bishop) => {
            men(!side).any(|other| {
                other != bishop && !matches!(other.0, ChessPiece::Rook | ChessPiece::Queen)
            })
        }
        _ => true,
    }
}
