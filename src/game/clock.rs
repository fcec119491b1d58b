//! Running the game clocks, on real time.

use std::time::Duration;

use bevy::prelude::*;

use super::active::{ActiveGame, Pause};
use super::computer::Thinking;
use crate::base::{SleepWatch, Waker};
use crate::board::Sound;

/// Below this, a clock ticks aloud and is shown as urgent.
pub const LOW_TIME: Duration = Duration::from_secs(10);

/// The whole seconds that a clock shows. It reads 0 only when the time is up.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_millis().div_ceil(1000) as u64
}

pub fn tick(
    mut active: ResMut<ActiveGame>,
    mut sounds: MessageWriter<Sound>,
    mut sleep: Local<SleepWatch>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    thinking: Res<Thinking>,
) {
    let has_slept = sleep.check(time.delta());
    // The computer is not charged for waiting until its last move has been seen.
    let Some(side) = active.ticking_side().filter(|_| !thinking.has_answer()) else { return };
    if has_slept {
        return active.pause = Some(Pause::Slept);
    }
    let before = active.time_left(side).unwrap_or_default();
    // Nothing on the board depends on the time, so the board need not hear of it.
    if let Some(time_out) = active.bypass_change_detection().session.spend(time.delta()) {
        return active.submit(time_out).expect("the clock was running");
    }
    let left = active.time_left(side).unwrap_or_default();
    if seconds_shown(left) != seconds_shown(before) {
        active.bypass_change_detection().file.is_stale = true;
        sounds.write_batch((left <= LOW_TIME && active.awaits_person()).then_some(Sound::LowTime));
    }
    waker.wake_in(Duration::from_millis((left.as_millis() as u64 + 999) % 1000 + 2));
}
