//! The team game as ordinary chess, which is what the search plays.

use super::fide::attacks;
use super::{BattleGroup, Position, Team};
use crate::chess::Move;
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
        Some(position.team().role_of(position.chess.board().man_at(action.origin()?)?))
    }
}

impl Chess for BattleGroup {
    #[inline]
    fn men(position: &Position) -> Bitboards {
        position.chess.men()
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
    fn attacks(side: Side, man: ChessPiece, from: usize, occupied: u64) -> u64 {
        attacks(side, man, from, occupied)
    }

    #[inline]
    fn attackers(men: &Bitboards, target: usize, occupied: u64) -> u64 {
        let seen = |side, man| attacks(side, man, target, occupied);
        let of = |man: ChessPiece| men.kinds[man as usize];
        let pawns = |side: Side| seen(!side, ChessPiece::Pawn) & men.of(side, ChessPiece::Pawn);
        let others = seen(Side::First, ChessPiece::Knight) & of(ChessPiece::Knight)
            | seen(Side::First, ChessPiece::King) & of(ChessPiece::King)
            | seen(Side::First, ChessPiece::Bishop)
                & (of(ChessPiece::Bishop) | of(ChessPiece::Queen))
            | seen(Side::First, ChessPiece::Rook) & (of(ChessPiece::Rook) | of(ChessPiece::Queen));
        (others | pawns(Side::First) | pawns(Side::Second)) & occupied
    }
}
