//! The dialog of a game's puzzles.

use std::collections::BTreeSet;

use bevy::prelude::{DetectChanges, Local, Res, ResMut, Result};
use bevy_egui::egui::{Sense, Ui, vec2};
use fangyuan_learn::{Course, Learner, Rating};
use fangyuan_rules::{GameKind, Text, text};

use super::training::Training;
use crate::game::{BeginCourse, GameInView, PractiseTheme, RUN_TIME, Records, Streak};
use crate::ui::{
    Button, Canvas, CentredText, Icon, OpenDialog, Paint, UiActions, UiKit, speech, style,
};

const WIDTH: f32 = 760.0;
const TILE_GAP: f32 = 8.0;

/// The dialog's data, loaded when it opens.
#[derive(Default)]
pub struct PuzzleList {
    puzzles: Vec<Course>,
    mistakes: Vec<Course>,

    /// The page of tiles. Until it is turned, it is the one with the next puzzle.
    page: Option<usize>,
}

pub fn show(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    records: Records,
    (mut training, mut list): (ResMut<Training>, Local<PuzzleList>),
) -> Result {
    let learner = records.learner();
    if open.is_changed() {
        let (puzzles, mistakes) = (fangyuan_learn::puzzles(&view.0), learner.mistakes(&view.0));
        *list = PuzzleList { puzzles, mistakes, page: None };
        training.theme = None;
    }
    let title = text!("puzzles-title", game = canvas.kit.game(&view.0).title);
    canvas.dialog(&title, WIDTH, |ui, kit, out| {
        offers(ui, kit, &view.0, (&list, &training, learner), out);
        kit.section_heading(ui, &text!("puzzle-themes"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = kit.sizes.tight;
            let themes: BTreeSet<_> = list.puzzles.iter().flat_map(|it| &it.themes).collect();
            let named = themes.into_iter().map(|&theme| (Some(theme), kit.say(&theme.name())));
            let all = [(None, kit.say(&text!("puzzle-any-theme")))].into_iter().chain(named);
            if let Some(theme) = kit.choice(ui, &training.theme, all) {
                (training.theme, list.page) = (theme, None);
            }
        });
        tiles(ui, kit, &mut list, (&training, learner), out);
    })
}

/// The three ways to begin: by rating, against the clock, and with one's own mistakes.
fn offers(
    ui: &mut Ui,
    kit: &UiKit,
    kind: &GameKind,
    (list, training, learner): (&PuzzleList, &Training, Learner),
    out: &mut UiActions,
) {
    let mut offer = |[name, about]: [Text; 2], button: Button| {
        let mut is_pressed = false;
        kit.field(ui, &kit.say(&name), Some(kit.say(&about)), |ui| {
            is_pressed = button.width(210.0).pressed_or_entered(ui);
        });
        is_pressed
    };
    let Rating(rating) = learner.puzzle_rating(&list.puzzles);
    let next = kit.button(&text!("puzzle-next")).icon(Icon::Play).primary(true);
    if offer([text!("your-rating", rating = rating), text!("puzzle-next-about")], next) {
        out.trigger(PractiseTheme(kind.clone(), training.theme));
    }
    let best = text!("run-about", best = learner.journal.of(kind.id()).best_run);
    if offer([text!("run-name"), best], kit.button(&text!("run-begin")).icon(Icon::Hurry)) {
        out.run(Streak::begin(kind.clone(), Some(RUN_TIME)));
    }
    let mend =
        kit.button(&text!("mistakes-open")).icon(Icon::Reset).enabled(!list.mistakes.is_empty());
    if offer([text!("mistakes", count = list.mistakes.len()), text!("mistakes-about")], mend) {
        out.trigger(BeginCourse(list.mistakes[0].clone()));
    }
}

/// The puzzles of the chosen theme, a page at a time.
fn tiles(
    ui: &mut Ui,
    kit: &UiKit,
    list: &mut PuzzleList,
    (training, learner): (&Training, Learner),
    out: &mut UiActions,
) {
    let listed: Vec<_> = (1..).zip(&list.puzzles).filter(|(_, it)| training.wants(it)).collect();
    let solved = listed.iter().filter(|(_, puzzle)| learner.is_solved(puzzle)).count();
    kit.section_heading(ui, &text!("puzzles-solved", solved = solved, total = listed.len()));
    let next = training.best_match(&list.puzzles, learner).map(|puzzle| &puzzle.id);
    let place = listed.iter().position(|(_, puzzle)| Some(&puzzle.id) == next);
    let count = kit.layout.pick(8, 3);
    let width =
        (ui.available_width() - 2.0 * kit.layout.target - TILE_GAP) / count as f32 - TILE_GAP;
    let page = list.page.unwrap_or(place.unwrap_or(0) / count);
    ui.horizontal(|ui| {
        ui.set_height(68.0);
        ui.spacing_mut().item_spacing.x = TILE_GAP;
        let mut turn = |ui: &mut Ui, name: Text, icon, to: Option<usize>| {
            let to = to.filter(|to| to * count < listed.len());
            if kit.button(&name).only(icon).enabled(to.is_some()).pressed(ui) {
                list.page = to;
            }
        };
        turn(ui, text!("puzzles-easier"), Icon::Left, page.checked_sub(1));
        for &(number, puzzle) in listed.iter().skip(page * count).take(count) {
            if tile(ui, kit, width, number, puzzle, learner.is_solved(puzzle)) {
                out.trigger(BeginCourse(puzzle.clone()));
            }
        }
        turn(ui, text!("puzzles-harder"), Icon::Right, Some(page + 1));
    });
}

fn tile(
    ui: &mut Ui,
    kit: &UiKit,
    width: f32,
    number: usize,
    puzzle: &Course,
    is_solved: bool,
) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(width, 68.0), Sense::click());
    let (painter, palette, middle) = (ui.painter(), kit.palette, area.center());
    kit.card(ui, area, response.hovered());
    painter.centred(middle - vec2(0.0, 9.0), number, style::bold(kit.sizes.name), palette.text);
    let rated = kit.say(&text!("puzzle-rated", rating = puzzle.rating.map_or(0, |it| it.0)));
    let small = style::sans(kit.sizes.caption);
    painter.centred(middle + vec2(0.0, 16.0), &rated, small, palette.muted);
    if is_solved {
        Icon::Tick.paint(painter, area.right_top() + vec2(-12.0, 12.0), 12.0, palette.teal.egui());
    }
    let response = kit.respond(ui, response, kit.sizes.corner, &kit.say(&puzzle.title));
    speech::describe(&response, &rated);
    response.clicked()
}
