//! Running the table's clocks on real time.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_table::LONGEST_GAP;

use super::active::ActiveGame;
use super::command;
use super::computer::Thinking;
use crate::base::{FrameGap, Waker};

/// Charges the time since the previous frame. It runs before this frame's orders, so the game is
/// still as it was throughout that time.
pub fn tick(
    mut commands: Commands,
    mut active: ResMut<ActiveGame>,
    time: Res<Time<Real>>,
    gap: Res<FrameGap>,
    waker: Res<Waker>,
    thinking: Res<Thinking>,
) {
    // The computer is not charged for waiting until its last move has been seen.
    let Some(side) = active.ticking_side().filter(|_| !thinking.has_answer()) else { return };
    // Clocks count whole milliseconds, and rounding each frame's share would make them drift.
    let (now, then) = (time.elapsed(), time.elapsed() - time.delta());
    let frame = Duration::from_millis((now.as_millis() - then.as_millis()) as u64);
    // Bevy's time may stand still while the machine sleeps, and the gap does not.
    let passed = if gap.length > LONGEST_GAP { gap.length } else { frame };
    // Nothing on the board depends on the time, so the board need not hear of it.
    for event in active.bypass_change_detection().table.pass_time(passed) {
        commands.queue(|world: &mut World| command::follow(event, world));
    }
    let left = active.time_left(side).unwrap_or_default();
    waker.wake_in(Duration::from_millis((left.as_millis() as u64 + 999) % 1000 + 2));
}
