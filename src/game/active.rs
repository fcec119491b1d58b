//! The table, as a resource.

use std::path::Path;

use bevy::prelude::*;
use fangyuan_table::{Order, Table};

use super::command::GameCommand;
use super::saving::GameFile;
use crate::board::BoardEvent;

/// The game on the table. It dereferences to the [`Table`], which only a [`GameCommand`] changes.
#[derive(Resource, Clone, Deref)]
pub struct ActiveGame {
    #[deref]
    pub(super) table: Table,
    pub(super) file: GameFile,
    /// Changes that the board and the computer have not been told of.
    pub(super) pending: Vec<BoardEvent>,
    /// Whether the board has yet to be set up for this game.
    pub(super) is_new: bool,
}

impl ActiveGame {
    pub(super) fn new(table: Table, file: GameFile) -> Self {
        Self { table, file, pending: Vec::new(), is_new: true }
    }

    /// Where it is saved, if it is.
    pub fn path(&self) -> Option<&Path> {
        self.file.path()
    }

    /// An order from the person at the screen, in the name of their seat.
    pub fn command(&self, order: Order) -> GameCommand {
        GameCommand { by: self.local_actor(&order), order }
    }
}
