//! One number for an opponent's strength, and what each opponent has of it in each game.

/// The skill of each opponent, the weakest first.
pub(crate) type SkillTable = [u16; 12];

/// The `ladder` example prints these, so that each opponent scores about 70% against the last.
pub(crate) mod tables {
    use super::SkillTable;

    pub const TORUS: SkillTable =
        [250, 333, 413, 439, 572, 693, 791, 830, 973, 1_009, 1_175, 1_213];
    pub const CHESS: SkillTable = [250, 293, 338, 391, 459, 524, 584, 677, 766, 843, 934, 967];
    pub const SHAPE: SkillTable =
        [380, 43, 187, 645, 619, 792, 1_065, 1_001, 1_241, 1_318, 1_345, 1_600];
    pub const GEOMETRIC: SkillTable =
        [200, 267, 313, 363, 429, 448, 525, 548, 724, 800, 920, 1_055];
    pub const SEVEN_SQUARE: SkillTable =
        [220, 104, 181, 321, 253, 284, 420, 372, 410, 465, 552, 620];
    pub const XINJIANG: SkillTable = [220, 110, 200, 360, 258, 355, 505, 420, 460, 560, 675, 730];
    /// Good play always draws these games, so their steps are merely even.
    pub const SMALL_FANGQI: SkillTable =
        [250, 370, 460, 550, 640, 730, 820, 910, 1_000, 1_090, 1_180, 1_270];
}

/// The skill between two rows of [`ANCHORS`].
const STEP: u16 = 200;
/// Lapses, judgement, style and nodes, from a skill of 0 upwards.
const ANCHORS: [[i32; 4]; 9] = [
    [24_000, 0, 20, 0],
    [7_000, 2, 20, 0],
    [1_800, 8, 22, 0],
    [650, 22, 26, 0],
    [240, 45, 28, 150],
    [80, 75, 26, 500],
    [25, 100, 22, 1_500],
    [8, 100, 16, 5_000],
    [0, 100, 12, 20_000],
];

#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// The hazard, in thousandths, for each thing that makes an action hard to see.
    pub lapses: u64,
    /// The percentage that it sees of a position's value beyond the material.
    pub judgement: i32,
    /// The largest bonus for an action in its style.
    pub style: i32,
    /// The node limit, in chess nodes. Depth 1 is always searched.
    pub nodes: u64,
}

impl Skill {
    /// Interpolates between the anchors, in integers, so that every machine plays alike.
    pub fn at(skill: u16) -> Self {
        let row = usize::from(skill / STEP).min(ANCHORS.len() - 2);
        let past = (i32::from(skill) - row as i32 * i32::from(STEP)).min(STEP.into());
        let [lapses, judgement, style, nodes] = std::array::from_fn(|column| {
            let (low, high) = (ANCHORS[row][column], ANCHORS[row + 1][column]);
            low + (high - low) * past / i32::from(STEP)
        });
        Self { lapses: lapses as u64, judgement, style, nodes: nodes as u64 }
    }
}
