//! A game's metadata.

use fangyuan_rules::{BySide, Post, Side};
use serde::{Deserialize, Serialize};

use crate::Player;

/// Tells serde to leave a field out of a file while it has its default value.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A game's title, players' names and other metadata. Any of the texts may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    /// What the game is called in the library.
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    /// The day on which it began, as `2026-12-25`. Unknown digits are `?`.
    #[serde(skip_serializing_if = "is_default")]
    pub date: String,
    /// Each side's player or team.
    #[serde(skip_serializing_if = "is_default")]
    pub names: BySide<String>,
    /// Who is in each seat of a team. A seat that is not listed has its side's player.
    #[serde(rename = "sitters", skip_serializing_if = "is_default")]
    pub occupants: BySide<Vec<Occupant>>,
    /// The other tags of the PGN that it came from.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<(String, String)>,
    /// Whether it was begun to be analysed, rather than played.
    #[serde(skip_serializing_if = "is_default")]
    pub study: bool,
    /// Whether the masters note the moves that they intend.
    #[serde(skip_serializing_if = "is_default")]
    pub teaching: bool,
    /// Its place in the club's ledger.
    #[serde(skip_serializing_if = "is_default")]
    pub rated: Option<Rated>,
    /// What it was set as, if it is more than a game.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<Challenge>,
}

impl Details {
    /// What a side is called: by its name, or without one, by that of its only player.
    pub fn name(&self, side: Side) -> &str {
        match &self.occupants[side][..] {
            [only] if self.names[side].is_empty() => only.name.trim(),
            _ => &self.names[side],
        }
    }
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Occupant {
    /// The seat.
    pub post: Post,
    /// A person or the computer.
    pub player: Player,
    /// A person's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
}

impl Occupant {
    /// A player in a seat.
    pub fn new(post: Post, player: Player, name: impl Into<String>) -> Self {
        Self { post, player, name: name.into() }
    }
}

/// What makes a game count for the rankings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rated {
    /// The game's number in the ledger, which no other game has.
    pub key: u64,
    /// When it began, in seconds since 1970. Results are counted in this order.
    pub begun: u64,
    /// Whether the organiser has annulled it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub void: bool,
}

impl Rated {
    /// A game that counts.
    pub fn new(key: u64, begun: u64) -> Self {
        Self { key, begun, void: false }
    }
}

/// A game that has been set for the one person in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// Its name in the player's progress.
    pub id: String,
    /// What it asks.
    pub terms: Terms,
}

/// What a [`Challenge`] asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terms {
    /// To win by the game's own rules.
    Win,
    /// To be the first to gain a little, in a short game.
    Race,
    /// To last some turns without losing a stone.
    Hold,
}
