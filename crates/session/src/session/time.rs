//! Whose clock runs, and what it shows.

use std::time::Duration;

use fangyuan_rules::Side;

use super::Session;
use crate::clock::Clock;
use crate::{Step, TimeControl};

impl Session {
    /// Gives a new game clocks, or none.
    #[must_use]
    pub fn timed(mut self, control: Option<TimeControl>) -> Self {
        self.record.clock = control.map(Clock::new);
        self
    }

    /// How long each side has, in a game with clocks.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.clock.map(|clock| clock.control)
    }

    /// A side's time, in a game with clocks.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.record.clock.map(|clock| clock.left(side))
    }

    /// The side whose clock should run by the rules, whether or not the caller has paused the game.
    /// The game's first turn is free.
    pub fn clock_running(&self) -> Option<Side> {
        let side = self.record.clock.and_then(|_| self.to_act())?.0.side;
        let has_begun =
            self.played().iter().any(|turn| turn.side != side && turn.step.action().is_some());
        has_begun.then_some(side)
    }

    /// Takes time off the clock that runs. Returns the step to submit if that leaves none.
    pub fn spend(&mut self, time: Duration) -> Option<Step> {
        let (side, clock) = (self.clock_running()?, self.record.clock.as_mut()?);
        clock.spend(side, time);
        clock.left(side).is_zero().then_some(Step::TimeOut(side))
    }

    /// After a step, adds the increment for the side whose clock was running, if its turn is over.
    pub(super) fn grant_increment(&mut self, running: Option<Side>) {
        if let (Some(side), Some(clock)) = (running, &mut self.record.clock)
            && self.game.to_act().is_some_and(|next| next.side != side)
        {
            clock.end_turn(side);
        }
    }
}
