//! The bowls beside a board with lines. Each side has one for its stones in hand, and one for
//! those that it has captured.

use std::f32::consts::TAU;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_rules::{Grid, Side};

use super::state::BoardState;

/// The number of stones shown in a bowl when the supply is unlimited.
const PLENTY: u8 = 21;
/// In a dish whose radius is 1: a stone's size, the floor's height, and a layer's.
pub const STONE_SIZE: f32 = 0.6;
pub const FLOOR: f32 = 0.1;
const LAYER: f32 = 0.17;
const STONES_A_LAYER: u8 = 7;

/// A side's stones that are off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Supply {
    pub in_hand: u8,
    /// The enemy's stones that it has taken.
    pub captured: u8,
}

/// A bowl. Its centre is in sheet coordinates, so it stays put when the board is flipped.
#[derive(Clone, Copy)]
pub struct Dish {
    pub centre: Vec2,
    pub radius: f32,
    /// Whose stones are in it, and how many.
    pub side: Side,
    pub stones: u8,
    /// The most stones that it may have to hold.
    capacity: u8,
}

impl BoardState {
    pub fn bowl(&self, side: Side) -> Option<Dish> {
        let half = self.bounds().half_size();
        let radius = (0.19 * half.max_element()).max(1.25 * self.unit());
        let beside = (half.x + 1.2 * radius) * if side == Side::First { 1.0 } else { -1.0 };
        let centre = vec2(beside, (half.y - radius).max(1.1 * radius));
        let capacity = self.supplies.map_or(PLENTY, |_| self.layout.points.len().div_ceil(2) as u8);
        let stones = self.supplies.map_or(PLENTY, |supplies| supplies[side].in_hand);
        let has_bowls = !self.topology.wraps() && self.layout.grid != Grid::Squares;
        has_bowls.then_some(Dish { centre, radius, side, stones, capacity: capacity.max(stones) })
    }

    /// Where `side` keeps the stones that it has captured, in a game that has captures.
    pub fn spoils(&self, side: Side) -> Option<Dish> {
        let (bowl, stones) = (self.bowl(side)?, self.supplies?[side].captured);
        let centre = bowl.centre - vec2(0.0, 2.3 * bowl.radius);
        Some(Dish { centre, side: !side, stones, capacity: bowl.capacity.max(stones), ..bowl })
    }

    pub fn dishes(&self) -> impl Iterator<Item = Dish> {
        Side::BOTH.into_iter().flat_map(|side| [self.bowl(side), self.spoils(side)]).flatten()
    }

    /// The size of the board with its bowls.
    pub fn extent(&self) -> Vec2 {
        let size = self.bounds().size();
        self.bowl(Side::First).map_or(size, |bowl| size.with_x(2.0 * (bowl.centre.x + bowl.radius)))
    }
}

impl Dish {
    /// The height of the rim in a dish of radius 1, which is above the fullest heap.
    pub fn height(self) -> f32 {
        FLOOR + LAYER * f32::from(self.capacity.div_ceil(STONES_A_LAYER)) + 0.14
    }

    /// Each stone's position in a dish of radius 1, with y up.
    pub fn heap(self) -> impl Iterator<Item = Vec3> {
        (0..self.stones).map(|index| {
            let (layer, place) = (f32::from(index / STONES_A_LAYER), index % STONES_A_LAYER);
            let reach = if place == 0 { 0.04 * layer } else { 0.55 };
            let at = Vec2::from_angle(TAU * (f32::from(place) + 0.5 * layer) / 6.0 + 0.3) * reach;
            vec3(at.x, FLOOR + LAYER * layer, at.y)
        })
    }
}
