//! What each seat may see besides the board.

use crate::{Actor, Order, Table};

/// What may be shown to one actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The aids for choosing an action, such as attacked pieces and scoring points.
    pub aids: bool,
    /// The patterns on a board that is being filled. They show on either side's turn.
    pub patterns: bool,
}

impl Table {
    /// Aids go with the right to a hint, and patterns with the right to undo.
    pub fn view(&self, by: Actor) -> View {
        let may = |order| self.check(by, &order).is_ok();
        View { aids: may(Order::Hint), patterns: may(Order::Undo) }
    }

    /// What may be shown on a screen that the people at the table share.
    pub fn local_view(&self) -> View {
        self.view(self.local_actor(&Order::Hint))
    }
}
