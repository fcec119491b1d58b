//! Running the game clocks, on real time.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::active::{ActiveGame, Pause};
use super::computer::Thinking;
use crate::base::{Storage, Waker};
use crate::board::Sound;

/// Below this, a clock ticks aloud and is shown as urgent.
pub const LOW_TIME: Duration = Duration::from_secs(10);
/// A frame cannot be this late unless the machine has slept.
const SLEEP: Duration = Duration::from_secs(10);

/// The whole seconds that a clock shows. It reads 0 only when the time is up.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_millis().div_ceil(1000) as u64
}

/// The steady clock stops while the machine sleeps and the calendar does not, except on Windows.
fn has_slept(steady: Duration, calendar: Duration) -> bool {
    if cfg!(windows) { steady > SLEEP } else { calendar > steady + SLEEP }
}

pub fn tick(
    mut active: ResMut<ActiveGame>,
    mut sounds: MessageWriter<Sound>,
    mut last_frame: Local<Option<SystemTime>>,
    (time, waker): (Res<Time<Real>>, Res<Waker>),
    (thinking, storage): (Res<Thinking>, Res<Storage>),
) {
    let earlier = last_frame.replace(SystemTime::now());
    // The computer is not charged for waiting until its last move has been seen.
    let Some(side) = active.ticking_side().filter(|_| !thinking.has_answer()) else { return };
    if has_slept(
        time.delta(),
        earlier.and_then(|earlier| earlier.elapsed().ok()).unwrap_or_default(),
    ) {
        return active.pause = Some(Pause::Slept);
    }
    let before = active.time_left(side).unwrap_or_default();
    // Nothing on the board depends on the time, so the board need not hear of it.
    if let Some(time_out) = active.bypass_change_detection().spend(time.delta()) {
        return active.submit(time_out).expect("the clock was running");
    }
    let left = active.time_left(side).unwrap_or_default();
    if seconds_shown(left) != seconds_shown(before) {
        active.save(&storage);
        sounds.write_batch((left <= LOW_TIME && active.awaits_person()).then_some(Sound::LowTime));
    }
    waker.wake_in(Duration::from_millis((left.as_millis() as u64 + 999) % 1000 + 2));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(not(windows))]
    fn sleep_is_told_from_a_window_that_was_not_drawn() {
        let seconds = Duration::from_secs;
        assert!(has_slept(seconds(1), seconds(600)));
        assert!(!has_slept(seconds(600), seconds(600)));
    }
}
