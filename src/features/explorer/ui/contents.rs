//! The list of the tour's chapters and steps.

use bevy::prelude::{Res, Result};
use fangyuan_rules::text;

use crate::features::explorer::state::{Explorer, GoToStep};
use crate::features::explorer::steps::CHAPTERS;
use crate::ui::Canvas;

const COLUMNS: usize = 3;
const COLUMN_WIDTH: f32 = 290.0;

pub fn show(mut canvas: Canvas, explorer: Res<Explorer>) -> Result {
    let width = COLUMNS as f32 * (COLUMN_WIDTH + canvas.kit.sizes.gap);
    canvas.dialog(&text!("tour-contents"), width, |ui, kit, out| {
        for chapters in CHAPTERS.chunks(COLUMNS) {
            kit.columns(ui, COLUMNS, |ui, column| {
                if let Some(chapter) = chapters.get(column) {
                    ui.spacing_mut().item_spacing.y = kit.sizes.tight;
                    kit.section_heading(ui, &chapter.title());
                    for &step in chapter.steps {
                        let name = format!("{}. {}", step.index() + 1, kit.say(&step.title()));
                        let button = kit.labelled_button(name).listed(COLUMN_WIDTH);
                        if button.chosen(step == explorer.tour.step).pressed(ui) {
                            out.send(GoToStep(step));
                            out.close_dialog();
                        }
                    }
                }
            });
        }
    })
}
