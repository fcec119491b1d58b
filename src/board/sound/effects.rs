//! The sound of each thing that happens.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::Sound;
use super::track::{Track, loudness, note};
use crate::board::model::stage::Mood;

/// The loudness of every sound but a slide, which is half as loud.
const LOUDNESS: f32 = 0.08;
const HIGHEST_DEGREE: u8 = 12;

/// What strikes what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timbre {
    /// A felted chess piece on wood.
    Wood,
    /// A stone on wood.
    Stone,
    Glaze,
    /// A pebble on earth.
    Earth,
}

impl Timbre {
    /// The pitch, the decay and the level of each way in which the board and the piece ring.
    fn modes(self) -> [(f32, f32, f32); 4] {
        match self {
            Self::Wood => [
                (145.0, 0.04, 0.5),
                (265.0, 0.03, 0.45),
                (470.0, 0.018, 0.35),
                (1150.0, 0.008, 0.2),
            ],
            Self::Stone => [
                (180.0, 0.04, 0.4),
                (410.0, 0.025, 0.35),
                (980.0, 0.013, 0.35),
                (2600.0, 0.006, 0.3),
            ],
            Self::Glaze => [
                (240.0, 0.025, 0.4),
                (1380.0, 0.045, 0.16),
                (2590.0, 0.03, 0.13),
                (4150.0, 0.015, 0.1),
            ],
            Self::Earth => [
                (115.0, 0.03, 0.5),
                (205.0, 0.02, 0.4),
                (390.0, 0.012, 0.25),
                (1900.0, 0.003, 0.15),
            ],
        }
    }

    /// No two blows fall alike, so the modes' pitches and levels are drawn anew.
    fn knock(self, track: &mut Track, start: f32, pitch: f32, rng: &mut impl Rng) {
        let pitch = pitch * rng.random_range(0.92..1.08);
        let grit = if self == Self::Earth { 0.07 } else { 0.006 };
        track.noise(start, grit, 0.5, 0.14, rng);
        for (mode, decay, level) in self.modes() {
            let mode = mode * pitch * rng.random_range(0.97..1.03);
            track.tone(start, mode, [0.001, decay], level * rng.random_range(0.7..1.2));
        }
    }
}

/// One take of a sound.
pub fn samples(sound: Sound, timbre: Timbre, take: u64) -> Vec<f32> {
    let (mut track, rng) = (Track::default(), &mut Xoshiro256PlusPlus::seed_from_u64(take));
    let mut tune = |degrees: &[i8], beat: f32, decay: f32| {
        for (index, &degree) in (0_u8..).zip(degrees) {
            track.pluck(beat * f32::from(index), note(degree), decay, 1.0);
        }
    };
    match sound {
        Sound::Point(nth) => tune(&[nth.min(HIGHEST_DEGREE) as i8], 0.0, 0.22),
        Sound::Bonus => tune(&[5, 8, 10], 0.07, 0.14),
        Sound::Check => tune(&[4, -1], 0.12, 0.2),
        Sound::End(Mood::Win) => tune(&[-5, 0, 2, 3, 5, 7, 8, 10], 0.11, 0.5),
        Sound::End(Mood::Draw) => tune(&[-2, 1, -2], 0.3, 0.4),
        Sound::End(Mood::Loss) => tune(&[-1, -3, -4, -6], 0.34, 0.55),
        Sound::LowTime => track.tone(0.0, 1320.0, [0.002, 0.025], 1.0),
        Sound::Place => timbre.knock(&mut track, 0.0, 1.0, rng),
        Sound::Capture => {
            timbre.knock(&mut track, 0.0, 1.7, rng);
            timbre.knock(&mut track, 0.07, 1.1, rng);
        }
        Sound::Slide => {
            let brightness = if timbre == Timbre::Earth { 0.16 } else { 0.06 };
            track.noise(0.0, rng.random_range(0.18..0.26), brightness, 1.0, rng);
        }
    }
    let track = track.with_echoes();
    let gain = LOUDNESS / loudness(&track.0);
    track.scaled(if sound == Sound::Slide { gain / 2.0 } else { gain })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_heard_and_neither_clips_nor_clicks() {
        use Sound::*;
        let endings = [Mood::Win, Mood::Draw, Mood::Loss].map(End);
        let others = [Place, Slide, Capture, Point(0), Point(u8::MAX), Bonus, Check, LowTime];
        for sound in others.into_iter().chain(endings) {
            for (take, timbre) in
                (0..).zip([Timbre::Wood, Timbre::Stone, Timbre::Glaze, Timbre::Earth])
            {
                let samples = samples(sound, timbre, take);
                let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
                assert!((0.05..0.6).contains(&peak), "{sound:?} peaks at {peak}");
                assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01);
            }
        }
    }

    #[test]
    fn no_two_takes_of_a_move_are_alike() {
        let [one, other] = [0, 1].map(|take| samples(Sound::Place, Timbre::Stone, take));
        let difference: Vec<_> = one.iter().zip(&other).map(|(a, b)| a - b).collect();
        assert!(loudness(&difference) > LOUDNESS / 2.0);
    }

    #[test]
    fn scoring_rises_with_the_points() {
        let crossings = |nth| {
            let samples = samples(Sound::Point(nth), Timbre::Stone, 0);
            samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!((0..8).map(crossings).is_sorted_by(|lower, higher| lower < higher));
    }
}
