//! What the player has done so far.

use std::collections::BTreeMap;

use fangyuan_session::Level;
use serde::{Deserialize, Serialize};

use crate::{Persistent, merge};

/// Levels beaten, lessons taken, puzzles solved and tips seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    format: u32,
    /// The best level beaten, by the game's id.
    beaten: BTreeMap<String, Level>,
    /// The day on which each thing was first done, by its name.
    done: BTreeMap<String, String>,
}

impl Persistent for Progress {
    const FILE: &str = "progress.ron";
    const FORMAT: u32 = 1;
    const IS_PERSONAL: bool = true;

    fn merge(base: &Self, mine: &Self, theirs: Self) -> Self {
        let beaten =
            merge::by_key(&base.beaten, &mine.beaten, theirs.beaten, |_, &mine, theirs| {
                theirs.map_or(mine, |theirs| theirs.max(mine))
            });
        let done = merge::by_key(&base.done, &mine.done, theirs.done, |_, mine, theirs| {
            theirs.filter(|theirs| theirs < mine).unwrap_or_else(|| mine.clone())
        });
        Self { beaten, done, ..theirs }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: Self::FORMAT, beaten: BTreeMap::new(), done: BTreeMap::new() }
    }
}

impl Progress {
    /// The best level beaten at a game.
    pub fn beaten(&self, game: &str) -> Option<Level> {
        self.beaten.get(game).copied()
    }

    /// Notes a win.
    pub fn beat(&mut self, game: &str, level: Level) {
        let best = self.beaten.entry(game.to_owned()).or_insert(level);
        *best = level.max(*best);
    }

    /// Whether a thing has been done.
    pub fn has(&self, thing: &str) -> bool {
        self.done.contains_key(thing)
    }

    /// How many things have been done whose names begin so.
    pub fn count(&self, prefix: &str) -> usize {
        let names = self.done.range(prefix.to_owned()..).map(|(name, _)| name);
        names.take_while(|name| name.starts_with(prefix)).count()
    }

    /// Notes that a thing has been done.
    pub fn add(&mut self, thing: &str) {
        self.done.entry(thing.to_owned()).or_insert_with(crate::today);
    }
}
