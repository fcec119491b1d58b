//! The status of each role in a team.

use super::BattleGroup;
use crate::{Action, GameState, PieceKind, Point, Role, Rules, Seat, Side};

/// One role of a team, and whoever holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duty {
    /// The role.
    pub role: Role,
    /// The seat that holds it. For the master's role that is the acting master.
    pub seat: Seat,
    /// Its pieces. Without any, it is nullified.
    pub pieces: Vec<Point>,
    /// Its legal moves, while its team is to move. With pieces but no move, it is blocked.
    pub moves: Option<Vec<Action>>,
    /// The hands that the seat may still raise, if there is a limit.
    pub hands: Option<u8>,
}

impl GameState<BattleGroup> {
    pub(crate) fn moves(&self) -> Vec<Action> {
        self.position().chess.moves()
    }

    pub(crate) fn duties(&self, side: Side) -> Vec<Duty> {
        let (position, team) = (self.position(), &self.position().teams[side]);
        let moves = (side == self.side() && self.outcome().is_none()).then(|| self.moves());
        let limit = self.rules().hands;
        let duty = |role| {
            let pieces = self.rules().pieces(position).filter(|(_, piece)| {
                piece.side == side
                    && matches!(piece.kind, PieceKind::Chess(kind) if team.role_of(kind) == role)
            });
            let is_own = |&action: &Action| self.role_for(action) == Some(role);
            Duty {
                role,
                seat: Seat { side, post: team.holder(role) },
                pieces: pieces.map(|(at, _)| at).collect(),
                moves: moves.as_ref().map(|moves| moves.iter().copied().filter(is_own).collect()),
                hands: limit.map(|limit| limit.saturating_sub(team.hands_raised(role))),
            }
        };
        Role::ALL
            .into_iter()
            .filter(|&role| role == Role::Master || team.delegates_to(role))
            .map(duty)
            .collect()
    }
}
