//! A booth's own screens and dialogs.

pub mod attract;
pub mod farewell;
pub mod game;
pub mod menu;
pub mod scores;
pub mod setup;
pub mod staff;

mod counts;

use bevy::prelude::{Res, Result};
use fangyuan_rules::{Text, text};
use fangyuan_store::Activity;

use super::config::BoothConfig;
use super::idle::IdleTime;
use crate::ui::{Canvas, Icon, style};

/// The label and icon of an activity's button.
fn offer(activity: Activity) -> (Text, Icon) {
    match activity {
        Activity::Lesson => (text!("booth-lesson"), Icon::Bulb),
        Activity::Puzzle => (text!("booth-puzzle"), Icon::Puzzle),
        Activity::Streak => (text!("booth-streak"), Icon::Chart),
        Activity::Friend => (text!("booth-friend"), Icon::People),
        Activity::Tour => (text!("booth-tour"), Icon::Ring),
        _ => (text!("booth-alone"), Icon::Play),
    }
}

/// The "still there?" prompt. Any input resets the idle time, so its button needs no handler.
pub fn countdown(mut canvas: Canvas, idle: Res<IdleTime>, config: Res<BoothConfig>) -> Result {
    let (Canvas { contexts, kit, .. }, Some(seconds)) = (&mut canvas, idle.countdown(&config))
    else {
        return Ok(());
    };
    kit.dialog(contexts.ctx_mut()?, &kit.say(&text!("booth-there")), 480.0, |ui| {
        kit.text(
            ui,
            kit.say(&text!("booth-countdown", seconds = seconds)),
            style::sans(kit.sizes.name),
            kit.palette.text,
        );
        kit.buttons(ui, |ui| _ = kit.button(&text!("booth-here")).primary(true).show(ui));
    });
    Ok(())
}
