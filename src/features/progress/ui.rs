//! The page: a row for each game, the chosen game's ratings, and the commonest mistake.

use bevy::prelude::{Res, ResMut, Result};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Rect, Ui, vec2};
use fangyuan_learn::{Learner, Rating, Theme};
use fangyuan_rules::{Game, GameKind, Setup, Text, text};
use fangyuan_session::Level;
use fangyuan_store::GameResult;

use super::graph;
use crate::game::{GameInView, Journey, OpenSetup, PractiseTheme, Records};
use crate::hud::seats::player_name;
use crate::ui::layout::{column, row, row_from_right};
use crate::ui::{Badge, Canvas, Cut, Icon, Scroll, UiActions, UiKit, page, speech, style};

const ROW_HEIGHT: f32 = 64.0;
const GRAPH_HEIGHT: f32 = 220.0;
const HABIT_HEIGHT: f32 = 170.0;

pub fn show(
    mut canvas: Canvas,
    (journey, records): (Res<Journey>, Records),
    mut in_view: ResMut<GameInView>,
) -> Result {
    let ui = &mut canvas.root()?;
    let (Canvas { kit, out, .. }, learner) = (&mut canvas, records.learner());
    let [bar, list, habit_card, games_card, puzzles_card] = areas(ui, kit, journey.len());
    let (medals, total) = journey.medals(learner);
    page::bar(ui, kit, out, bar, &kit.say(&text!("progress")), true, |_, _| {
        kit.say(&text!("journey-medals", medals = medals, total = total))
    });
    let (mut rest, height) = (list, (list.height() / journey.len() as f32).min(1.25 * ROW_HEIGHT));
    for stop in journey.iter() {
        let (area, is_chosen) = (rest.cut_top(height, 0.0), stop.kind == in_view.0);
        let badge =
            if stop.next(learner).is_none() { Badge::Done } else { Badge::Icon(Icon::Star) };
        let words = [kit.game(&stop.kind).title, summary(kit, &stop.kind, learner)];
        let response = kit.tile(ui, area, badge, words, is_chosen);
        let corner =
            area.right_top() + vec2(-44.0, kit.layout.pick(height / 2.0, kit.sizes.padding));
        kit.medals(ui.painter(), corner, &stop.earned(learner));
        speech::set_state(&response, Role::RadioButton, is_chosen);
        if response.clicked() {
            in_view.0 = stop.kind.clone();
            out.redraw();
        }
    }
    habit(ui, kit, habit_card, learner, out);
    games(ui, kit, games_card, &in_view.0, learner, out)?;
    puzzles(ui, kit, puzzles_card, &in_view.0, learner, out);
    Ok(())
}

/// The bar, the list, and the three cards.
fn areas(ui: &Ui, kit: &UiKit, rows: usize) -> [Rect; 5] {
    let [bar, mut cards] = page::cover(ui, kit);
    if kit.layout.is_column {
        let mut column = Scroll::begin(ui);
        let heights =
            [bar.height(), ROW_HEIGHT * rows as f32, HABIT_HEIGHT, GRAPH_HEIGHT, GRAPH_HEIGHT];
        let areas = heights.map(|height| column.panel(ui, height));
        column.end(ui, kit);
        return areas;
    }
    let (list, gap) = (cards.cut_left(0.45 * cards.width(), kit.sizes.margin), kit.sizes.gap);
    let habit = cards.cut_bottom(HABIT_HEIGHT, gap);
    [bar, list, habit, cards.cut_top((cards.height() - gap) / 2.0, gap), cards]
}

fn start(kind: &GameKind) -> Result<Game> {
    Ok(Game::new(&Setup::new(kind.clone()))?)
}

/// The games won, drawn and lost, against opponents and levels together.
fn results(kind: &GameKind, learner: Learner) -> [usize; 3] {
    let rated = learner.journal.of(kind.id()).rated();
    let mut counts = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
        .map(|result| rated.iter().filter(|game| game.result == result).count());
    for more in Level::all().map(|level| learner.history.of(kind.id()).results(level)) {
        counts = std::array::from_fn(|index| counts[index] + more[index]);
    }
    counts
}

/// What has been done in a game, leaving out what has not.
fn summary(kit: &UiKit, kind: &GameKind, learner: Learner) -> String {
    let ([won, drawn, lost], solved) = (results(kind, learner), learner.puzzles_solved(kind));
    let is_rated = !learner.journal.of(kind.id()).rated().is_empty();
    let beaten = learner.progress.beaten(kind.id());
    let parts = [
        is_rated.then(|| text!("progress-rating", rating = learner.rating(kind).0)),
        (won + drawn + lost > 0)
            .then(|| text!("progress-results", won = won, drawn = drawn, lost = lost)),
        beaten.map(|level| text!("progress-level", level = level.number())),
        (solved > 0).then(|| text!("progress-solved", solved = solved)),
    ];
    let parts: Vec<_> = parts.iter().flatten().map(|part| kit.capitalised(part)).collect();
    match parts.is_empty() {
        true if learner.knows(kind) => kit.say(&text!("progress-lesson")),
        true => kit.say(&text!("progress-not-begun")),
        false => parts.join(" · "),
    }
}

/// A card with a title and a button. Returns the room below them, and whether it was pressed.
fn card(ui: &mut Ui, kit: &UiKit, area: Rect, title: &Text, button: Option<&Text>) -> (Rect, bool) {
    let mut inner = kit.card(ui, area, false);
    let head = inner.cut_top(kit.layout.target, kit.sizes.gap);
    let place = if kit.layout.is_column {
        inner.cut_bottom(kit.layout.target, kit.sizes.snug)
    } else {
        head
    };
    let right = &mut row_from_right(ui, place);
    let is_pressed =
        button.is_some_and(|name| kit.button(name).icon(Icon::Play).small().pressed(right));
    let head = if kit.layout.is_column { head } else { head.with_max_x(right.cursor().max.x) };
    kit.line(&mut row(ui, head), kit.say(title), style::bold(kit.sizes.name), kit.palette.text);
    (inner, is_pressed)
}

fn games(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    kind: &GameKind,
    learner: Learner,
    out: &mut UiActions,
) -> Result {
    let title =
        text!("progress-games", game = kit.game(kind).title, rating = learner.rating(kind).0);
    let next =
        text!("next-rival", name = player_name(kit, "", learner.suited_rival(kind, &start(kind)?)));
    let (room, is_pressed) = card(ui, kit, area, &title, Some(&next));
    if is_pressed {
        out.trigger(OpenSetup::of(kind));
    }
    let rated = learner.journal.of(kind.id()).rated();
    match rated.first().zip(rated.last()) {
        Some(ends) => {
            let dates =
                [ends.0, ends.1].map(|game| game.ended.split(' ').next().unwrap_or_default());
            graph::show(ui, kit, room, &learner.ratings(kind), dates);
        }
        None => kit.paragraph(&mut column(ui, room), kit.say(&text!("progress-no-games"))),
    }
    Ok(())
}

fn puzzles(
    ui: &mut Ui,
    kit: &UiKit,
    area: Rect,
    kind: &GameKind,
    learner: Learner,
    out: &mut UiActions,
) {
    let tries = learner.history.of(kind.id()).tries();
    let title =
        tries.last().map_or(text!("puzzles"), |last| text!("your-rating", rating = last.rating));
    let has_puzzles = kind.house_variant().is_none();
    let (room, is_pressed) =
        card(ui, kit, area, &title, has_puzzles.then_some(&text!("puzzle-next")));
    if is_pressed {
        out.trigger(PractiseTheme(kind.clone(), None));
    }
    if let Some((first, last)) = tries.first().zip(tries.last()) {
        let ratings: Vec<_> = tries.iter().map(|it| Rating(it.rating)).collect();
        return graph::show(ui, kit, room, &ratings, [&first.date, &last.date]);
    }
    let why = if has_puzzles { text!("progress-no-tries") } else { text!("progress-house") };
    kit.paragraph(&mut column(ui, room), kit.say(&why));
}

fn habit(ui: &mut Ui, kit: &UiKit, area: Rect, learner: Learner, out: &mut UiActions) {
    let (habit, practise) = (learner.habit(), text!("habit-practise"));
    let (room, is_pressed) =
        card(ui, kit, area, &text!("habit"), habit.as_ref().map(|_| &practise));
    let Some((habit, count, kind)) = habit else {
        return kit.paragraph(&mut column(ui, room), kit.say(&text!("habit-none")));
    };
    let text = text!(
        "habit-found",
        habit = format!("{habit:?}"),
        count = count,
        game = kit.game(&kind).title
    );
    kit.paragraph(&mut column(ui, room), kit.say(&text));
    if is_pressed {
        let puzzles = fangyuan_learn::puzzles(&kind);
        let has = |theme: &Theme| puzzles.iter().any(|puzzle| puzzle.themes.contains(theme));
        out.trigger(PractiseTheme(kind, Theme::for_habit(habit).into_iter().find(has)));
    }
}
