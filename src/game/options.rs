//! The rules' options that the client treats in a way of its own. It lists the rest as they come.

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
    /// Those that a given position decides for itself.
    pub const OF_THE_START: [Self; 3] = [Self::Size, Self::HeadStart, Self::Knights];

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
