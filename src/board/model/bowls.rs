//! The bowls beside a board with lines, which hold the stones in hand, and their lids, which hold
//! those captured.

use std::f32::consts::TAU;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_rules::{Grid, Side};

use super::state::BoardState;

/// The number of stones shown in a bowl when the supply is unlimited.
const PLENTY: u8 = 14;
/// A stone's size in a dish whose radius is 1.
pub const STONE_SIZE: f32 = 0.6;

/// A side's stones that are off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Supply {
    pub in_hand: u8,
    /// The enemy's stones that it has taken.
    pub captured: u8,
}

/// A bowl or a lid. Its centre is in sheet coordinates, so it stays put when the board is flipped.
#[derive(Clone, Copy)]
pub struct Dish {
    pub centre: Vec2,
    pub radius: f32,
    /// Whose stones are in it, and how many.
    pub side: Side,
    pub stones: u8,
    pub is_lid: bool,
}

impl BoardState {
    pub fn bowl(&self, side: Side) -> Option<Dish> {
        let half = self.bounds().half_size();
        let radius = 0.17 * half.max_element();
        let centre = vec2(
            (half.x + 1.25 * radius) * if side == Side::First { 1.0 } else { -1.0 },
            0.55 * half.y,
        );
        let stones = self.supplies.map_or(PLENTY, |supplies| supplies[side].in_hand);
        let has_bowls = !self.topology.wraps() && self.layout.grid != Grid::Squares;
        has_bowls.then_some(Dish { centre, radius, side, stones, is_lid: false })
    }

    /// Where `side` keeps the stones that it has captured, in a game that has captures.
    pub fn lid(&self, side: Side) -> Option<Dish> {
        let (bowl, stones) = (self.bowl(side)?, self.supplies?[side].captured);
        let centre = bowl.centre - vec2(0.0, 2.4 * bowl.radius);
        Some(Dish { centre, side: !side, stones, is_lid: true, ..bowl })
    }

    pub fn dishes(&self) -> impl Iterator<Item = Dish> {
        Side::BOTH.into_iter().flat_map(|side| [self.bowl(side), self.lid(side)]).flatten()
    }

    /// The size of the board with its bowls.
    pub fn extent(&self) -> Vec2 {
        let size = self.bounds().size();
        self.bowl(Side::First).map_or(size, |bowl| size.with_x(2.0 * (bowl.centre.x + bowl.radius)))
    }
}

impl Dish {
    /// Each stone's position in a dish of radius 1, with y up. They lie in layers of seven.
    pub fn heap(self) -> impl Iterator<Item = Vec3> {
        (0..self.stones).map(|index| {
            let (layer, place) = (f32::from(index / 7), index % 7);
            let reach = if place == 0 { 0.04 * layer } else { (0.55 - 0.06 * layer).max(0.3) };
            let at = Vec2::from_angle(TAU * (f32::from(place) + 0.5 * layer) / 6.0 + 0.3) * reach;
            vec3(at.x, 0.28 + 0.15 * layer, at.y)
        })
    }
}
