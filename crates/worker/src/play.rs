//! The computer's action, and the hint's.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use fangyuan_ai::{Choice, Computer, Searcher, Tablebase};
use fangyuan_rules::{Action, Role};
use fangyuan_session::{Level, Player};
use serde::{Deserialize, Serialize};

use crate::{Search, Snapshot};

/// The size of the transposition table that the top level keeps for each side.
const TABLE_MEGABYTES: usize = 32;
const HINT_NODES: u64 = 200_000;

/// What the top level keeps between actions. It is made by the first search that needs it.
pub type SharedSearcher = Arc<Mutex<Option<Searcher>>>;

/// Chooses the action of the seat that must act.
#[derive(Serialize, Deserialize)]
pub struct Choose {
    /// The game to act in.
    pub session: Snapshot,
    /// A level or an opponent. Level 8 stands in for any other player.
    pub player: Player,
    /// Seeds the choice between actions that are nearly equal.
    pub seed: u64,
    /// The side's time, and its increment.
    pub clock: Option<(Duration, Duration)>,
    /// For a master, the turns that each role has waited.
    pub waits: Vec<(Role, u32)>,
    /// Level 8's tables. They are not sent to a Web Worker, which starts afresh for each action.
    #[serde(skip)]
    pub searcher: Option<SharedSearcher>,
}

impl Search for Choose {
    type Report = Choice;

    fn run(self, stop: &AtomicBool, report: &dyn Fn(Choice)) {
        let (game, mut computer) = (self.session.0.game(), computer(self.player).seed(self.seed));
        if let Some((left, increment)) = self.clock {
            computer = computer.on_clock(left, increment);
        }
        for (role, waited) in self.waits {
            computer = computer.favouring(role, waited);
        }
        let choice = match self.searcher {
            Some(searcher) => {
                let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
                let searcher = searcher.get_or_insert_with(|| Searcher::new(TABLE_MEGABYTES));
                computer.choose_with(searcher, game, stop)
            }
            None => computer.choose(game, stop),
        };
        choice.into_iter().for_each(report);
    }
}

fn computer(player: Player) -> Computer {
    match player {
        Player::Opponent(opponent) => Computer::opponent(opponent.rung()),
        Player::Computer(level) => Computer::new(level.number()),
        Player::Person | Player::Engine => Computer::new(Level::TOP.number()),
    }
}

/// Finds the best action.
#[derive(Serialize, Deserialize)]
pub struct FindHint(pub Snapshot);

impl Search for FindHint {
    type Report = Action;

    /// A hint uses an analysis unless the game is solved: level 8's choice depends on the time, and
    /// the other levels play below full strength.
    fn run(self, stop: &AtomicBool, report: &dyn Fn(Action)) {
        let game = self.0.0.game();
        let action = if fangyuan_ai::is_solvable(game) || Tablebase::covers(game) {
            Computer::new(8).choose(game, stop).map(|choice| choice.action)
        } else {
            let analysis = fangyuan_ai::analyse(game, 1, HINT_NODES, stop, |_| {});
            analysis.pvs.first().map(|best| best.action)
        };
        action.into_iter().for_each(report);
    }
}
