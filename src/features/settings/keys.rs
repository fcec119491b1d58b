//! The list of keys and gestures.

use bevy::prelude::Result;
use bevy_egui::egui::{Grid, RichText, TextWrapMode, Ui, vec2};
use fangyuan_rules::{Message, message};

use crate::base::platform;
use crate::ui::{Canvas, UiKit, style};

pub fn show(mut canvas: Canvas) -> Result {
    canvas.dialog(&message!("keys"), 1080.0, |ui, kit, _| {
        let columns = [
            vec![(message!("keys-anywhere"), message!("keys-anywhere-list"))],
            vec![
                (message!("keys-torus"), message!("keys-torus-list")),
                (message!("keys-touch"), message!("keys-touch-list")),
            ],
            vec![
                (message!("keys-pad"), message!("keys-pad-list")),
                (message!("keys-teams"), message!("keys-teams-list")),
            ],
        ];
        kit.columns(ui, columns.len(), |ui, column| {
            columns[column].iter().for_each(|(heading, keys)| list(ui, kit, heading, keys));
        });
    })
}

fn list(ui: &mut Ui, kit: &UiKit, heading: &Message, list: &Message) {
    kit.rubric(ui, heading);
    Grid::new(heading.id()).spacing(vec2(16.0, 9.0)).min_col_width(118.0).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        for (keys, what) in kit.say(list).lines().filter_map(|line| line.split_once(" | ")) {
            ui.label(
                RichText::new(keys.replace("Ctrl", platform::COMMAND_KEY))
                    .font(style::bold(kit.sizes.body)),
            );
            ui.label(what);
            ui.end_row();
        }
    });
    ui.add_space(kit.sizes.gap);
}
