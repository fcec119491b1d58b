//! The sounds of the game.

mod synth;

use std::collections::HashMap;

use bevy::prelude::*;

use crate::base::{Phase, Settings, Speaker};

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
    mut sounds: MessageReader<Sound>,
    mut speaker: ResMut<Speaker>,
    mut made: Local<HashMap<Sound, Vec<f32>>>,
    settings: Res<Settings>,
) {
    // Squaring makes the volume setting roughly linear in perceived loudness.
    let gain = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    for &sound in sounds.read().filter(|_| !settings.muted) {
        let samples = made.entry(sound).or_insert_with(|| synth::samples(sound));
        speaker.play(samples.iter().map(|sample| sample * gain).collect());
    }
}
