//! What a booth, the club and the phones share with the projector, and with each other.

use bevy::prelude::*;
use fangyuan_learn::RaceStanding;
use fangyuan_rules::{GameKind, Text};
use fangyuan_tournament::Tournament;
use qrcode::QrCode;

use crate::board::Mark;

#[derive(Resource, Default)]
pub struct ProjectorFeed {
    /// The game that the attract loop or a replay is showing, and its caption.
    pub featured: Option<(GameKind, Text)>,
    pub race: Option<RaceStatus>,
    /// The tournament that the organiser has open.
    pub tournament: Option<Tournament>,
    /// How phones can join, while they can.
    pub invitation: Option<Invitation>,
    /// The ledger's keys of the games that are being played on phones alone.
    pub on_phones: Vec<u64>,
    /// Their players who have no phone at the table.
    pub awaited: Vec<String>,
    /// It is there throughout a game in which a crowd plays.
    pub crowd: Option<CrowdStatus>,
}

#[derive(Clone)]
pub struct Invitation {
    /// As it is typed.
    pub address: String,
    pub code: QrCode,
}

#[derive(Clone, Default)]
pub struct CrowdStatus {
    /// How many could vote, while the crowd has to act.
    pub voters: Option<usize>,
    /// Each action that has votes, with its notation, the leader first.
    pub counts: Vec<(String, usize)>,
    pub seconds: Option<u64>,
    /// The leading actions, as arrows.
    pub marks: Vec<Mark>,
}

/// A run condition: a crowd plays the active game.
pub fn is_crowd_game(feed: Res<ProjectorFeed>) -> bool {
    feed.crowd.is_some()
}

/// The goal, score and clock of a booth's short game, which the session does not track.
#[derive(Clone)]
pub struct RaceStatus {
    pub goal: Text,
    pub target: u32,
    pub standing: RaceStanding,
    pub left: std::time::Duration,
}
