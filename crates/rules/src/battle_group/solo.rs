//! The team game as ordinary chess, which is what the search plays.

use super::fide::attacks;
use super::{BattleGroup, Position, Team};
use crate::ChessPiece::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::{Move, SIZE};
use crate::engine::{Bitboards, Chess};
use crate::{Action, BySide, ChessPiece, GameState, Role, Side};

impl GameState<BattleGroup> {
    /// The same game between two solo players.
    #[must_use]
    pub fn without_teams(&self) -> Self {
        let teams = BySide::from_fn(|_| Team::new("solo", Role::Master));
        self.clone().mapped(|position| (position.teams, position.delegate) = (teams, None))
    }

    /// The role that would make a chess move.
    pub fn role_for(&self, action: Action) -> Option<Role> {
        let position = self.position();
        let from = action.origin().filter(|from| from.within(SIZE))?;
        Some(position.team().role_of(position.chess.board().piece_on(from)?))
    }
}

impl Chess for BattleGroup {
    #[inline]
    fn bitboards(position: &Position) -> Bitboards {
        position.chess.bitboards()
    }

    #[inline]
    fn in_check(position: &Position) -> bool {
        position.chess.in_check()
    }

    fn add_captures(position: &Position, actions: &mut Vec<Action>) {
        position.chess.add_captures(actions);
    }

    fn is_legal(position: &Position, action: Action) -> bool {
        Move::of(action).is_ok_and(|mv| position.chess.is_legal(mv))
    }

    #[inline(always)]
    fn attacks(side: Side, piece: ChessPiece, from: usize, occupied: u64) -> u64 {
        attacks(side, piece, from, occupied)
    }

    #[inline]
    fn attackers(pieces: &Bitboards, target: usize, occupied: u64) -> u64 {
        let seen = |side, piece| attacks(side, piece, target, occupied);
        let of = |piece: ChessPiece| pieces.kinds[piece as usize];
        let pawns = |side: Side| seen(!side, Pawn) & pieces.of(side, Pawn);
        let others = seen(Side::First, Knight) & of(Knight)
            | seen(Side::First, King) & of(King)
            | seen(Side::First, Bishop) & (of(Bishop) | of(Queen))
            | seen(Side::First, Rook) & (of(Rook) | of(Queen));
        (others | pawns(Side::First) | pawns(Side::Second)) & occupied
    }
}
