//! The computer's twelve opponents, who are the animals of the Chinese zodiac.

use std::str::FromStr;

use fangyuan_rules::{Error, Text, err, text};
use serde::{Deserialize, Serialize};

/// An opponent with a character of its own. They are in order of strength, in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Opponent {
    Rabbit,
    Rooster,
    Goat,
    Pig,
    Dog,
    Rat,
    Horse,
    Monkey,
    Ox,
    Snake,
    Tiger,
    Dragon,
}

impl Opponent {
    /// Every opponent, the weakest first.
    pub const ALL: [Self; 12] = {
        use Opponent::*;
        [Rabbit, Rooster, Goat, Pig, Dog, Rat, Horse, Monkey, Ox, Snake, Tiger, Dragon]
    };

    /// Its place on the ladder, from 0.
    pub fn rung(self) -> usize {
        self as usize
    }

    /// Its name on the command line and in PGN.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its name for players.
    pub fn name(self) -> Text {
        text!("opponent-name", id = self.id())
    }

    /// Its Elo rating within a game. A step of 140 is a score of 69%, to which the ladder is tuned.
    pub fn rating(self) -> u16 {
        400 + 140 * self as u16
    }
}

/// Reads an [id](Opponent::id), in any case.
impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(text));
        found.ok_or_else(|| err!("not-a-player", text = text))
    }
}
