//! The layout of a lesson or a puzzle.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use fangyuan_learn::{Attempt, Course, Rating};
use fangyuan_rules::{BySide, Side, text};
use fangyuan_session::Player;
use fangyuan_store::Progress;
use fangyuan_table::Order;

use super::training::{NextPuzzle, Training};
use super::{Exercise, ExerciseState};
use crate::base::Stored;
use crate::board::{BoardLayout, Boards, Needs};
use crate::game::course::next_course;
use crate::game::{BeginCourse, CurrentCourse, OpenSetup, Streak};
use crate::hud::{Hud, HudAreas, Status, names, seats};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Paint, Slot, UiActions, UiKit, speech, style};

const VERDICT_HEIGHT: f32 = 200.0;
const STREAK_HEIGHT: f32 = 104.0;

pub fn show(
    mut hud: Hud,
    (exercise, current, training): (Res<Exercise>, Res<CurrentCourse>, Res<Training>),
    (progress, streak): (Res<Stored<Progress>>, Option<Res<Streak>>),
) -> Result {
    let state = (&*exercise, &current.attempt, &*training, &progress.0, streak.as_deref());
    hud.show(|ui, boards, status, out| layout(ui, boards, status, state, out))
}

fn layout(
    ui: &mut Ui,
    boards: &mut Boards,
    status: &Status,
    (exercise, attempt, training, progress, streak): (
        &Exercise,
        &Attempt,
        &Training,
        &Progress,
        Option<&Streak>,
    ),
    out: &mut UiActions,
) -> HudAreas {
    let Status { kit, active, .. } = *status;
    let has_roles =
        active.game().duties(Side::First).len() + active.game().duties(Side::Second).len() > 2;
    // On a narrow screen the verdict has to be in sight, right below the board.
    let has_cards = seats::are_tall(active) && !kit.layout.is_column;
    let seats = if has_cards { 2.0 * seats::height(active) + kit.sizes.gap } else { 0.0 };
    let above = streak.map_or(seats, |_| STREAK_HEIGHT);
    let lay =
        if kit.capabilities.has_full_interface { BoardLayout::full } else { BoardLayout::simple };
    let strip = if has_roles { 128.0 } else { 84.0 };
    let mut areas =
        lay(ui, kit, boards, out, Needs { strip, above, below: VERDICT_HEIGHT, middle: false });
    let side = if active.players().first == Player::Person { Side::First } else { Side::Second };
    let prompt = match exercise.state {
        ExerciseState::Done if attempt.course().is_lesson() => text!("lesson-done"),
        ExerciseState::Done => text!("puzzle-done"),
        _ => attempt.prompt().with("colour", active.game().colours()[side]),
    };
    speech::announce(ui.ctx(), "prompt", &kit.say(&prompt));
    let words = areas.strip.cut_top(84.0, 0.0).shrink2(vec2(0.0, 4.0));
    kit.text(
        &mut column(ui, words),
        kit.say(&prompt),
        style::sans(kit.layout.pick(kit.sizes.lead, kit.sizes.body)),
        kit.palette.text,
    );
    if active.awaits_person() {
        status.buttons(&mut row_from_right(ui, areas.strip), out);
    }

    let cards = match streak {
        Some(streak) => streak_card(ui, kit, areas.above, streak),
        None if !has_cards => BySide::new(areas.below, areas.below),
        None => {
            let first = areas.above.cut_top(seats::height(active), kit.sizes.gap);
            let cards = BySide::new(first, areas.above);
            seats::show(ui, status, cards);
            cards
        }
    };
    let mut card = areas.rest().cut_top(VERDICT_HEIGHT, 0.0).shrink2(vec2(kit.sizes.tight, 0.0));
    head(ui, kit, card.cut_top(24.0, kit.sizes.snug), exercise, attempt);
    let mut foot = row(ui, card.cut_bottom(40.0, kit.sizes.tight));
    let give_up = streak
        .map(|it| if it.left.is_some() { text!("run-skip") } else { text!("streak-give-up") });
    if give_up.is_none() {
        buttons(&mut foot, status, exercise, attempt, progress, out);
    } else if let Some(name) = give_up
        && kit.button(&name).icon(Icon::Flag).small().pressed(&mut foot)
    {
        // Asking for a hint counts as a miss.
        out.run(active.command(Order::Hint));
    }
    let ui = &mut column(ui, card);
    ui.spacing_mut().item_spacing.y = kit.sizes.hairline;
    let (title, text, colour) =
        match (status.callout().filter(|_| active.awaits_person()), &exercise.state) {
            (Some(callout), _) => (callout.title, Some(callout.text), callout.colour),
            (_, ExerciseState::Wrong(why)) => {
                (text!("exercise-wrong"), Some(why.clone()), kit.palette.amber)
            }
            (_, ExerciseState::Open) => {
                (status.task()[0].clone(), Some(status.task()[1].clone()), kit.palette.text)
            }
            (_, ExerciseState::Right) => (
                text!("exercise-right"),
                active.awaits_person().then(|| text!("exercise-go-on")),
                kit.palette.teal,
            ),
            (_, ExerciseState::Done) => (text!("exercise-right"), None, kit.palette.teal),
        };
    if exercise.state != ExerciseState::Open {
        let why = text.as_ref().map(|text| kit.capitalised(text)).unwrap_or_default();
        speech::announce(ui.ctx(), active.here(), &format!("{} {why}", kit.say(&title)));
    }
    kit.line(ui, kit.say(&title), style::bold(kit.sizes.name), colour);
    if let Some(text) = text {
        kit.paragraph(ui, kit.capitalised(&text));
    }
    facts(ui, kit, exercise, attempt, training);
    HudAreas { bar: areas.bar, board: areas.large, cards }
}

/// A run's score, in place of the players' cards.
fn streak_card(ui: &mut Ui, kit: &UiKit, card: Rect, streak: &Streak) -> BySide<Rect> {
    let (mut inner, palette) = (kit.card(ui, card, false), kit.palette);
    kit.banner(
        ui,
        inner.cut_left(96.0, kit.sizes.snug),
        streak.solved.to_string(),
        style::bold(kit.sizes.poster),
        palette.gold,
    );
    let ui = &mut column(ui, inner.translate(vec2(0.0, 6.0)));
    ui.spacing_mut().item_spacing.y = kit.sizes.tight;
    let [name, rule] = match streak.left {
        Some(left) => [text!("run-left", time = seats::clock_text(left)), text!("run-rule")],
        None => [text!("streak-running"), text!("streak-rule")],
    };
    kit.line(ui, kit.say(&name), style::bold(kit.sizes.heading), palette.text);
    kit.line(ui, kit.say(&rule), style::sans(kit.sizes.name), palette.muted);
    BySide::new(card, card)
}

/// What a puzzle has done to the player's rating, and once it is solved, its themes.
fn facts(ui: &mut Ui, kit: &UiKit, exercise: &Exercise, attempt: &Attempt, training: &Training) {
    let themes = &attempt.course().themes;
    if exercise.state == ExerciseState::Done && !themes.is_empty() {
        let names: Vec<_> = themes.iter().map(|theme| kit.say(&theme.name())).collect();
        kit.paragraph(ui, names.join(" · "));
    }
    if let Some(ratings) = training.before.zip(training.after) {
        kit.footnote(ui, kit.say(&names::rating_change(text!("rating-change"), ratings.into())));
    }
}

/// The title, and a puzzle's rating or a dot for each step.
fn head(ui: &mut Ui, kit: &UiKit, area: Rect, exercise: &Exercise, attempt: &Attempt) {
    let (course, (done, steps)) = (attempt.course(), attempt.place());
    kit.section_heading(&mut row(ui, area), &course.title);
    if let Some(Rating(rating)) = course.rating {
        let rated = kit.say(&text!("puzzle-rated", rating = rating));
        let font = style::sans(kit.sizes.caption);
        kit.line(&mut row_from_right(ui, area), rated, font, kit.palette.muted);
    }
    for step in (0..steps).filter(|_| course.is_lesson()) {
        let centre = area.right_center() - vec2(6.0 + 16.0 * (steps - 1 - step) as f32, 0.0);
        let fill = if step < done || exercise.state == ExerciseState::Done {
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
    attempt: &Attempt,
    progress: &Progress,
    out: &mut UiActions,
) {
    let (Status { kit, active, .. }, course) = (status, attempt.course());
    ui.spacing_mut().item_spacing.x = kit.sizes.tight;
    let is_done = exercise.state == ExerciseState::Done;
    // A booth offers what to do next on its own end screen.
    if is_done && !kit.capabilities.has_full_interface {
        return;
    }
    if !is_done
        && kit
            .button(&text!("hint"))
            .icon(Icon::Bulb)
            .small()
            .enabled(active.awaits_person())
            .pressed(ui)
    {
        out.run(active.command(Order::Hint));
    }
    if is_done && !course.is_lesson() {
        let tool = |name| kit.button(&name).small().enabled(exercise.follow_ups.is_empty());
        if tool(text!("puzzle-replay")).pressed(ui) {
            out.run(super::replay);
        }
        if tool(text!("puzzle-analyse")).pressed(ui) {
            out.run(super::analyse);
        }
    }
    let ways_on = kit.entries(Slot::AfterExercise);
    if is_done && !ways_on.is_empty() {
        for entry in ways_on {
            entry.show(ui, kit, out, |button, icon| button.icon(icon).small().primary(true));
        }
        return;
    }
    if is_done
        && course.is_lesson()
        && kit.button(&text!("exercise-play")).icon(Icon::Play).small().primary(true).pressed(ui)
    {
        out.trigger(OpenSetup::of(&course.kind));
    }
    if course.is_lesson() && !is_done {
        return;
    }
    let next = course.is_lesson().then(|| next_course(course, progress)).flatten();
    let lesson = next.filter(Course::is_lesson);
    let name = if lesson.is_some() { text!("exercise-next") } else { text!("puzzle-next") };
    let button = kit.button(&name).icon(Icon::Right).small();
    if button.primary(is_done && !course.is_lesson()).pressed(ui) {
        match lesson {
            Some(lesson) => out.trigger(BeginCourse(lesson)),
            None => out.trigger(NextPuzzle(course.clone())),
        }
    }
}
