//! The plain chess inside the team game, which is what a search looks at.

use super::fide::attacks;
use super::{BattleGroup, Position, Team};
use crate::chess::Move;
use crate::engine::{Chess, Men};
use crate::{Action, BySide, Line, Man, Role, Side};

impl Line<BattleGroup> {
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
    fn men(position: &Position) -> Men {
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
    fn attacks(side: Side, man: Man, from: usize, occupied: u64) -> u64 {
        attacks(side, man, from, occupied)
    }

    #[inline]
    fn attackers(men: &Men, target: usize, occupied: u64) -> u64 {
        let seen = |side, man| attacks(side, man, target, occupied);
        let of = |man: Man| men.kinds[man as usize];
        let pawns = |side: Side| seen(!side, Man::Pawn) & men.of(side, Man::Pawn);
        let others = seen(Side::First, Man::Knight) & of(Man::Knight)
            | seen(Side::First, Man::King) & of(Man::King)
            | seen(Side::First, Man::Bishop) & (of(Man::Bishop) | of(Man::Queen))
            | seen(Side::First, Man::Rook) & (of(Man::Rook) | of(Man::Queen));
        (others | pawns(Side::First) | pawns(Side::Second)) & occupied
    }
}
