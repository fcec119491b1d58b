//! The list of keys and gestures.

use bevy::prelude::Result;
use bevy_egui::egui::{Grid, RichText, TextWrapMode, Ui, vec2};
use fangyuan_rules::{Text, text};

use crate::base::platform;
use crate::ui::{Canvas, UiKit, style};

pub fn show(mut canvas: Canvas) -> Result {
    canvas.dialog(&text!("keys"), 1080.0, |ui, kit, _| {
        let columns = [
            vec![(text!("keys-anywhere"), text!("keys-anywhere-list"))],
            vec![
                (text!("keys-torus"), text!("keys-torus-list")),
                (text!("keys-touch"), text!("keys-touch-list")),
            ],
            vec![
                (text!("keys-pad"), text!("keys-pad-list")),
                (text!("keys-teams"), text!("keys-teams-list")),
            ],
        ];
        kit.columns(ui, columns.len(), |ui, column| {
            columns[column].iter().for_each(|(heading, keys)| list(ui, kit, heading, keys));
        });
    })
}

fn list(ui: &mut Ui, kit: &UiKit, heading: &Text, list: &Text) {
    kit.section_heading(ui, heading);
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
