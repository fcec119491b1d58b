//! Every sound, from decaying tones and filtered noise.

use std::f32::consts::TAU;

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Sound;
use crate::base::platform::SAMPLE_RATE;

/// Semitones above the keynote. A pentatonic scale is in tune with itself in any order.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
const HIGHEST_DEGREE: u8 = 12;

/// A sound, in one channel.
pub fn samples(sound: Sound) -> Vec<f32> {
    track(sound).0
}

fn note(degree: u8) -> f32 {
    let degree = degree.min(HIGHEST_DEGREE);
    392.0 * (f32::from(degree / 5) + f32::from(SCALE[usize::from(degree % 5)]) / 12.0).exp2()
}

fn track(sound: Sound) -> Track {
    let silence = Track::default();
    match sound {
        Sound::Place => silence.knock(0.0, 1.0),
        Sound::Slide => silence.noise(0.0, 0.22, 0.06, 0.5),
        Sound::Capture => silence.knock(0.0, 1.7).knock(0.07, 1.25),
        Sound::Point(nth) => silence.bell(0.0, note(nth)),
        Sound::Check => silence.bell(0.0, 466.0).bell(0.12, 330.0),
        Sound::LowTime => silence.tone(0.0, 1320.0, 0.025, 0.3),
        Sound::Win => (0..).zip([0, 2, 3, 5, 7]).fold(silence, |track, (beat, degree): (u8, _)| {
            track.bell(0.11 * f32::from(beat), note(degree))
        }),
        Sound::Draw => silence.bell(0.0, note(3)).bell(0.2, note(3)),
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn mix(mut self, start: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let [first, count] =
            [start, seconds].map(|seconds| (seconds * SAMPLE_RATE as f32) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            *sample += wave(index as f32 / SAMPLE_RATE as f32);
        }
        self
    }

    /// A decaying sine, with an attack of two milliseconds so that it does not click.
    fn tone(self, start: f32, pitch: f32, decay: f32, level: f32) -> Self {
        self.mix(start, 7.0 * decay, |t| {
            level * (TAU * pitch * t).sin() * (-t / decay).exp() * (t / 0.002).min(1.0)
        })
    }

    /// Noise that swells and fades. A `brightness` of 1 is white.
    fn noise(self, start: f32, seconds: f32, brightness: f32, level: f32) -> Self {
        let (mut rng, mut smoothed) = (Xoshiro256PlusPlus::seed_from_u64(0), 0.0);
        self.mix(start, seconds, |t| {
            smoothed += brightness * (rng.random_range(-1.0..1.0) - smoothed);
            level * smoothed * (TAU / 2.0 * t / seconds).sin()
        })
    }

    /// Stone on wood.
    fn knock(self, start: f32, pitch: f32) -> Self {
        let modes = [(210.0, 0.03, 0.3), (640.0, 0.016, 0.25), (1750.0, 0.007, 0.18)];
        let struck = self.noise(start, 0.006, 0.6, 0.2);
        modes.into_iter().fold(struck, |track, (mode, decay, level)| {
            track.tone(start, mode * pitch, decay, level)
        })
    }

    fn bell(self, start: f32, pitch: f32) -> Self {
        self.tone(start, pitch, 0.2, 0.26).tone(start, 2.0 * pitch, 0.1, 0.07).tone(
            start,
            3.01 * pitch,
            0.04,
            0.04,
        )
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn every_sound_is_heard_and_neither_clips_nor_clicks() {
        use Sound::*;
        for sound in [Place, Slide, Capture, Point(0), Point(u8::MAX), Check, LowTime, Win, Draw] {
            let samples = samples(sound);
            assert_eq!(samples.len(), track(sound).0.len());
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.05..0.95).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01);
        }
    }

    #[test]
    fn scoring_rises_with_the_points() {
        let crossings = |nth| {
            track(Sound::Point(nth)).0.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!((0..8).map(crossings).is_sorted_by(|lower, higher| lower < higher));
    }
}
