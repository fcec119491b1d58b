//! How hard each level tries.

use crate::search::MAX_DEPTH;

pub(crate) const TOP: u8 = 8;

/// The depth, nodes and noise of each half level, from ½ to 7.
const HALF_LEVELS: [(i32, u64, i32); 14] = [
    (1, 0, 330),
    (1, 0, 240),
    (1, 0, 165),
    (1, 0, 110),
    (2, 700, 100),
    (2, 1_500, 70),
    (3, 2_500, 55),
    (3, 4_000, 40),
    (4, 7_000, 32),
    (5, 12_000, 25),
    (6, 23_000, 17),
    (8, 45_000, 12),
    (12, 95_000, 8),
    (MAX_DEPTH, 200_000, 6),
];

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The most actions to look ahead, before captures and scores are played out.
    pub depth: i32,
    /// The positions to visit, counted in chess positions.
    pub nodes: u64,
    /// How far each action's score may be misjudged.
    pub noise: i32,
    /// Whether it asks what the opponent can do in reply.
    pub sees_replies: bool,
    /// How often in a hundred it overlooks its own gains and wins.
    pub oversights: u32,
    /// Whether it looks for wins by a run of threats.
    pub proves_wins: bool,
    pub resigns: bool,
}

impl Effort {
    /// `handicap` is the game's, in half levels.
    pub fn at(level: u8, handicap: usize) -> Self {
        let (depth, nodes, noise) = match level {
            ..=1 => (1, 0, 250 + 40 * handicap as i32),
            TOP.. => (MAX_DEPTH, u64::MAX, 4),
            _ => HALF_LEVELS[(2 * usize::from(level) - 1).saturating_sub(handicap)],
        };
        Self {
            depth,
            nodes,
            noise,
            sees_replies: level > 1,
            oversights: if level > 1 { 0 } else { 38 },
            proves_wins: level == TOP,
            resigns: level >= 6,
        }
    }
}
