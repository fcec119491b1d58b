//! Sound, through Web Audio.

use bevy::prelude::*;

use super::page;
use crate::base::platform::SAMPLE_RATE;

#[derive(Resource, Default)]
pub struct Speaker {
    pub sounds_played: usize,
}

impl Speaker {
    /// Plays mono samples, over whatever else is sounding.
    pub fn play(&mut self, samples: Vec<f32>) {
        self.sounds_played += 1;
        page::play_sound(&samples, SAMPLE_RATE);
    }
}
