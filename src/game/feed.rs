//! What a booth tells the room. The booth writes it, and the projector shows it too.

use bevy::prelude::*;
use fangyuan_learn::RaceStanding;
use fangyuan_rules::{GameKind, Text};

#[derive(Resource, Default)]
pub struct ProjectorFeed {
    /// The game that the stage is showing off, and what is said about it.
    pub feature: Option<(GameKind, Text)>,
    pub contest: Option<Contest>,
    /// The puzzles solved so far, during a streak.
    pub streak: Option<u32>,
}

/// A short game, whose goal, score and clock are not the session's own.
#[derive(Clone)]
pub struct Contest {
    pub goal: Text,
    pub target: u32,
    pub standing: RaceStanding,
    pub left: std::time::Duration,
}
