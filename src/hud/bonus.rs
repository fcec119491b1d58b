//! The gold banner that announces a bonus action.

use bevy_egui::egui::{Rect, Shadow, Stroke, StrokeKind, Ui, vec2};

use super::callout::Callout;
use crate::ui::layout::row;
use crate::ui::{Cut, Icon, Paint, UiKit, style};

const HEIGHT: f32 = 62.0;

pub fn is_bonus(callout: &Callout) -> bool {
    callout.title.id() == "bonus"
}

pub fn show(ui: &mut Ui, kit: &UiKit, area: Rect, callout: &Callout) {
    let (palette, gap) = (kit.palette, kit.sizes.padding);
    let lines = [
        (kit.say(&callout.title), style::serif(kit.sizes.title), palette.gold),
        (kit.capitalised(&callout.text), style::sans(kit.sizes.name), palette.text),
    ];
    let widths = lines.iter().map(|(text, font, colour)| {
        ui.painter().layout_no_wrap(text.clone(), font.clone(), colour.egui()).size().x + 1.5 * gap
    });
    let width = (widths.sum::<f32>() + HEIGHT + gap / 2.0).min(area.width());
    let mut pill = Rect::from_center_size(area.center(), vec2(width, HEIGHT));
    let glow =
        Shadow { offset: [0, 0], blur: 26, spread: 0, color: palette.gold.faded(0.22).egui() };
    ui.painter().add(glow.as_shape(pill, HEIGHT / 2.0));
    let rim = Stroke::new(1.5, palette.gold.egui());
    ui.painter().rect(pill, HEIGHT / 2.0, palette.panel.egui(), rim, StrokeKind::Inside);
    let sign = pill.cut_left(HEIGHT, kit.sizes.tight).center();
    ui.painter().circle_filled(sign, 20.0, palette.gold.egui());
    Icon::Plus.paint(ui.painter(), sign, 20.0, palette.ink.egui());
    let ui = &mut row(ui, pill);
    ui.spacing_mut().item_spacing.x = 1.5 * gap;
    for (text, font, colour) in lines {
        kit.line(ui, text, font, colour);
    }
}
