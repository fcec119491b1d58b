//! How hard each level tries.

use crate::search::MAX_DEPTH;

pub(crate) const TOP: u8 = 8;

/// The depth, nodes and noise of each rung of a ladder of strength.
const LADDER: [(i32, u64, i32); 16] = [
    (1, 0, 620),
    (1, 0, 450),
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

/// The rungs on which a game's levels 2 and 7 stand. The levels between are evenly spaced.
#[derive(Clone, Copy)]
pub(crate) struct Rungs {
    lowest: usize,
    highest: usize,
    most_nodes: u64,
}

impl Rungs {
    pub fn new(lowest: usize, highest: usize) -> Self {
        Self { lowest, highest, most_nodes: u64::MAX }
    }

    /// For a game whose search gains so much from depth that the top rungs would be too strong.
    pub fn with_most_nodes(self, most_nodes: u64) -> Self {
        Self { most_nodes, ..self }
    }

    /// The depth, nodes and noise of a level from 2 to 7, which may stand between two rungs.
    fn of(self, level: u8) -> (i32, u64, i32) {
        let fifths = 5 * self.lowest + (self.highest - self.lowest) * usize::from(level - 2);
        let (below, above, part) = (LADDER[fifths / 5], LADDER[fifths.div_ceil(5)], fifths % 5);
        (
            if part < 3 { below.0 } else { above.0 },
            self.most_nodes.min(below.1 + (above.1 - below.1) * part as u64 / 5),
            below.2 + (above.2 - below.2) * part as i32 / 5,
        )
    }
}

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
    pub fn at(level: u8, rungs: Rungs) -> Self {
        let (depth, nodes, noise) = match level {
            ..=1 => (1, 0, rungs.of(2).2 + 140),
            TOP.. => (MAX_DEPTH, u64::MAX, 4),
            _ => rungs.of(level),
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
