//! What sort of game each one is. Other code asks this, and not which game it has.

use crate::geometric::Geometric;
use crate::shape::Shape;
use crate::{BySide, Colour, GameKind, Rules, chess};

/// What the screens and the lessons need to know of a game before it is set up. Its board is its
/// [`Layout`](crate::Layout).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameProfile {
    /// The name of the texts and pages that it shares with games like it.
    pub family: &'static str,
    /// What it is played with.
    pub pieces: PieceSet,
    /// What the sides are called.
    pub colours: BySide<Colour>,
    /// Whether a side can be a team.
    pub has_teams: bool,
    /// Whether a side that scores acts again.
    pub has_bonus_actions: bool,
    /// Whether its own board is a torus, rather than only an option.
    pub is_on_torus: bool,
    /// How a player's card shows the score, if there is one.
    pub score_panel: ScorePanel,
    /// The aids that a player can switch on, in the order of their switches.
    pub aids: &'static [AidKind],
}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    /// Stones that are all alike.
    Stones,
    /// The six chess pieces.
    Chess,
    /// Pieces numbered from 1 to 9.
    Numbers,
}

/// How a score is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScorePanel {
    /// A diamond for each point.
    Diamonds,
    /// A marker on a track, as on the printed board.
    Track,
}

/// Something that the board can show to help a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AidKind {
    /// One's own pieces that are attacked.
    Attacks,
    /// The pieces that shield the king.
    Shields,
    /// Finished and nearly finished patterns, while the board is being filled.
    Placing,
    /// Where either side could score or capture.
    Scoring,
    /// The ring turns to each move, if the board is a torus.
    Follow,
    /// The mirror lines of symmetric shapes.
    Mirrors,
    /// Each stone's empty neighbours.
    Liberties,
    /// The shapes that no push can spoil.
    SecureShapes,
    /// Numbers as dots.
    Dots,
}

impl GameKind {
    /// What sort of game it is.
    pub fn profile(&self) -> GameProfile {
        use AidKind::*;

        let of = |family, pieces, aids| GameProfile {
            family,
            pieces,
            colours: match pieces {
                PieceSet::Stones => Shape::COLOURS,
                PieceSet::Chess => chess::COLOURS,
                PieceSet::Numbers => Geometric::COLOURS,
            },
            has_teams: false,
            has_bonus_actions: false,
            is_on_torus: false,
            score_panel: ScorePanel::Diamonds,
            aids,
        };
        match self {
            Self::Torus => GameProfile {
                is_on_torus: true,
                ..of("torus", PieceSet::Chess, &[Attacks, Shields, Follow])
            },
            Self::Shape => GameProfile {
                has_bonus_actions: true,
                ..of(
                    "shape",
                    PieceSet::Stones,
                    &[Scoring, Follow, Mirrors, Liberties, SecureShapes],
                )
            },
            Self::Geometric => GameProfile {
                score_panel: ScorePanel::Track,
                ..of("geometric", PieceSet::Numbers, &[Scoring, Dots])
            },
            Self::Fangqi(_) => of("fangqi", PieceSet::Stones, &[Placing, Scoring, Follow]),
            Self::BattleGroup => {
                GameProfile { has_teams: true, ..of("battle-group", PieceSet::Chess, &[]) }
            }
        }
    }
}
