//! Running the clocks. The caller says how much time has passed.

use std::time::Duration;

use fangyuan_rules::Side;

use crate::{Mode, Pause, Table, TableEvent};

/// If the table hears nothing for this long, the machine has slept or the program was stopped.
pub const LONGEST_GAP: Duration = Duration::from_secs(10);
/// The computer can move only when the caller runs, so it is charged no more than this at once.
const LONGEST_COMPUTER_STEP: Duration = Duration::from_secs(1);

/// The whole seconds that a clock shows. It reads 0 only when the time is up.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_millis().div_ceil(1000) as u64
}

impl Table {
    /// The side whose time is running out now.
    pub fn ticking_side(&self) -> Option<Side> {
        self.clock_running()
            .filter(|_| self.mode == Mode::Play && self.pause.is_none() && !self.is_looking_back())
    }

    /// Charges the time that has passed since the last call. Call it before any order that came
    /// meanwhile, and at least once a second while a clock runs.
    pub fn pass_time(&mut self, passed: Duration) -> Vec<TableEvent> {
        let Some(side) = self.ticking_side() else { return Vec::new() };
        if passed > LONGEST_GAP {
            self.pause = Some(Pause::Interrupted);
            return vec![TableEvent::Interrupted];
        }
        let spent = if self.awaits_anyone() { passed } else { passed.min(LONGEST_COMPUTER_STEP) };
        let before = self.time_left(side).map(seconds_shown);
        if let Some(time_out) = self.session.spend(spent) {
            self.submit(time_out).expect("the clock was running");
        } else if let Some(left) = self.time_left(side)
            && before != Some(seconds_shown(left))
        {
            self.events.extend([TableEvent::ClockTicked(left), TableEvent::Edited]);
        }
        std::mem::take(&mut self.events)
    }
}
