//! Game clocks. The caller tells them how much time has passed.

use std::time::Duration;

use fangyuan_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

/// How long each side has.
///
/// ```
/// use std::time::Duration;
///
/// use fangyuan_rules::{BySide, GameKind, Setup, Side};
/// use fangyuan_session::{Session, Step, TimeControl};
///
/// let mut session = Session::new(Setup::new(GameKind::Shape), BySide::default())?
///     .timed(Some(TimeControl::new(60, 5)));
/// session.submit(Step::Act("d4".parse()?))?;
/// session.spend(Duration::from_secs(10));
/// session.submit(Step::Act("e5".parse()?))?;
/// assert_eq!(session.time_left(Side::Second), Some(Duration::from_secs(55)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// The seconds that each side starts with.
    pub seconds: u32,
    /// The seconds that a side gains for each turn, however many actions the turn has.
    pub increment: u32,
}

impl TimeControl {
    /// This many seconds a side, and `increment` more for each turn.
    pub const fn new(seconds: u32, increment: u32) -> Self {
        Self { seconds, increment }
    }
}

/// Each side's milliseconds.
pub(crate) type ClockTimes = (u64, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clock {
    pub control: TimeControl,
    left: BySide<u64>,
    /// The times when the view last left the end of the main line. They include the turn in
    /// progress, which no entry of the record has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_end: Option<ClockTimes>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let left = BySide::from_fn(|_| 1000 * u64::from(control.seconds));
        Self { control, left, at_end: None }
    }

    /// The clock without `at_end`, for a record that ends at the present position.
    pub fn without_history(self) -> Self {
        Self { at_end: None, ..self }
    }

    pub fn left(&self, side: Side) -> Duration {
        Duration::from_millis(self.left[side])
    }

    pub fn spend(&mut self, side: Side, time: Duration) {
        let rounded = (time.as_secs_f64() * 1000.0).round() as u64;
        self.left[side] = self.left[side].saturating_sub(rounded);
    }

    pub fn end_turn(&mut self, side: Side) {
        self.left[side] = self.left[side].saturating_add(1000 * u64::from(self.control.increment));
    }

    pub fn times(&self) -> ClockTimes {
        (self.left.first, self.left.second)
    }

    /// Sets the clock to these times, or without any, to the start.
    pub fn set(&mut self, times: Option<ClockTimes>) {
        self.left = times
            .map_or(Self::new(self.control).left, |(first, second)| BySide::new(first, second));
    }
}
