//! A loop for the sound device, whose volume can change while it plays.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::base::platform::SAMPLE_RATE;

/// The most that the gain changes in a sample. A sudden change would click.
const FADE: f32 = 1.0 / SAMPLE_RATE as f32;

#[derive(Default)]
pub struct Music {
    compose: Option<fn() -> Vec<f32>>,
    gain: f32,
    /// The bits of the gain that a playing loop aims for.
    playing: Option<Arc<AtomicU32>>,
}

impl Music {
    pub fn set(&mut self, compose: fn() -> Vec<f32>, gain: f32) {
        (self.compose, self.gain) = (Some(compose), gain);
        self.playing.iter().for_each(|aim| aim.store(gain.to_bits(), Ordering::Relaxed));
        self.playing.take_if(|_| gain == 0.0);
    }

    pub fn is_on(&self) -> bool {
        self.gain > 0.0
    }

    /// Forgets a loop that has gone with its device.
    pub fn let_go(&mut self) {
        self.playing = None;
    }

    /// A new loop, if one is wanted and none is playing.
    pub fn start(&mut self) -> Option<Loop> {
        let compose = self.compose.filter(|_| self.is_on() && self.playing.is_none())?;
        let aim = self.playing.insert(Arc::new(self.gain.to_bits().into())).clone();
        Some(Loop { samples: compose(), next: 0, gain: 0.0, aim })
    }
}

/// It ends once it has faded to silence, and so costs nothing while the music is off.
pub struct Loop {
    samples: Vec<f32>,
    next: usize,
    gain: f32,
    aim: Arc<AtomicU32>,
}

impl Iterator for Loop {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let aim = f32::from_bits(self.aim.load(Ordering::Relaxed));
        self.gain = aim.clamp(self.gain - FADE, self.gain + FADE);
        self.next = (self.next + 1) % self.samples.len();
        (self.gain > 0.0).then(|| self.samples[self.next] * self.gain)
    }
}

impl Source for Loop {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        NonZero::new(SAMPLE_RATE).expect("the rate is not zero")
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
