//! Everything that happened in a sitting, the lines taken back included.

use std::fmt;

use fangyuan_rules::{Action, Fault, Seat, Side, fault};
use serde::{Deserialize, Serialize};

use crate::clock::{Clock, Reading};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Step {
    /// An action in the game.
    Act(Action),
    /// A player leaves the table.
    Leave(Seat),
    /// A side resigns.
    Resign(Side),
    /// A side claims a draw by repetition or quiet play.
    Claim(Side),
    /// A side offers a draw, and the other accepts.
    Agree(Side),
    /// A side runs out of time.
    TimeOut(Side),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => action.fmt(f),
            other => write!(f, "{other:?}"),
        }
    }
}

/// A tree of steps. It is kept as a flat list, because RON limits nesting.
///
/// Entries are numbered from 1, and 0 stands for the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The last entry of the main line.
    pub(crate) end: usize,
    /// How many steps of the main line are taken back.
    #[serde(default)]
    pub(crate) undone: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<Clock>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    after: usize,
    step: Step,
    /// The clocks just after the step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clocks: Option<Reading>,
}

impl Record {
    /// Whether nothing has happened yet.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn step(&self, number: usize) -> Step {
        self.entries[number - 1].step
    }

    /// The number of the entry for `step` after entry `after`, which is added if it is new.
    pub(crate) fn add(&mut self, after: usize, step: Step) -> usize {
        let entry = Entry { after, step, clocks: self.clock.map(|clock| clock.reading()) };
        let known = self.entries[after..]
            .iter()
            .position(|other| (other.after, other.step) == (after, step));
        let index = known.map_or(self.entries.len(), |index| after + index);
        match self.entries.get_mut(index) {
            Some(known) => *known = entry,
            None => self.entries.push(entry),
        }
        index + 1
    }

    /// Sets the clock as it stood after an entry.
    pub(crate) fn wind_to(&mut self, number: usize) {
        let reading = number.checked_sub(1).and_then(|index| self.entries[index].clocks);
        if let Some(clock) = &mut self.clock {
            clock.set(reading);
        }
    }

    /// The main line's entries, in order.
    pub(crate) fn main_line(&self) -> Vec<usize> {
        let back =
            std::iter::successors(Some(self.end), |&n| Some(self.entries[n.checked_sub(1)?].after));
        let mut line: Vec<_> = back.filter(|&number| number > 0).collect();
        line.reverse();
        line
    }

    /// The entries that follow the start and each entry, if the list is a tree.
    pub(crate) fn branches(&self) -> Result<Vec<Vec<usize>>, Fault> {
        let mut branches = vec![Vec::new(); self.entries.len() + 1];
        for (number, entry) in (1..).zip(&self.entries) {
            if entry.after >= number {
                return Err(fault!("record-order", entry = number, after = entry.after));
            }
            branches[entry.after].push(number);
        }
        if self.end > self.entries.len() || self.undone > self.main_line().len() {
            return Err(fault!("record-end"));
        }
        Ok(branches)
    }
}
