//! A variant as its file gives it, before anything is checked.

use serde::{Deserialize, Serialize};

use crate::options::BOARD;
use crate::{Form, OptionSpec, Values};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Variant", deny_unknown_fields)]
pub(super) struct Definition {
    pub format: u32,
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, skip_serializing_if = "Surface::is_flat")]
    pub board: Surface,
    /// Names, any number to a string.
    pub points: Vec<String>,
    /// Each string is a path, on which every point is joined to the next.
    pub lines: Vec<String>,
    pub patterns: Vec<Patterns>,
    /// The first side's, and the second's.
    pub stones: (u8, u8),
    pub loses_with: u8,
    #[serde(default)]
    pub flies_with: Option<u8>,
    #[serde(default)]
    pub protection: bool,
    /// The opener's removals, and the other side's.
    #[serde(default = "one_each")]
    pub opening: (u8, u8),
    #[serde(default)]
    pub blocked: Blocked,
    #[serde(default)]
    pub options: Vec<Choice>,
}

impl Definition {
    /// An option, with the default that this variant gives it.
    pub fn spec(&self, choice: Choice) -> OptionSpec {
        match choice {
            Choice::CaptureWhilePlacing => {
                OptionSpec::new("capture-while-placing", "false", Values::Flag)
            }
            Choice::TallTrapezoids => OptionSpec::new("tall-trapezoids", "true", Values::Flag),
            Choice::Board if self.board.is_flat() => BOARD,
            Choice::Board => OptionSpec { default: "torus", ..BOARD },
            Choice::OpenerRemoves => {
                let default = if self.opening.0 == 2 { "2" } else { "1" };
                OptionSpec::new("opener-removes", default, Values::Words(&["1", "2"]))
            }
        }
    }
}

fn one_each() -> (u8, u8) {
    (1, 1)
}

/// Patterns of one form, which each capture the same number of stones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Patterns {
    pub form: Form,
    pub captures: u8,
    /// Each string is one pattern's points, in order round it.
    pub at: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Surface {
    #[default]
    Flat,
    Torus,
}

impl Surface {
    pub fn is_flat(&self) -> bool {
        *self == Self::Flat
    }
}

/// What a side does when it cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Blocked {
    #[default]
    Passes,
    Draws,
}

/// An option that a variant offers its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Choice {
    CaptureWhilePlacing,
    TallTrapezoids,
    Board,
    OpenerRemoves,
}
