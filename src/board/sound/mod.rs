//! The sounds of the game, and its music.

mod effects;
mod music;
mod track;

use std::collections::HashMap;

use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::Grid;

use super::model::stage::{Mood, Stage};
use super::model::state::BoardState;
use crate::base::{Phase, Settings, Speaker};
use crate::ui::UiTheme;
use effects::Timbre;

/// The takes of each sound, which are played in turn.
const TAKES: usize = 7;

pub fn plugin(app: &mut App) {
    let music = play_music.run_if(resource_changed::<Settings>);
    app.add_message::<Sound>().add_systems(Update, (play, music).in_set(Phase::Draw));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Place,
    Slide,
    Capture,
    /// The chime for the action's nth point, each higher than the last.
    Point(u8),
    Bonus,
    Check,
    LowTime,
    End(Mood),
}

/// Squaring makes a volume setting roughly linear in perceived loudness.
fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut speaker: ResMut<Speaker>,
    mut made: Local<HashMap<(Sound, Timbre, usize), Vec<f32>>>,
    state: Single<&BoardState, With<Stage>>,
    (settings, theme): (Res<Settings>, Res<UiTheme>),
) {
    for &sound in sounds.read().filter(|_| !settings.muted) {
        let timbre = match theme.set_for(state.set) {
            BoardSet::Wood if state.layout.grid == Grid::Squares => Timbre::Wood,
            BoardSet::Wood => Timbre::Stone,
            BoardSet::Porcelain => Timbre::Glaze,
            BoardSet::Village => Timbre::Earth,
        };
        let is_struck = matches!(sound, Sound::Place | Sound::Slide | Sound::Capture);
        let take = if is_struck { speaker.sounds_played % TAKES } else { 0 };
        let samples = made.entry((sound, timbre, take));
        let samples = samples.or_insert_with(|| effects::samples(sound, timbre, take as u64));
        speaker.play(samples.iter().map(|sample| sample * gain(settings.volume)).collect());
    }
}

fn play_music(mut speaker: ResMut<Speaker>, settings: Res<Settings>) {
    speaker.set_music(music::samples, if settings.muted { 0.0 } else { gain(settings.music) });
}
