//! Who plays a side.

use std::ops::RangeInclusive;
use std::str::FromStr;

use fangyuan_rules::{Error, Text, err, text};
use serde::{Deserialize, Serialize};

/// A person, the computer or an outside engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// Somebody at this machine.
    #[default]
    Person,
    /// The computer, at this level.
    Computer(Level),
    /// An outside engine. Only the settings say which program that is, so that no game's file can
    /// make one run.
    Engine,
}

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

impl Level {
    const RANGE: RangeInclusive<u8> = 1..=8;

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::RANGE.map(Self)
    }

    /// The level's name.
    pub fn name(self) -> Text {
        text!("level-name", level = self.0)
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// A gentle opponent for a first game.
impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self, Error> {
        let level = Self::RANGE.contains(&number).then_some(Self(number));
        level.ok_or_else(|| err!("not-a-level", level = number))
    }
}

/// Reads `human`, `engine` or a level.
impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse::<u8>().map(Level::try_from) {
            Ok(Ok(level)) => Ok(Self::Computer(level)),
            _ if text == "human" => Ok(Self::Person),
            _ if text == "engine" => Ok(Self::Engine),
            _ => Err(err!("not-a-player", text = text)),
        }
    }
}
