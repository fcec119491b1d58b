//! Sound. With no audio device, Bevy drops what is played, and the game goes on in silence.

mod synth;

use std::collections::{HashMap, VecDeque};

use bevy::audio::Volume;
use bevy::prelude::*;

use crate::Phase;
use crate::settings::Settings;

/// Older sounds than this are removed: without a device, none ever finishes.
const VOICES: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, play.in_set(Phase::Draw));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Place,
    Slide,
    Capture,
    /// The chime for the action's nth point, each higher than the last.
    Point(u8),
    Check,
    LowTime,
    Win,
    Draw,
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut voices: Local<VecDeque<Entity>>,
    settings: Res<Settings>,
) {
    // Loudness is heard roughly as the square of this share.
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    for &sound in sounds.read().filter(|_| !settings.muted) {
        let source = made
            .entry(sound)
            .or_insert_with(|| sources.add(AudioSource { bytes: synth::wav(sound).into() }));
        let voice = (AudioPlayer::new(source.clone()), PlaybackSettings::ONCE.with_volume(volume));
        voices.push_back(commands.spawn(voice).id());
        if voices.len() > VOICES
            && let Some(oldest) = voices.pop_front()
        {
            commands.entity(oldest).despawn();
        }
    }
}
