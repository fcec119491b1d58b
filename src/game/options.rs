//! The game options that the client refers to by name. All others get a generic row.

use fangyuan_rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOption {
    Size,
    HeadStart,
    Knights,
    Renormalized,
    DrawClaims,
    Hands,
    Format(Side),
    FirstMaster(Side),
}

impl GameOption {
    /// The options that shape the starting position, and so do not apply to a custom one.
    pub const START_OPTIONS: [Self; 3] = [Self::Size, Self::HeadStart, Self::Knights];

    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::HeadStart => "head-start",
            Self::Knights => "knights",
            Self::Renormalized => "renormalized",
            Self::DrawClaims => "draw-claims",
            Self::Hands => "hands",
            Self::Format(Side::First) => "white",
            Self::Format(Side::Second) => "black",
            Self::FirstMaster(Side::First) => "white-first-master",
            Self::FirstMaster(Side::Second) => "black-first-master",
        }
    }
}
