//! How hard each level tries.

pub(crate) const TOP: u8 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The most actions to look ahead, before captures and scores are played out.
    pub depth: i32,
    /// The positions to visit, counted in chess positions.
    pub nodes: u64,
    /// How far each action's worth may be misjudged.
    pub noise: i32,
    /// Whether it asks what the opponent can do in reply.
    pub sees_replies: bool,
    pub resigns: bool,
}

impl Effort {
    pub fn at(level: u8) -> Self {
        let (depth, nodes, noise) = match level {
            ..=1 => (1, 0, 90),
            2 => (1, 0, 110),
            3 => (2, 1_500, 70),
            4 => (3, 4_000, 40),
            5 => (5, 12_000, 25),
            6 => (8, 45_000, 12),
            7 => (60, 200_000, 6),
            TOP.. => (60, u64::MAX, 4),
        };
        Self { depth, nodes, noise, sees_replies: level > 1, resigns: level >= 6 }
    }
}
