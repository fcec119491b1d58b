//! A chess position with the two teams behind it.

use super::{Fide, Team};
use crate::{BySide, IllegalAction, Role};

#[derive(Clone, Debug)]
pub struct Position {
    pub(super) chess: Fide,
    pub(super) teams: BySide<Team>,
    /// The role that has been given the move, or has claimed it.
    pub(super) delegate: Option<Role>,
}

impl Position {
    /// The team to move.
    pub(super) fn team(&self) -> &Team {
        &self.teams[self.chess.side()]
    }

    /// The role whose pieces may move now.
    pub(super) fn mover(&self) -> Role {
        self.delegate.unwrap_or(Role::Master)
    }

    /// Says why the move cannot go to a role, if it cannot.
    pub(super) fn check_role(&self, role: Role) -> Result<(), IllegalAction> {
        if let Some(delegate) = self.delegate {
            return Err(IllegalAction::AlreadyDelegated(delegate));
        }
        let team = self.team();
        IllegalAction::NoSuchRole(role).unless(team.delegates_to(role))?;
        IllegalAction::RoleCannotMove(role)
            .unless(self.chess.can_move(|piece| team.role_of(piece) == role))
    }
}
