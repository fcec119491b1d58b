//! Running the table's clocks on real time.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_table::LONGEST_GAP;

use super::active::ActiveGame;
use super::command;
use super::computer::Thinking;
use crate::base::{FrameGap, Waker};

/// Charges the last frame's time to the running clock. It runs before this frame's orders, so the
/// time goes to the side that was on move.
pub fn tick(
    mut commands: Commands,
    mut active: ResMut<ActiveGame>,
    time: Res<Time<Real>>,
    gap: Res<FrameGap>,
    waker: Res<Waker>,
    thinking: Res<Thinking>,
) {
    // The computer is not charged while it waits for the last action's animation to end.
    let Some(side) = active.ticking_side().filter(|_| !thinking.has_answer()) else { return };
    // Clocks count whole milliseconds, and rounding each frame's share would make them drift.
    let (now, then) = (time.elapsed(), time.elapsed() - time.delta());
    let frame = Duration::from_millis((now.as_millis() - then.as_millis()) as u64);
    // Bevy's time may not advance while the machine sleeps, so a long gap is taken from `FrameGap`.
    let passed = if gap.length > LONGEST_GAP { gap.length } else { frame };
    // Change detection is bypassed, or every tick would recompute the board's marks.
    for event in active.bypass_change_detection().table.pass_time(passed) {
        commands.queue(|world: &mut World| command::dispatch(event, world));
    }
    let left = active.time_left(side).unwrap_or_default();
    waker.wake_in(Duration::from_millis((left.as_millis() as u64 + 999) % 1000 + 2));
}
