//! The state that a booth shares with its own screens and with the projector.

use bevy::prelude::*;
use fangyuan_learn::RaceStanding;
use fangyuan_rules::{GameKind, Text};

#[derive(Resource, Default)]
pub struct ProjectorFeed {
    /// The game that the attract loop or a replay is showing, and its caption.
    pub featured: Option<(GameKind, Text)>,
    pub race: Option<RaceStatus>,
}

/// The goal, score and clock of a booth's short game, which the session does not track.
#[derive(Clone)]
pub struct RaceStatus {
    pub goal: Text,
    pub target: u32,
    pub standing: RaceStanding,
    pub left: std::time::Duration,
}
