//! The layout of a lesson or a puzzle.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use fangyuan_learn::{Attempt, Course, Rating};
use fangyuan_rules::{BySide, Game, Side, text};
use fangyuan_session::Player;
use fangyuan_store::Progress;
use fangyuan_table::Order;

use super::areas::{Areas, beside_board, on_phone, prompt_font};
use super::training::{NextPuzzle, Training};
use super::{Exercise, ExerciseState};
use crate::base::Stored;
use crate::board::Boards;
use crate::game::course::next_course;
use crate::game::{BeginCourse, CurrentCourse, OpenSetup, Streak};
use crate::hud::{Hud, HudAreas, Status, names, seats, tally};
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Cut, Icon, Paint, Slot, UiActions, UiKit, speech, style};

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
    let side = if active.players().first == Player::Person { Side::First } else { Side::Second };
    let prompt = match exercise.state {
        ExerciseState::Done if attempt.course().is_lesson() => text!("lesson-done"),
        ExerciseState::Done => text!("puzzle-done"),
        _ => attempt.prompt().with("colour", active.game().colours()[side]),
    };
    speech::announce(ui.ctx(), "prompt", &kit.say(&prompt));
    let (lay, prompt) =
        (if kit.layout.is_column { on_phone } else { beside_board }, kit.say(&prompt));
    let Areas { mut hud, prompt: words, roles, cards, head: top, verdict: card, foot } =
        lay(ui, boards, status, (&prompt, streak.is_some()), out);
    kit.text(&mut column(ui, words), prompt, prompt_font(kit), kit.palette.text);
    if active.awaits_person() {
        let roles = &mut row_from_right(ui, roles);
        roles.spacing_mut().item_spacing.x = kit.sizes.tight;
        status.buttons(roles, out);
    }
    match streak {
        Some(streak) => streak_card(ui, kit, cards, streak),
        None if !seats::are_tall(active) => {}
        None if kit.layout.is_column => kit.line(
            &mut row(ui, cards),
            score_line(kit, active.game()),
            style::bold(kit.sizes.body),
            kit.palette.gold,
        ),
        None => {
            let mut rest = cards;
            hud.cards = BySide::new(rest.cut_top(seats::height(kit, active), kit.sizes.gap), rest);
            seats::show(ui, status, hud.cards);
        }
    }
    head(ui, kit, top, exercise, attempt);
    // A shape leaves the board as it scores, so its picture is kept.
    let has_room = !kit.layout.is_column && !active.game().layout().glued;
    if has_room && exercise.state == ExerciseState::Done {
        let room = foot.with_min_y(foot.max.y + kit.sizes.gap).with_max_y(hud.board.max.y);
        tally::show(ui, kit, active, boards.surface().flipped, room);
    }
    let mut foot = row(ui, foot);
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
            (_, ExerciseState::Open) if attempt.place().0 > 0 && active.played().is_empty() => {
                (text!("lesson-new-position"), Some(status.task()[1].clone()), kit.palette.text)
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
        let font = style::sans(kit.layout.pick(kit.sizes.body, kit.sizes.caption));
        kit.text(ui, kit.capitalised(&text), font, kit.palette.muted);
    }
    facts(ui, kit, exercise, attempt, training);
    hud
}

/// Both sides' points or stones, in place of their cards.
fn score_line(kit: &UiKit, game: &Game) -> String {
    let side = |side: Side| {
        let figure = match (game.score(), game.stock(side)) {
            (Some(score), _) => {
                let goal = score.goals.get(score.rounds.len()).or(score.goals.last());
                format!(
                    "{} {}",
                    score.points[side],
                    kit.say(&text!("score-of", goal = *goal.unwrap_or(&0)))
                )
            }
            (_, Some(stock)) if stock.in_hand > 0 => {
                kit.say(&text!("to-place", stones = stock.in_hand))
            }
            (_, stock) => {
                let stones = stock.map_or(0, |it| it.in_hand + it.on_board);
                format!("{stones} {}", kit.say(&text!("stones", stones = stones)))
            }
        };
        format!("{} {figure}", kit.say(&game.colours()[side].name()))
    };
    Side::BOTH.map(side).join("  ·  ")
}

/// A run's score, in place of the players' cards.
fn streak_card(ui: &mut Ui, kit: &UiKit, card: Rect, streak: &Streak) {
    let [name, rule] = match streak.left {
        Some(left) => [text!("run-left", time = seats::clock_text(left)), text!("run-rule")],
        None => [text!("streak-running"), text!("streak-rule")],
    };
    if kit.layout.is_column {
        let line = format!("{}  ·  {}", streak.solved, kit.say(&name));
        return kit.line(&mut row(ui, card), line, style::bold(kit.sizes.body), kit.palette.gold);
    }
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
    kit.line(ui, kit.say(&name), style::bold(kit.sizes.heading), palette.text);
    kit.line(ui, kit.say(&rule), style::sans(kit.sizes.name), palette.muted);
}

/// What a puzzle has done to the player's rating, and once it is solved, its themes.
fn facts(ui: &mut Ui, kit: &UiKit, exercise: &Exercise, attempt: &Attempt, training: &Training) {
    let themes = &attempt.course().themes;
    if exercise.state == ExerciseState::Done && !themes.is_empty() {
        let names: Vec<_> = themes.iter().map(|theme| kit.say(&theme.name())).collect();
        kit.paragraph(ui, names.join(" · "));
    }
    if let Some(ratings) = training.before.zip(training.after) {
        let is_late = exercise.state == ExerciseState::Done && ratings.1 < ratings.0;
        let words = if is_late { text!("rating-first-try") } else { text!("rating-change") };
        kit.footnote(ui, kit.say(&names::rating_change(words, ratings.into())));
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
