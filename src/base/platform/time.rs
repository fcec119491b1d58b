//! The time of day, and the time between frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeReceiver, TimeSystems};
use web_time::SystemTime;

pub fn plugin(app: &mut App) {
    // Bevy takes a frame's time from the end of the previous frame's rendering. The game draws
    // nothing at rest, so a rest would be counted one frame late, after the input that ended it.
    // Without the receiver, Bevy reads the clock at the start of each frame.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(FrameGap { calendar: SystemTime::now(), length: Duration::ZERO })
        .add_systems(First, measure_gap.after(TimeSystems));
}

/// The seconds since 1970.
pub fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// The time since the previous frame, including any in which the machine slept.
#[derive(Resource)]
pub struct FrameGap {
    pub length: Duration,
    calendar: SystemTime,
}

/// On Linux and macOS the monotonic clock stops during sleep, so the wall clock is read too.
fn measure_gap(mut gap: ResMut<FrameGap>, time: Res<Time<Real>>) {
    let by_calendar = std::mem::replace(&mut gap.calendar, SystemTime::now()).elapsed();
    gap.length = time.delta().max(by_calendar.unwrap_or_default());
}
