//! A sound in the making, from decaying tones and filtered noise.

use std::f32::consts::{PI, TAU};

use bevy::math::Vec2;
use rand::prelude::*;

use crate::base::platform::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
/// Semitones above the keynote. A pentatonic scale is in tune with itself in any order.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// The delay and the level of each of a small room's echoes.
const ECHOES: [(f32, f32); 5] =
    [(0.013, 0.2), (0.023, -0.15), (0.037, 0.11), (0.059, -0.07), (0.089, 0.04)];
/// The seconds over which the ear judges loudness.
const EAR_SECONDS: f32 = 0.1;

/// The pitch of a degree of the scale, counted from the G above middle C.
pub fn note(degree: i8) -> f32 {
    let semitones = SCALE[degree.rem_euclid(5) as usize];
    392.0 * (f32::from(degree.div_euclid(5)) + f32::from(semitones) / 12.0).exp2()
}

/// The root mean square of some samples.
pub fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The level of a sound's loudest moment.
pub fn loudness(samples: &[f32]) -> f32 {
    let span = (EAR_SECONDS * RATE) as usize;
    samples.windows(span).step_by(span / 20).map(level).fold(0.0, f32::max)
}

/// Samples in one channel.
#[derive(Default)]
pub struct Track(pub Vec<f32>);

impl Track {
    fn mix(&mut self, start: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) {
        let [first, count] = [start, seconds].map(|seconds| (seconds * RATE) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            *sample += wave(index as f32 / RATE);
        }
    }

    /// A sine that rises for `attack` seconds, so that it does not click, and then decays.
    pub fn tone(&mut self, start: f32, pitch: f32, [attack, decay]: [f32; 2], level: f32) {
        // A turning, shrinking vector gives each sample without a sine or an exponential.
        let step = Vec2::from_angle(TAU * pitch / RATE) * (-1.0 / (decay * RATE)).exp();
        let mut phase = Vec2::X * level;
        self.mix(start, 7.0 * decay, |t| {
            phase = phase.rotate(step);
            phase.y * (t / attack).min(1.0)
        });
    }

    /// Noise that swells and fades. A `brightness` of 1 is white.
    pub fn noise(
        &mut self,
        start: f32,
        seconds: f32,
        brightness: f32,
        level: f32,
        rng: &mut impl Rng,
    ) {
        let mut smoothed = 0.0;
        self.mix(start, seconds, |t| {
            smoothed += brightness * (rng.random_range(-1.0..1.0) - smoothed);
            level * smoothed * (PI * t / seconds).sin()
        });
    }

    /// A plucked string. Its higher partials die first.
    pub fn pluck(&mut self, start: f32, pitch: f32, decay: f32, level: f32) {
        for (partial, share) in [(1.0, 1.0), (2.002, 0.42), (3.006, 0.2), (4.015, 0.08)] {
            self.tone(start, pitch * partial, [0.004, decay / partial], level * share);
        }
    }

    /// The sound in a room.
    pub fn with_echoes(mut self) -> Self {
        let dry = self.0.clone();
        for (delay, level) in ECHOES {
            let mut samples = dry.iter();
            self.mix(delay, dry.len() as f32 / RATE + 0.02, |_| {
                level * samples.next().unwrap_or(&0.0)
            });
        }
        self
    }

    pub fn scaled(self, gain: f32) -> Vec<f32> {
        self.0.into_iter().map(|sample| sample * gain).collect()
    }
}
