//! Standard Algebraic Notation.

use super::{Board, Castling, Move};
use crate::{Action, ChessPiece, Point};

impl Board {
    /// A move's SAN, without the sign of check. `moves` are the legal ones.
    pub(crate) fn san(&self, mv: Move, moves: &[Action]) -> String {
        if let Some(castling) = Castling::of(self, mv) {
            return if castling.rook.file() == 0 { "O-O-O" } else { "O-O" }.to_owned();
        }
        let capital = |piece: ChessPiece| piece.letter().to_ascii_uppercase();
        let piece = self.piece_on(mv.from).expect("a move starts from a piece");
        let captures = self.victim(mv).is_some();
        let mover = match piece {
            ChessPiece::Pawn if captures => mv.from.letter().to_string(),
            ChessPiece::Pawn => String::new(),
            _ => format!("{}{}", capital(piece), self.disambiguation(mv, moves)),
        };
        let promotion =
            mv.promotion.map(|piece| format!("={}", capital(piece))).unwrap_or_default();
        format!("{mover}{}{}{promotion}", if captures { "x" } else { "" }, mv.to)
    }

    fn disambiguation(&self, mv: Move, moves: &[Action]) -> String {
        let rivals: Vec<Point> = moves
            .iter()
            .filter(|action| action.target() == Some(mv.to))
            .filter_map(|action| action.origin())
            .filter(|&from| from != mv.from && self.piece_on(from) == self.piece_on(mv.from))
            .collect();
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.file() != mv.from.file()) {
            mv.from.letter().to_string()
        } else if rivals.iter().all(|rival| rival.rank() != mv.from.rank()) {
            (mv.from.rank() + 1).to_string()
        } else {
            mv.from.to_string()
        }
    }
}
