//! The music: a slow tune for a zither over a low drone, which loops without a join.

use super::track::{Track, level, note};
use crate::base::platform::SAMPLE_RATE;

const BEAT_SECONDS: f32 = 1.15;
const BEATS_A_PHRASE: f32 = 8.0;
const LEVEL: f32 = 0.06;

/// Each phrase has the degree of its drone, and its notes as a beat and a degree.
const PHRASES: [(i8, &[(f32, i8)]); 8] = [
    (-10, &[(0.0, -2), (1.0, 0), (1.5, 1), (2.0, 2), (4.0, 1), (5.0, 0), (6.0, -1)]),
    (-11, &[(0.0, -3), (1.5, -1), (2.0, 0), (3.0, -1), (4.0, -2), (6.5, -3)]),
    (-9, &[(0.0, -4), (1.0, -2), (2.0, -1), (2.5, 1), (3.0, 3), (5.0, 2), (6.0, 1)]),
    (-12, &[(0.0, 0), (1.0, -1), (2.0, -2), (4.5, -4), (5.0, -2)]),
    (-10, &[(0.0, 2), (0.5, 3), (1.0, 5), (3.0, 4), (4.0, 3), (5.5, 2), (6.0, 3)]),
    (-11, &[(0.0, 4), (2.0, 2), (3.0, 1), (3.5, 2), (4.0, -1), (6.0, 0)]),
    (-12, &[(0.0, 1), (1.0, 3), (2.0, 1), (3.5, 0), (4.0, -2), (6.0, -1)]),
    (-10, &[(0.0, -3), (1.0, -2), (2.0, 0), (5.0, -5), (6.5, -3)]),
];

pub fn samples() -> Vec<f32> {
    let mut track = Track::default();
    for (index, (drone, notes)) in (0_u8..).zip(PHRASES) {
        let time = |beat: f32| (f32::from(index) * BEATS_A_PHRASE + beat) * BEAT_SECONDS;
        for (beat, degree) in [(0.0, drone), (4.0, drone + 5)] {
            track.tone(time(beat), note(degree), [1.2, 2.4], 0.6);
        }
        for &(beat, degree) in notes {
            // Notes off the beat are lighter, and each has a far echo.
            let level = if beat.fract() == 0.0 { 0.5 } else { 0.35 };
            track.pluck(time(beat), note(degree), 0.8, level);
            track.tone(time(beat + 0.33), note(degree), [0.15, 0.9], 0.16 * level);
        }
    }
    // What still rings at the end is folded onto the beginning.
    let seconds = PHRASES.len() as f32 * BEATS_A_PHRASE * BEAT_SECONDS;
    let tail = track.0.split_off((seconds * SAMPLE_RATE as f32) as usize);
    track.0.iter_mut().zip(tail).for_each(|(sample, ringing)| *sample += ringing);
    let gain = LEVEL / level(&track.0);
    track.scaled(gain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_even_and_never_jumps_not_even_where_it_loops() {
        let samples = samples();
        let next = samples.iter().cycle().skip(1);
        assert!(samples.iter().zip(next).all(|(a, b)| a.abs() < 0.4 && (a - b).abs() < 0.05));
        let mut levels = samples.chunks_exact(samples.len() / PHRASES.len()).map(level);
        assert!(levels.all(|level| (0.8..1.25).contains(&(level / LEVEL))));
    }
}
