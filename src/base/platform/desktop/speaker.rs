//! The sound device. It is opened again when it has been lost, so that sound comes back with it.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::music::Music;
use crate::base::platform::SAMPLE_RATE;

/// On a busy machine, PulseAudio fails a few times as a stream starts. Only so many failures in a
/// row, with no healthy spell between them, mean that the device is lost.
const MOST_FAILURES: u32 = 100;
const RETRY_AFTER: Duration = Duration::from_millis(20);
const HEALTHY_AFTER: Duration = Duration::from_secs(1);
/// An open device mixes silence, so it is closed after this long without a sound.
const REST_AFTER: Duration = Duration::from_secs(60);

/// Plays sounds on a thread of its own. The default has no device, and only counts them.
#[derive(Resource, Default)]
pub struct Speaker {
    requests: Option<Sender<Request>>,
    pub sounds_played: usize,
}

enum Request {
    Play(Vec<f32>),
    Music(fn() -> Vec<f32>, f32),
    /// The stream has failed, and has to be closed.
    Close(cpal::Error),
}

impl Speaker {
    pub fn open() -> Self {
        let (sender, requests) = mpsc::channel();
        let errors = sender.clone();
        thread::spawn(move || serve(&requests, &errors));
        Self { requests: Some(sender), sounds_played: 0 }
    }

    /// Plays mono samples, over whatever else is sounding.
    pub fn play(&mut self, samples: Vec<f32>) {
        self.sounds_played += 1;
        if let Some(requests) = &self.requests {
            requests.send(Request::Play(samples)).ok();
        }
    }

    /// Loops what `compose` makes at this gain, or at 0 stops it.
    pub fn set_music(&mut self, compose: fn() -> Vec<f32>, gain: f32) {
        if let Some(requests) = &self.requests {
            requests.send(Request::Music(compose, gain)).ok();
        }
    }
}

fn serve(requests: &Receiver<Request>, errors: &Sender<Request>) {
    let rate = NonZero::new(SAMPLE_RATE).expect("the rate is not zero");
    let mut device = open_device(errors.clone());
    let mut music = Music::default();
    loop {
        let may_rest = device.is_some() && !music.is_on();
        let request = match requests.recv_timeout(if may_rest { REST_AFTER } else { Duration::MAX })
        {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) => {
                device = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        match request {
            Request::Play(samples) => {
                device = device.or_else(|| open_device(errors.clone()));
                if let Some(device) = &device {
                    device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
                }
            }
            Request::Music(compose, gain) => {
                music.set(compose, gain);
                if music.is_on() {
                    device = device.or_else(|| open_device(errors.clone()));
                }
            }
            Request::Close(error) => {
                device = None;
                music.let_go();
                error!("the sound device was lost: {error}");
            }
        }
        if let Some(device) = &device
            && let Some(source) = music.start()
        {
            device.mixer().add(source);
        }
    }
}

fn open_device(errors: Sender<Request>) -> Option<MixerDeviceSink> {
    // ALSA would print a line of its own for each attempt that fails.
    #[cfg(target_os = "linux")]
    let _silenced = alsa::Output::local_error_handler();
    let (mut errors, mut failures, mut last) = (Some(errors), 0, Instant::now());
    let report_once = move |error: cpal::Error| {
        if matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            return;
        }
        failures = if last.elapsed() < HEALTHY_AFTER { failures + 1 } else { 1 };
        let is_lost = error.kind() != ErrorKind::BackendError || failures >= MOST_FAILURES;
        if let Some(errors) = errors.take_if(|_| is_lost) {
            errors.send(Request::Close(error)).ok();
        }
        // cpal tries again as soon as this returns.
        thread::sleep(RETRY_AFTER);
        last = Instant::now();
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder.with_error_callback(report_once).open_stream().ok()?;
    device.log_on_drop(false);
    Some(device)
}
