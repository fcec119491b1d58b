//! Running the game clocks, on real time.

use std::time::Duration;

use bevy::prelude::*;

use super::active::{ActiveGame, Pause};
use super::computer::Thinking;
use crate::base::{FrameGap, Waker};
use crate::board::Sound;

/// Below this, a clock ticks aloud and is shown as urgent.
pub const LOW_TIME: Duration = Duration::from_secs(10);
/// A running clock asks for a frame at least this often.
const TICK: Duration = Duration::from_secs(1);
/// With no frame for this long, the machine has slept, or the system has stopped a hidden window.
const LONGEST_GAP: Duration = Duration::from_secs(10);

/// The whole seconds that a clock shows. It reads 0 only when the time is up.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_millis().div_ceil(1000) as u64
}

/// Charges the time since the previous frame. It runs before this frame's orders, so the game is
/// still as it was throughout that time.
pub fn tick(
    mut active: ResMut<ActiveGame>,
    mut sounds: MessageWriter<Sound>,
    (time, gap, waker): (Res<Time<Real>>, Res<FrameGap>, Res<Waker>),
    thinking: Res<Thinking>,
) {
    // The computer is not charged for waiting until its last move has been seen.
    let Some(side) = active.ticking_side().filter(|_| !thinking.has_answer()) else { return };
    if gap.length > LONGEST_GAP {
        return active.pause = Some(Pause::Interrupted);
    }
    // Clocks count whole milliseconds, and rounding each frame's share would make them drift.
    let (now, then) = (time.elapsed(), time.elapsed() - time.delta());
    let passed = Duration::from_millis((now.as_millis() - then.as_millis()) as u64);
    // The computer can move only in a frame, so a late frame is not its fault.
    let spent = if active.awaits_person() { passed } else { passed.min(TICK) };
    let before = active.time_left(side).unwrap_or_default();
    // Nothing on the board depends on the time, so the board need not hear of it.
    if let Some(time_out) = active.bypass_change_detection().session.spend(spent) {
        return active.submit(time_out).expect("the clock was running");
    }
    let left = active.time_left(side).unwrap_or_default();
    if seconds_shown(left) != seconds_shown(before) {
        active.bypass_change_detection().file.is_stale = true;
        sounds.write_batch((left <= LOW_TIME && active.awaits_person()).then_some(Sound::LowTime));
    }
    waker.wake_in(Duration::from_millis((left.as_millis() as u64 + 999) % 1000 + 2));
}
