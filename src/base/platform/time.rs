//! The calendar's time, and telling when the machine has slept.

use std::time::{Duration, SystemTime};

/// A frame cannot be this late unless the machine has slept.
const SLEEP: Duration = Duration::from_secs(10);

/// The seconds since 1970.
pub fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Watches for a gap between two frames in which the machine slept.
#[derive(Default)]
pub struct SleepWatch(Option<SystemTime>);

impl SleepWatch {
    /// Whether it slept since the last call, which was `steady` ago by the steady clock.
    pub fn check(&mut self, steady: Duration) -> bool {
        let earlier = self.0.replace(SystemTime::now());
        has_slept(steady, earlier.and_then(|earlier| earlier.elapsed().ok()).unwrap_or_default())
    }
}

/// The steady clock stops while the machine sleeps and the calendar does not, except on Windows.
fn has_slept(steady: Duration, calendar: Duration) -> bool {
    if cfg!(windows) { steady > SLEEP } else { calendar > steady + SLEEP }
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
