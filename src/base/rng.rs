//! The client's random number generator.

use bevy::prelude::*;
use rand::rngs::SmallRng;

/// Seeds the computer's choices and the drawing of lots. Tests set it, and otherwise games vary.
#[derive(Resource)]
pub struct GameRng(pub SmallRng);

impl Default for GameRng {
    fn default() -> Self {
        Self(rand::make_rng())
    }
}
