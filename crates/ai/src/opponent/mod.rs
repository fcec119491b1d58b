//! The twelve opponents, which err as people do.
//!
//! A level adds a large random bonus to each action, and so mixes strong moves with senseless gifts.
//! An opponent's bonuses are worth less than a pawn or a point. It is weak because it overlooks some
//! actions, its own and the other side's, and because it judges a position poorly.

mod sight;
mod skill;
mod style;

use fangyuan_rules::{Game, GameState};
use rand::prelude::*;

pub use sight::BlindSpot;
pub(crate) use sight::Sight;
pub(crate) use skill::{Skill, SkillTable, tables};
pub use style::Style;

use crate::action_list::ActionList;
use crate::eval::Evaluator;
use crate::root_filter::RootFilter;
use crate::search::RootMove;

/// The largest random bonus, so that games differ.
const NOISE: i32 = 12;
/// With this lead in material, style gives way to finishing the game.
const WINNING_LEAD: i32 = 500;
/// In a game with thousands of actions only the likeliest come to mind: this many, and one more for
/// so many nodes.
const CANDIDATES: usize = 40;
const NODES_PER_CANDIDATE: u64 = 8;

/// What an opponent likes to do, and what it overlooks most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// What it likes to do.
    pub style: Style,
    /// What it overlooks more than others of its strength would.
    pub blind_spot: Option<BlindSpot>,
}

impl Character {
    /// Every opponent's, the weakest first. Only a strong one hoards, since among the weak,
    /// taking more is simply playing better.
    pub const LADDER: [Self; 12] = {
        use {BlindSpot::*, Style::*};
        const fn of(style: Style, blind_spot: BlindSpot) -> Character {
            Character { style, blind_spot: Some(blind_spot) }
        }
        [
            of(Roam, Long),
            of(Attack, Backward),
            of(Huddle, Seam),
            of(Roam, Quiet),
            of(Chase, Long),
            of(Huddle, Backward),
            of(Roam, Backward),
            of(Attack, Quiet),
            of(Chase, Backward),
            of(Huddle, Long),
            of(Attack, Seam),
            Character { style: Hoard, blind_spot: None },
        ]
    };
}

/// An opponent in one position.
pub(crate) struct Mind {
    pub skill: Skill,
    pub sight: Sight,
    style: Option<Style>,
}

impl Mind {
    pub fn new<E: Evaluator>(
        character: Character,
        skill: u16,
        (game, state): (&Game, &GameState<E>),
        seed: u64,
    ) -> Self {
        let (mut skill, is_winning) = (Skill::at(skill), E::material(state) >= WINNING_LEAD);
        if is_winning {
            skill.judgement = 100;
        }
        let sight = Sight::new(&game.layout(), skill, character.blind_spot, seed);
        Self { skill, sight, style: (!is_winning).then_some(character.style) }
    }

    /// The actions that it thinks of, each with its bonus. There is always one, if any is allowed.
    pub fn candidates<E: Evaluator>(
        &self,
        state: &mut GameState<E>,
        filter: &RootFilter,
        rng: &mut impl Rng,
    ) -> Vec<RootMove> {
        let (mut roots, side) = (filter.roots(state, rng), state.side());
        let is_seen = |root: &RootMove| self.sight.sees(side, root.action, false);
        if !E::is_unsettled(state) && roots.iter().any(is_seen) {
            roots.retain(is_seen);
        }
        if E::BEAM.is_some() {
            roots.truncate(CANDIDATES + (self.skill.nodes / NODES_PER_CANDIDATE) as usize);
        }
        let (gain_bonus, layout) = (E::gain_bonus(state), filter.game.layout());
        let gains = ActionList::filled(|list| E::all_gains(state, list));
        let likings = self.style.map(|style| style.likings(state, &layout, &gains, &roots));
        for (index, root) in roots.iter_mut().enumerate() {
            let is_gain = gain_bonus > 0 && gains.actions().contains(&root.action);
            root.bias = rng.random_range(0..=NOISE)
                + gain_bonus * i32::from(is_gain)
                + likings.as_ref().map_or(0, |likings| self.skill.style * likings[index] / 100);
        }
        roots
    }
}
