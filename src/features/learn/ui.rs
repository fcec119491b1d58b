//! The layout of a lesson or a puzzle.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use fangyuan_rules::{Side, message};
use fangyuan_session::Player;
use fangyuan_store::Progress;

use super::{Exercise, Standing};
use crate::base::{Audience, Stored};
use crate::board::{Boards, Table};
use crate::game::course::next_course;
use crate::game::ui::seats;
use crate::game::{BeginCourse, Hud, OpenSetup, Order, Places, Status};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::paint::stars;
use crate::ui::{Cut, Icon, Outbox, Paint, UiKit, speech, style};

pub fn show(mut hud: Hud, exercise: Res<Exercise>, progress: Res<Stored<Progress>>) -> Result {
    hud.show(|ui, boards, status, out| layout(ui, boards, status, (&exercise, &progress), out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    (exercise, progress): (&Exercise, &Progress),
    out: &mut Outbox,
) -> Places {
    let Status { kit, active, effects, .. } = *status;
    let has_roles =
        active.game().duties(Side::First).len() + active.game().duties(Side::Second).len() > 2;
    let mut table = Table::lay(
        ui,
        kit,
        boards,
        out,
        [if has_roles { 128.0 } else { 84.0 }, seats::height(active, kit), 200.0],
    );
    let side = if active.players().first == Player::Person { Side::First } else { Side::Second };
    let prompt = match exercise.standing {
        Standing::Done if exercise.attempt.course().grade.is_some() => message!("puzzle-done"),
        Standing::Done => message!("lesson-done"),
        _ => exercise.attempt.prompt().with("colour", active.game().colours()[side]),
    };
    speech::announce(ui.ctx(), "prompt", &kit.say(&prompt));
    let words = table.strip.cut_top(84.0, 0.0).shrink2(vec2(0.0, 4.0));
    kit.text(
        &mut column(ui, words),
        kit.say(&prompt),
        style::sans(kit.sizes.name + 4.0),
        kit.palette.text,
    );
    if active.awaits_person() {
        status.buttons(&mut row_from_right(ui, table.strip), out);
    }

    let cards = seats::show(ui, kit, active, effects, table.above);
    let mut card = kit.card(
        ui,
        table.below.with_max_y(table.below.max.y.min(table.below.min.y + 240.0)),
        false,
    );
    head(ui, kit, card.cut_top(24.0, 8.0), exercise);
    buttons(&mut row(ui, card.cut_bottom(40.0, 4.0)), status, exercise, progress, out);
    let ui = &mut column(ui, card);
    ui.spacing_mut().item_spacing.y = 2.0;
    let (title, text, colour) =
        match (status.notice().filter(|_| active.awaits_person()), &exercise.standing) {
            (Some(notice), _) => (notice.title, Some(notice.text), notice.colour),
            (_, Standing::Wrong(why)) => {
                (message!("exercise-wrong"), Some(why.clone()), kit.palette.amber)
            }
            (_, Standing::Open) => {
                (status.task()[0].clone(), Some(status.task()[1].clone()), kit.palette.text)
            }
            (_, Standing::Right) => (
                message!("exercise-right"),
                active.awaits_person().then(|| message!("exercise-go-on")),
                kit.palette.teal,
            ),
            (_, Standing::Done) => (message!("exercise-right"), None, kit.palette.teal),
        };
    if exercise.standing != Standing::Open {
        let why = text.as_ref().map(|text| kit.capitalised(text)).unwrap_or_default();
        speech::announce(ui.ctx(), active.here(), &format!("{} {why}", kit.say(&title)));
    }
    kit.line(ui, kit.say(&title), style::bold(kit.sizes.name), colour);
    if let Some(text) = text {
        kit.paragraph(ui, kit.capitalised(&text));
    }
    Places { bar: table.bar, board: table.large, cards }
}

/// The title, and a dot for each step or a star for each grade.
fn head(ui: &mut Ui, kit: &UiKit, area: Rect, exercise: &Exercise) {
    let (course, (done, steps)) = (exercise.attempt.course(), exercise.attempt.place());
    kit.rubric(&mut row(ui, area), &course.title);
    if let Some(grade) = course.grade {
        return stars(
            ui.painter(),
            area.right_center() - vec2(24.0, 0.0),
            grade,
            kit.palette.muted,
        );
    }
    for step in 0..steps {
        let centre = area.right_center() - vec2(6.0 + 16.0 * (steps - 1 - step) as f32, 0.0);
        let fill = if step < done || exercise.standing == Standing::Done {
            kit.palette.teal
        } else {
            kit.palette.panel
        };
        ui.painter().circle(
            centre,
            4.5,
            fill.egui(),
            Stroke::new(1.5, if step <= done { kit.palette.teal } else { kit.palette.glow }.egui()),
        );
    }
}

fn buttons(
    ui: &mut Ui,
    status: &Status,
    exercise: &Exercise,
    progress: &Progress,
    out: &mut Outbox,
) {
    let (Status { kit, active, .. }, course) = (status, exercise.attempt.course());
    ui.spacing_mut().item_spacing.x = 6.0;
    let (is_done, next) = (exercise.standing == Standing::Done, || next_course(course, progress));
    // A booth's end card has the ways on.
    if is_done && out.audience() == Audience::Visitors {
        return;
    }
    if !is_done
        && kit
            .button(&message!("hint"))
            .icon(Icon::Bulb)
            .small()
            .enabled(active.awaits_person())
            .pressed(ui)
    {
        out.run(active.command(Order::Hint));
    }
    if is_done
        && kit
            .button(&message!("exercise-play"))
            .icon(Icon::Play)
            .small()
            .primary(course.grade.is_none())
            .pressed(ui)
    {
        out.trigger(OpenSetup::of(&course.kind));
    }
    if (is_done || course.grade.is_some())
        && let Some(next) = next()
    {
        let name =
            if next.grade.is_some() { next.title.clone() } else { message!("exercise-next") };
        if kit
            .button(&name)
            .icon(Icon::Right)
            .small()
            .primary(is_done && course.grade.is_some())
            .pressed(ui)
        {
            out.trigger(BeginCourse(next));
        }
    }
}
