//! The counts by game and activity, for the staff.

use bevy_egui::egui::{Ui, vec2};
use fangyuan_rules::{GameKind, Text, text};
use fangyuan_store::{Activity, Counts, Day, Usage};

use crate::ui::layout::{row, row_from_right};
use crate::ui::{Cut, Paint, UiKit, style};

const ROW_HEIGHT: f32 = 26.0;
const NAME_WIDTH: f32 = 220.0;

/// A row for each game on offer, and for any other that was used.
pub fn show(ui: &mut Ui, kit: &UiKit, counts: &Counts, offered: &[GameKind], all_days: &mut bool) {
    let today = fangyuan_store::today();
    let date = (!*all_days).then_some(&*today);
    let Day { visits, started, finished, .. } = counts.total(date);
    let (_, head) = ui.allocate_space(vec2(ui.available_width(), 36.0));
    let total = text!("counts-total", visits = visits, started = started, finished = finished);
    kit.line(&mut row(ui, head), kit.say(&total), style::bold(kit.sizes.name), kit.palette.text);
    let spans = [(false, text!("counts-today")), (true, text!("counts-all"))];
    let spans = spans.map(|(span, name)| (span, kit.say(&name)));
    *all_days = kit.choice(&mut row_from_right(ui, head), &*all_days, spans).unwrap_or(*all_days);

    let usages = |kind: &GameKind| -> Vec<_> {
        Activity::ALL
            .iter()
            .map(|&activity| (activity, counts.usage(date, kind.id(), activity)))
            .collect()
    };
    let mut kinds = GameKind::built_in();
    kinds.retain(|kind| {
        offered.contains(kind) || usages(kind).iter().any(|used| used.1.started > 0)
    });
    let names = Activity::ALL.iter().map(|activity| Text::new(format!("counts-{}", activity.id())));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        line(ui, kit, kit.say(&text!("counts-key")), names.map(|name| kit.say(&name)), true);
        for kind in kinds {
            let cells = usages(&kind).into_iter().map(|usage| match usage {
                (_, Usage { started: 0, finished: 0, .. }) => "·".to_owned(),
                // A tour is never counted as finished.
                (Activity::Tour, usage) => usage.started.to_string(),
                (_, usage) => format!("{} / {}", usage.started, usage.finished),
            });
            line(ui, kit, kit.game(&kind).title, cells, false);
        }
    });
}

fn line(
    ui: &mut Ui,
    kit: &UiKit,
    name: String,
    cells: impl Iterator<Item = String>,
    is_head: bool,
) {
    let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let (font, colour) =
        (style::sans(kit.sizes.body), if is_head { kit.palette.muted } else { kit.palette.text });
    ui.painter().hline(area.x_range(), area.max.y, (1.0, kit.palette.line.egui()));
    kit.line(&mut row(ui, area.cut_left(NAME_WIDTH, 0.0)), name, font.clone(), colour);
    let width = area.width() / Activity::ALL.len() as f32;
    for cell in cells {
        kit.banner(ui, area.cut_left(width, 0.0), cell, font.clone(), colour);
    }
}
