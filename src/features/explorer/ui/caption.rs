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

    words(ui, kit, [head.with_max_x(buttons.min_rect().min.x), area], tour, surface);
}

pub fn words(ui: &mut Ui, kit: &UiKit, [heading, area]: [Rect; 2], tour: &Tour, surface: &Surface) {
    let (title, text) = (kit.say(&tour.step.title()), kit.say(&captions::caption(tour, surface)));
    speech::announce(ui.ctx(), "tour", &format!("{title}. {text}"));
    let size = kit.layout.pick(kit.sizes.title, kit.sizes.lead);
    kit.line(&mut row(ui, heading), title, style::serif(size), kit.palette.text);
    let fits = |&size: &f32| {
        // Wrapping that keeps punctuation attached may break a line one character early.
        let (font, width) = (style::sans(size), area.width() - size);
        ui.painter().layout(text.clone(), font, Color32::WHITE, width).size().y <= area.height()
    };
    let sizes = TEXT_SIZES.into_iter().filter(|_| !kit.layout.is_column).chain([kit.sizes.body]);
    let size = { sizes }.find(fits).unwrap_or(kit.sizes.caption);
    kit.text(&mut column(ui, area), text, style::sans(size), kit.palette.text);
}

/// The buttons from the right: next, the list of steps, and back.
pub fn navigation(ui: &mut Ui, kit: &UiKit, step: Step, surface: &Surface, out: &mut UiActions) {
    let next = match step.plus(1) {
        Some(next) if step.chapter().steps.contains(&next) => Some(text!("tour-next")),
        Some(_) => Some(kit.layout.pick(text!("tour-next-chapter"), text!("tour-next"))),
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
        && kit
            .button(&kit.layout.pick(text!("explorer-free-next"), text!("explorer-free")))
            .small()
            .primary(next.is_none())
            .pressed(ui)
    {
        out.send(Toggle::Tour);
    }
    let place = text!("tour-place", step = step.index() + 1, steps = Step::all().count());
    let contents = kit.button(&place).small();
    if (if kit.layout.has_extras { contents.icon(Icon::Menu) } else { contents }).pressed(ui) {
        out.toggle(STEPS);
    }
    let back = kit.button(&text!("tour-back"));
    let back =
        if kit.layout.has_extras { back.icon(Icon::Left).small() } else { back.only(Icon::Left) };
    if back.enabled(step.plus(-1).is_some()).pressed(ui) {
        out.send(Shortcut::Turn(-1));
    }
}
