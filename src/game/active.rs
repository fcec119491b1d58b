//! The open game as a Bevy resource.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use fangyuan_rules::Side;
use fangyuan_table::{Order, Table};

use super::command::GameCommand;
use super::saving::GameFile;
use crate::board::BoardEvent;

/// The open game. It dereferences to the [`Table`], which only a [`GameCommand`] changes.
#[derive(Resource, Clone, Deref)]
pub struct ActiveGame {
    #[deref]
    pub(super) table: Table,
    pub(super) file: GameFile,
    /// Events that have not yet been sent to the board.
    pub(super) pending: Vec<BoardEvent>,
    /// Whether the board has yet to be set up for this game.
    pub(super) is_new: bool,
    serial: u64,
}

impl ActiveGame {
    pub(super) fn new(table: Table, file: GameFile) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let serial = OPENED.fetch_add(1, Ordering::Relaxed);
        Self { table, file, pending: Vec::new(), is_new: true, serial }
    }

    /// A number that is new each time that a game is opened.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.path()
    }

    /// The name by which the player's records know the game.
    pub fn file_name(&self) -> Option<String> {
        Some(self.path()?.file_name()?.to_string_lossy().into_owned())
    }

    pub fn is_to_act(&self, side: Side) -> bool {
        self.to_act().is_some_and(|(seat, _)| seat.side == side)
    }

    /// An order from the person at the screen, in the name of their seat.
    pub fn command(&self, order: Order) -> GameCommand {
        GameCommand { by: self.local_actor(&order), order }
    }
}
