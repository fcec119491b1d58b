//! Which actions an opponent notices while it makes one decision.

use fangyuan_rules::{Action, Game, Layout, Side, Task, Text, text};

use super::Skill;

/// A move of this many steps is long.
const LONG: u8 = 3;
/// Hazards are in thousandths: at 1,000, an action is overlooked half of the time.
const EVEN: u64 = 1_000;
/// The hazard that a blind spot adds, however skilled the opponent.
const BLIND_SPOT: u64 = 40;

/// A kind of action that is easy to overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    /// A move of three steps or more.
    Long,
    /// A move towards the mover's own end of the board, or a push.
    Backward,
    /// A move whose shortest way crosses a seam of the torus.
    Seam,
    /// A threat that neither captures nor scores.
    Quiet,
}

impl BlindSpot {
    const ALL: [Self; 4] = [Self::Long, Self::Backward, Self::Seam, Self::Quiet];

    /// What to tell a player of it, unless the game has no such actions to speak of.
    pub fn text(self, game: &Game) -> Option<Text> {
        let (is_stepwise, has_pushes) = (game.fangqi().is_some(), game.task() == Task::Act);
        match self {
            Self::Long if has_pushes => Some(text!("blind-jump")),
            Self::Long if !is_stepwise => Some(text!("blind-long")),
            Self::Backward if has_pushes => Some(text!("blind-push")),
            Self::Backward if !is_stepwise => Some(text!("blind-backward")),
            Self::Seam if game.layout().glued => Some(text!("blind-seam")),
            Self::Quiet => Some(text!("blind-quiet")),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Sight {
    seed: u64,
    /// The files and ranks of a glued board.
    period: Option<[u8; 2]>,
    lapses: u64,
    judgement: i32,
    blind_spot: Option<BlindSpot>,
}

impl Sight {
    pub fn new(layout: &Layout, skill: Skill, blind_spot: Option<BlindSpot>, seed: u64) -> Self {
        let period = layout.glued.then_some([layout.files, layout.ranks]);
        Self { seed, period, lapses: skill.lapses, judgement: skill.judgement, blind_spot }
    }

    /// Whether it notices that `side` could take `action`. The luck goes with the point that the
    /// action lands on, since many actions that score on one point are one idea.
    pub fn sees(&self, side: Side, action: Action, is_quiet: bool) -> bool {
        let Some(at) = action.landing() else { return true };
        let applies = |kind: &BlindSpot| self.is_of_kind(*kind, side, action, is_quiet);
        let hazard_of = |kind| match self.blind_spot == Some(kind) {
            true => 4 * self.lapses + BLIND_SPOT,
            false => self.lapses,
        };
        let hazard = self.lapses / 2
            + BlindSpot::ALL.into_iter().filter(applies).map(hazard_of).sum::<u64>();
        let idea = (side as u64) << 16 | u64::from(at.file()) << 8 | u64::from(at.rank());
        mix(self.seed ^ mix(idea)) % (EVEN + hazard) < EVEN
    }

    /// A static evaluation as it judges it: the material, and only a part of the rest.
    pub fn judge(&self, score: i32, material: i32) -> i32 {
        material + (score - material) * self.judgement / 100
    }

    fn is_of_kind(&self, kind: BlindSpot, side: Side, action: Action, is_quiet: bool) -> bool {
        let (Action::Move(from, to) | Action::Chess(from, to, _)) = action else {
            let is_push = matches!(action, Action::Push(..));
            return kind == BlindSpot::Quiet && is_quiet || kind == BlindSpot::Backward && is_push;
        };
        let direct = [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())];
        let shortest = self.period.map_or(direct, |period| {
            std::array::from_fn(|axis| direct[axis].min(period[axis] - direct[axis]))
        });
        match kind {
            BlindSpot::Long => shortest[0].max(shortest[1]) >= LONG,
            BlindSpot::Backward if side == Side::First => to.rank() < from.rank(),
            BlindSpot::Backward => to.rank() > from.rank(),
            BlindSpot::Seam => shortest != direct,
            BlindSpot::Quiet => is_quiet,
        }
    }
}

/// SplitMix64's finaliser.
fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
