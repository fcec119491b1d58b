//! Who plays a side.

use std::ops::RangeInclusive;
use std::str::FromStr;

use fangyuan_rules::{Error, Text, err, text};
use serde::{Deserialize, Serialize};

use crate::Opponent;

/// A person, the computer or an outside engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// Somebody at this machine.
    #[default]
    Person,
    /// The computer, at this level.
    Computer(Level),
    /// The computer, as this opponent.
    Opponent(Opponent),
    /// An outside engine. Only the settings say which program that is, so that no game's file can
    /// make one run.
    Engine,
}

impl Player {
    /// Whether it is the built-in computer, at a level or as an opponent.
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_) | Self::Opponent(_))
    }

    /// The Chinese character that stands for the computer.
    pub fn emblem(self) -> Option<char> {
        const LEVELS: [char; 8] = ['种', '芽', '苇', '柳', '竹', '松', '柏', '山'];
        const OPPONENTS: [char; 12] =
            ['兔', '鸡', '羊', '猪', '狗', '鼠', '马', '猴', '牛', '蛇', '虎', '龙'];
        match self {
            Self::Computer(level) => Some(LEVELS[usize::from(level.0 - 1)]),
            Self::Opponent(opponent) => Some(OPPONENTS[opponent.rung()]),
            Self::Person | Self::Engine => None,
        }
    }

    /// The computer's name.
    pub fn name(self) -> Option<Text> {
        match self {
            Self::Computer(level) => Some(level.name()),
            Self::Opponent(opponent) => Some(opponent.name()),
            Self::Person | Self::Engine => None,
        }
    }
}

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

impl Level {
    const RANGE: RangeInclusive<u8> = 1..=8;

    /// The level that plays as well as it can.
    pub const TOP: Self = Self(8);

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

/// Reads `human`, `engine`, a level or an opponent.
impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse::<u8>().map(Level::try_from) {
            Ok(Ok(level)) => Ok(Self::Computer(level)),
            _ if text == "human" => Ok(Self::Person),
            _ if text == "engine" => Ok(Self::Engine),
            _ => text.parse().map(Self::Opponent),
        }
    }
}
