//! Each level's search limits and noise.

use crate::search::MAX_DEPTH;

pub(crate) const MAX_LEVEL: u8 = 8;

/// A game's levels 1 to 7: the depth, nodes and noise of each [`LevelParams`].
///
/// Players have records against these levels, so they must not grow stronger as the search does.
/// After a change, `scripts/measure-levels` shows whether they need retuning.
pub(crate) type LevelTable = [(i32, u64, i32); MAX_LEVEL as usize - 1];

pub(crate) const TORUS: LevelTable = [
    (1, 0, 400),
    (1, 0, 220),
    (2, 1_500, 130),
    (3, 3_000, 80),
    (4, 5_000, 36),
    (7, 12_000, 26),
    (MAX_DEPTH, 30_000, 6),
];
pub(crate) const CHESS: LevelTable = [
    (1, 0, 305),
    (1, 0, 150),
    (2, 1_500, 80),
    (4, 5_000, 64),
    (5, 6_000, 28),
    (7, 9_000, 22),
    (MAX_DEPTH, 24_000, 6),
];
/// Quiescence search alone plays this game well, so the low levels need a great deal of noise.
/// Level 1 needs less, since it has no quiescence search.
pub(crate) const SHAPE: LevelTable = [
    (1, 0, 760),
    (1, 0, 1_000),
    (1, 0, 620),
    (1, 0, 330),
    (1, 0, 190),
    (2, 2_500, 100),
    (3, 4_000, 40),
];
pub(crate) const GEOMETRIC: LevelTable = [
    (1, 0, 590),
    (1, 0, 470),
    (2, 700, 295),
    (2, 1_000, 190),
    (2, 1_500, 140),
    (3, 2_500, 70),
    (4, 7_000, 32),
];
pub(crate) const SEVEN_SQUARE: LevelTable = [
    (1, 0, 590),
    (1, 0, 450),
    (1, 0, 260),
    (1, 0, 90),
    (2, 1_500, 70),
    (4, 5_000, 45),
    (7, 25_000, 14),
];
pub(crate) const XINJIANG: LevelTable = [
    (1, 0, 590),
    (1, 0, 450),
    (1, 0, 260),
    (1, 0, 115),
    (2, 1_100, 110),
    (3, 3_000, 48),
    (5, 12_000, 25),
];
pub(crate) const SMALL_FANGQI: LevelTable = [
    (1, 0, 250),
    (1, 0, 110),
    (2, 1_500, 60),
    (4, 5_000, 70),
    (5, 12_000, 25),
    (7, 30_000, 14),
    (12, 80_000, 6),
];

#[derive(Clone, Copy)]
pub(crate) struct LevelParams {
    /// The depth limit in plies, before quiescence search.
    pub depth: i32,
    /// The node limit, in chess nodes.
    pub nodes: u64,
    /// The largest random bonus added to a root move's score.
    pub noise: i32,
    /// Whether it considers the opponent's replies.
    pub sees_replies: bool,
    /// The percentage of its own gains and wins that it overlooks.
    pub oversights: u32,
    /// Whether it looks for wins by a run of threats.
    pub proves_wins: bool,
    pub resigns: bool,
}

impl LevelParams {
    pub fn at(level: u8, levels: &LevelTable) -> Self {
        let (depth, nodes, noise) = if level < MAX_LEVEL {
            levels[usize::from(level - 1)]
        } else {
            (MAX_DEPTH, u64::MAX, 4)
        };
        Self {
            depth,
            nodes,
            noise,
            sees_replies: level > 1,
            oversights: if level > 1 { 0 } else { 38 },
            proves_wins: level == MAX_LEVEL,
            resigns: level >= 6,
        }
    }
}
