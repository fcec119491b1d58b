//! Who sits where. This is what outlasts a crash.

use std::collections::BTreeMap;

use fangyuan_rules::{BySide, Seat, Side};
use serde::{Deserialize, Serialize};

/// The most phones that have a place, or are choosing one.
pub const MAX_GUESTS: usize = 256;
/// The most characters in a name.
pub const MAX_NAME: usize = 16;

/// The secret by which a phone is known.
pub type Token = String;

/// Where a guest plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// A seat at the board with this index.
    Seat(usize, Seat),
    /// Among those who vote for a side.
    Crowd(Side),
}

/// Someone with a phone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    /// Empty until they have given one. A voter needs none.
    pub name: String,
    /// In the order of arrival, from 1.
    pub number: u32,
    /// Where they play.
    pub place: Option<Place>,
}

/// The guests, and the host's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seating {
    /// By their tokens.
    pub guests: BTreeMap<Token, Guest>,
    /// The sides that a crowd plays.
    pub crowds: BySide<bool>,
    /// The seats that are played at the host's screen.
    pub kept: Vec<Seat>,
    /// Whether nobody more may take a place.
    pub is_locked: bool,
    /// Whether everyone goes by a number, in place of the name that they gave.
    pub hides_names: bool,
    /// How long a crowd has after its first vote.
    pub seconds: u8,
}

impl Default for Seating {
    fn default() -> Self {
        let (guests, crowds, kept) = Default::default();
        Self { guests, crowds, kept, is_locked: false, hides_names: false, seconds: 20 }
    }
}

impl Place {
    /// The board's index. A crowd is at the first.
    pub fn board(self) -> usize {
        if let Self::Seat(board, _) = self { board } else { 0 }
    }

    /// The side that is played from it.
    pub fn side(self) -> Side {
        match self {
            Self::Seat(_, seat) => seat.side,
            Self::Crowd(side) => side,
        }
    }

    pub(crate) fn id(self) -> String {
        match self {
            Self::Seat(board, Seat { side, post }) => format!("{board} {side:?} {post}"),
            Self::Crowd(side) => format!("crowd {side:?}"),
        }
    }
}

impl Seating {
    /// Whoever has a seat.
    pub fn holder(&self, place: Place) -> Option<(&Token, &Guest)> {
        self.guests.iter().find(|(_, guest)| guest.place == Some(place))
    }

    /// A crowd always has room.
    pub(crate) fn is_free(&self, place: Place) -> bool {
        matches!(place, Place::Crowd(_)) || self.holder(place).is_none()
    }

    /// Gives a guest a place, or none. Whoever had that seat gets the guest's old one.
    pub fn move_guest(&mut self, token: &str, place: Option<Place>) {
        let Some(old) = self.guests.get(token).map(|guest| guest.place) else { return };
        for (other, guest) in &mut self.guests {
            if other == token {
                guest.place = place;
            } else if guest.place == place && matches!(place, Some(Place::Seat(..))) {
                guest.place = old;
            }
        }
    }
}

/// A name on one line, cut to length, and without the characters that turn the text around it.
pub(crate) fn tidy(name: &str) -> String {
    let is_hidden = |it: char| matches!(it, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let words = name.split(|it: char| it.is_whitespace() || it.is_control() || is_hidden(it));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    name.chars().take(MAX_NAME).collect::<String>().trim_end().to_owned()
}
