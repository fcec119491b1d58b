//! The sets in which a game can be played.

use serde::{Deserialize, Serialize};

use crate::{BoardColours, Rgb};

/// What the board, the pieces and the table are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BoardSet {
    /// A wooden board, with shell and slate.
    #[default]
    Wood,
    /// A glazed board, on a lacquered table.
    Porcelain,
    /// Pebbles, on lines scratched in the earth.
    Village,
}

impl BoardSet {
    /// Every set.
    pub const ALL: [Self; 3] = [Self::Wood, Self::Porcelain, Self::Village];
}

impl BoardColours {
    /// A theme's own colours are the wooden set's. The markers are the same in every set.
    pub fn of_set(self, set: BoardSet) -> Self {
        let [maple, kaya, walnut, print, shell, slate, table] = match set {
            BoardSet::Wood => return self,
            BoardSet::Porcelain => {
                [0xD9DED6, 0xB4CBC1, 0x6F8C80, 0x1B3266, 0xFFFBF2, 0x1C1A1E, 0x5E2A25]
            }
            BoardSet::Village => {
                [0xC4A57C, 0xB5946A, 0x8A6847, 0x46301C, 0xE9E4D8, 0x383B3F, 0xAD8C62]
            }
        }
        .map(Rgb);
        Self { maple, kaya, walnut, print, shell, slate, table, ..self }
    }
}
