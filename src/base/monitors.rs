//! The monitors, as an exhibitor chooses among them.

use std::num::NonZeroU8;

use bevy::window::Monitor;
use serde::{Deserialize, Serialize};

/// Where the projector's window goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProjectorPlace {
    /// On a monitor that the game does not use, if there is one.
    Spare,
    /// On this monitor, counted from 1 at the left.
    Monitor(NonZeroU8),
}

/// The monitors in the order in which they are numbered: from the left, and then from the top.
pub fn in_order<'a, T>(
    monitors: impl IntoIterator<Item = (T, &'a Monitor)>,
) -> Vec<(T, &'a Monitor)> {
    let mut monitors: Vec<_> = monitors.into_iter().collect();
    monitors.sort_by_key(|(_, monitor)| monitor.physical_position.to_array());
    monitors
}
