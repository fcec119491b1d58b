//! Events by which one feature calls on another. The feature that does the work observes each.

use std::path::PathBuf;

use bevy::prelude::*;
use fangyuan_learn::{Course, Theme};
use fangyuan_rules::{Action, Game, GameKind, Setup, Side};
use fangyuan_session::club::Rankings;
use fangyuan_session::{EntryId, Session};
use fangyuan_store::{Encoding, Link};

#[derive(Event, Clone)]
pub struct OpenSetup {
    pub setup: Setup,
    pub stakes: Stakes,
    /// For seating the club's members.
    pub rankings: Rankings,
}

impl OpenSetup {
    pub fn friendly(setup: Setup) -> Self {
        Self { setup, stakes: Stakes::Friendly, rankings: default() }
    }

    pub fn of(kind: &GameKind) -> Self {
        Self::friendly(Setup::new(kind.clone()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    Friendly,
    Rated,
    /// Five rated games.
    Match,
}

/// Begins a game for the club's rankings.
#[derive(Event)]
pub struct StartRated(pub Session, pub Stakes);

/// Hands a round's rated games to the players' phones. With none, it takes them back.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser hosts no phones"))]
pub struct PlayOnPhones(pub Vec<Session>);

/// One of those, with this key in the ledger, has been won by this side or drawn.
#[derive(Event)]
pub struct RoundGameEnded(pub u64, pub Option<Side>);

/// Begins a game in which the people's side is played by everybody who scans a code.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser hosts no phones"))]
pub struct StartCrowd(pub Session);

/// Opens the editor on a game's position.
#[derive(Event)]
pub struct OpenEditor(pub Setup, pub Game);

#[derive(Event)]
pub struct BeginCourse(pub Course);

/// Begins the puzzles of a game that suit the player, of one theme or of any.
#[derive(Event)]
pub struct PractiseTheme(pub GameKind, pub Option<Theme>);

/// A review has found a mistake in the active game. If it was the player's, it becomes a puzzle.
#[derive(Event)]
pub struct MistakeFound {
    pub entry: EntryId,
    pub best: Action,
}

/// Opens any file, in the encoding given or else in the one that it seems to have. Many games go to
/// the library.
#[derive(Event)]
pub struct ImportFile(pub PathBuf, pub Option<Encoding>);

/// Opens what a link names or holds.
#[derive(Event)]
pub struct OpenLink(pub String);

/// Puts a link on the clipboard.
#[derive(Event)]
pub struct CopyLink(pub Link);

/// Opens the explorer's tour at the step with this id.
#[derive(Event)]
pub struct OpenTour(pub String);

/// The ids that [`OpenTour`] takes.
#[derive(Resource)]
pub struct TourSteps(pub Vec<&'static str>);
