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

use super::plan::Plan;
use super::presence::Idleness;
use crate::ui::{Canvas, Icon, style};

/// What a visitor is offered an activity as.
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

/// Any input answers it, so its button needs no action of its own.
pub fn countdown(mut canvas: Canvas, idle: Res<Idleness>, plan: Res<Plan>) -> Result {
    let (Canvas { contexts, kit, .. }, Some(seconds)) = (&mut canvas, idle.countdown(&plan)) else {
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
