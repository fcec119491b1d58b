//! What a booth or the club shares with the projector.

use bevy::prelude::*;
use fangyuan_learn::RaceStanding;
use fangyuan_rules::{GameKind, Text};
use fangyuan_tournament::Tournament;

#[derive(Resource, Default)]
pub struct ProjectorFeed {
    /// The game that the attract loop or a replay is showing, and its caption.
    pub featured: Option<(GameKind, Text)>,
    pub race: Option<RaceStatus>,
    /// The tournament that the organiser has open.
    pub tournament: Option<Tournament>,
}

/// The goal, score and clock of a booth's short game, which the session does not track.
#[derive(Clone)]
pub struct RaceStatus {
    pub goal: Text,
    pub target: u32,
    pub standing: RaceStanding,
    pub left: std::time::Duration,
}
