//! A step's title and text, large enough for a classroom, and the way to the other steps.

use bevy_egui::egui::{Color32, Rect, Ui};
use fangyuan_rules::text;

use crate::board::Surface;
use crate::features::explorer::state::Toggle;
use crate::features::explorer::steps::{CHAPTERS, Step};
use crate::features::explorer::tour::Tour;
use crate::features::explorer::{STEPS, captions};
use crate::input::Shortcut;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, UiActions, UiKit, speech, style};

/// The text is set in the first of these sizes in which it fits.
const TEXT_SIZES: [f32; 4] = [24.0, 22.0, 20.0, 17.0];

pub fn show(
    ui: &mut Ui,
    kit: &UiKit,
    mut area: Rect,
    tour: &Tour,
    surface: &Surface,
    out: &mut UiActions,
) {
    let head = area.cut_top(kit.layout.target + 2.0, kit.sizes.snug);
    let mut buttons = row_from_right(ui, head);
    buttons.spacing_mut().item_spacing.x = kit.sizes.tight;
    navigation(&mut buttons, kit, tour.step, surface, out);

    let (title, text) = (kit.say(&tour.step.title()), kit.say(&captions::caption(tour, surface)));
    speech::announce(ui.ctx(), "tour", &format!("{title}. {text}"));
    let beside_buttons = head.with_max_x(buttons.min_rect().min.x);
    let heading = kit.layout.own_line(&mut area, 28.0, 4.0).unwrap_or(beside_buttons);
    let size = kit.layout.pick(kit.sizes.title, kit.sizes.lead);
    kit.line(&mut row(ui, heading), title, style::serif(size), kit.palette.text);
    let fits = |&size: &f32| {
        // Wrapping that keeps punctuation attached may break a line one character early.
        let (font, width) = (style::sans(size), area.width() - size);
        ui.painter().layout(text.clone(), font, Color32::WHITE, width).size().y <= area.height()
    };
    let size = TEXT_SIZES.into_iter().find(fits).unwrap_or(kit.sizes.body);
    kit.text(&mut column(ui, area), text, style::sans(size), kit.palette.text);
}

/// The buttons from the right: next, the list of steps, and back.
fn navigation(ui: &mut Ui, kit: &UiKit, step: Step, surface: &Surface, out: &mut UiActions) {
    let next = match step.plus(1) {
        Some(next) if step.chapter().steps.contains(&next) => Some(text!("tour-next")),
        Some(_) => Some(text!("tour-next-chapter")),
        None => None,
    };
    let is_glued = step != Step::Gluing || surface.morph > 0.0;
    if let Some(next) = &next
        && kit.button(next).icon(Icon::Right).small().primary(is_glued).pressed(ui)
    {
        out.send(Shortcut::Turn(1));
    }
    // The sandbox is offered at the end of the tour, and after the introductory chapter.
    if (next.is_none() || kit.layout.has_extras && CHAPTERS[0].steps.last() == Some(&step))
        && kit.button(&text!("explorer-free-next")).small().primary(next.is_none()).pressed(ui)
    {
        out.send(Toggle::Tour);
    }
    let place = text!("tour-place", step = step.index() + 1, steps = Step::all().count());
    if kit.button(&place).icon(Icon::Menu).small().pressed(ui) {
        out.toggle(STEPS);
    }
    let back = kit.button(&text!("tour-back"));
    let back =
        if kit.layout.has_extras { back.icon(Icon::Left).small() } else { back.only(Icon::Left) };
    if back.enabled(step.plus(-1).is_some()).pressed(ui) {
        out.send(Shortcut::Turn(-1));
    }
}
