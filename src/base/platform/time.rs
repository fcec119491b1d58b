//! The calendar's time, and telling when the machine has slept.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use web_time::SystemTime;

use super::threads;

/// The calendar does not get this far ahead unless the machine has slept.
const SLEEP: Duration = Duration::from_secs(10);

/// The seconds since 1970.
pub fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Watches for a gap between two frames in which the machine slept.
pub struct SleepWatch {
    last_frame: SystemTime,
    /// The steady clock of Windows runs on through sleep. There, a thread counts the seconds awake.
    seconds_awake: Option<Arc<AtomicU64>>,
}

impl Default for SleepWatch {
    fn default() -> Self {
        let seconds_awake = cfg!(windows).then(Arc::<AtomicU64>::default);
        if let Some(counter) = seconds_awake.as_ref().map(Arc::downgrade) {
            threads::spawn(move || {
                while counter
                    .upgrade()
                    .map(|seconds| seconds.fetch_add(1, Ordering::Relaxed))
                    .is_some()
                {
                    std::thread::sleep(Duration::from_secs(1));
                }
            });
        }
        Self { last_frame: SystemTime::now(), seconds_awake }
    }
}

impl SleepWatch {
    /// Whether it slept since the last call, which was `steady` ago by the steady clock.
    pub fn check(&mut self, steady: Duration) -> bool {
        let calendar = std::mem::replace(&mut self.last_frame, SystemTime::now()).elapsed();
        let counted = self.seconds_awake.as_ref().map(|seconds| seconds.swap(0, Ordering::Relaxed));
        has_slept(counted.map_or(steady, Duration::from_secs), calendar.unwrap_or_default())
    }
}

/// The calendar runs on while the machine sleeps.
fn has_slept(awake: Duration, calendar: Duration) -> bool {
    calendar > awake + SLEEP
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]

    fn sleep_is_told_from_a_window_that_was_not_drawn() {
        let seconds = Duration::from_secs;
        assert!(has_slept(seconds(1), seconds(600)));
        assert!(!has_slept(seconds(600), seconds(600)));
    }
}
