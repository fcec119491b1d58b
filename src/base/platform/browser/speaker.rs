//! Sound, through Web Audio.

use bevy::prelude::*;

use super::page;
use crate::base::platform::SAMPLE_RATE;

#[derive(Resource, Default)]
pub struct Speaker {
    pub sounds_played: usize,
    /// What makes the music, and its gain.
    music: Option<(fn() -> Vec<f32>, f32)>,
    has_music_begun: bool,
}

impl Speaker {
    /// Plays mono samples, over whatever else is sounding.
    pub fn play(&mut self, samples: Vec<f32>) {
        self.sounds_played += 1;
        page::play_sound(&samples, SAMPLE_RATE);
        if let Some((compose, gain)) = self.music.filter(|music| music.1 > 0.0)
            && !std::mem::replace(&mut self.has_music_begun, true)
        {
            page::loop_music(&compose(), SAMPLE_RATE);
            page::set_music_gain(gain);
        }
    }

    /// Loops what `compose` makes at this gain. A page may not sound before it is used, so the
    /// music begins with the first other sound.
    pub fn set_music(&mut self, compose: fn() -> Vec<f32>, gain: f32) {
        self.music = Some((compose, gain));
        page::set_music_gain(gain);
    }
}
