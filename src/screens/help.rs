//! The list of keys and gestures.

use bevy::prelude::{Local, MessageReader, Result};
use bevy_egui::egui::{Grid, RichText, TextWrapMode, vec2};
use fangyuan_rules::message;

use super::canvas::Canvas;
use super::style;
use crate::input::Intent;

pub fn show(
    mut canvas: Canvas,
    mut intents: MessageReader<Intent>,
    mut is_open: Local<bool>,
) -> Result {
    *is_open ^= intents.read().filter(|intent| **intent == Intent::Help).count() % 2 == 1;
    if !*is_open {
        return Ok(());
    }
    let Canvas { contexts, look, .. } = &mut canvas;
    let groups = [
        (message!("keys-anywhere"), message!("keys-anywhere-list")),
        (message!("keys-torus"), message!("keys-torus-list")),
    ];
    let dismissed = look.dialog(contexts.ctx_mut()?, &look.say(&message!("keys")), 900.0, |ui| {
        ui.columns(groups.len(), |columns| {
            for (ui, (heading, list)) in columns.iter_mut().zip(groups) {
                look.rubric(ui, &heading);
                Grid::new(heading.id()).spacing(vec2(20.0, 10.0)).show(ui, |ui| {
                    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                    for (keys, what) in
                        look.say(&list).lines().filter_map(|line| line.split_once(" | "))
                    {
                        ui.label(RichText::new(keys).font(style::bold(look.sizes.body)));
                        ui.label(what);
                        ui.end_row();
                    }
                });
            }
        });
        look.buttons(ui, |ui| {
            *is_open &= !look.button(&message!("close")).primary(true).pressed(ui)
        });
    });
    *is_open &= !dismissed;
    Ok(())
}
