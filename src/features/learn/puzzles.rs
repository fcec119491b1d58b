//! The dialog of a game's puzzles.

use std::collections::BTreeSet;

use bevy::prelude::{DetectChanges, Local, Res, ResMut, Result};
use bevy_egui::egui::{Sense, Ui, vec2};
use fangyuan_learn::{Course, Rating};
use fangyuan_rules::{Text, text};
use fangyuan_store::{History, Progress};

use super::training::{Record, Training};
use crate::base::Stored;
use crate::game::{BeginCourse, GameInView};
use crate::ui::{Button, Canvas, Icon, Lettering, OpenDialog, Outbox, Paint, UiKit, speech, style};

const WIDTH: f32 = 760.0;
const TILE_GAP: f32 = 8.0;

/// What the dialog reads when it opens.
#[derive(Default)]
pub struct Shelf {
    puzzles: Vec<Course>,
    mistakes: Vec<Course>,
    today: String,
    /// The page of tiles. Until it is turned, it is the one with the next puzzle.
    page: Option<usize>,
}

pub fn show(
    mut canvas: Canvas,
    (view, open): (Res<GameInView>, Res<OpenDialog>),
    (progress, history): (Res<Stored<Progress>>, Res<Stored<History>>),
    (mut training, mut shelf): (ResMut<Training>, Local<Shelf>),
) -> Result {
    let record = Record::of(&view.0, &progress, &history);
    if open.is_changed() {
        let (puzzles, mistakes) = (fangyuan_learn::puzzles(&view.0), record.mistakes(&view.0));
        *shelf = Shelf { puzzles, mistakes, today: fangyuan_store::today(), page: None };
        training.theme = None;
    }
    let title = text!("puzzles-title", game = canvas.kit.game(&view.0).title);
    canvas.dialog(&title, WIDTH, |ui, kit, out| {
        offers(ui, kit, (&shelf, &training, record), out);
        kit.rubric(ui, &text!("puzzle-themes"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let themes: BTreeSet<_> = shelf.puzzles.iter().flat_map(|it| &it.themes).collect();
            let named = themes.into_iter().map(|&theme| (Some(theme), kit.say(&theme.name())));
            let all = [(None, kit.say(&text!("puzzle-any-theme")))].into_iter().chain(named);
            if let Some(theme) = kit.choice(ui, &training.theme, all) {
                (training.theme, shelf.page) = (theme, None);
            }
        });
        tiles(ui, kit, &mut shelf, (&training, record), out);
    })
}

/// The three ways to begin: by rating, by the day, and with one's own mistakes.
fn offers(
    ui: &mut Ui,
    kit: &UiKit,
    (shelf, training, record): (&Shelf, &Training, Record),
    out: &mut Outbox,
) {
    let mut offer = |[name, about]: [Text; 2], button: Button, course: Option<&Course>| {
        kit.field(ui, &kit.say(&name), Some(kit.say(&about)), |ui| {
            if button.width(210.0).enabled(course.is_some()).pressed_or_entered(ui) {
                course.into_iter().for_each(|course| out.trigger(BeginCourse(course.clone())));
            }
        });
    };
    let Rating(rating) = record.rating(&shelf.puzzles);
    offer(
        [text!("your-rating", rating = rating), text!("puzzle-next-about")],
        kit.button(&text!("puzzle-next")).icon(Icon::Play).primary(true),
        training.suited(&shelf.puzzles, record),
    );

    let daily = fangyuan_learn::puzzle_of_the_day(&shelf.puzzles, &shelf.today);
    let is_solved = daily.is_some_and(|puzzle| record.is_solved(puzzle));
    let about = if is_solved { text!("daily-solved") } else { text!("daily-about") };
    offer(
        [text!("daily", date = &*shelf.today), about],
        kit.button(&text!("daily-open")).icon(if is_solved { Icon::Tick } else { Icon::Star }),
        daily,
    );
    offer(
        [text!("mistakes", count = shelf.mistakes.len()), text!("mistakes-about")],
        kit.button(&text!("mistakes-open")).icon(Icon::Reset),
        shelf.mistakes.first(),
    );
}

/// The puzzles of the chosen theme, a page at a time.
fn tiles(
    ui: &mut Ui,
    kit: &UiKit,
    shelf: &mut Shelf,
    (training, record): (&Training, Record),
    out: &mut Outbox,
) {
    let listed: Vec<_> = (1..).zip(&shelf.puzzles).filter(|(_, it)| training.wants(it)).collect();
    let solved = listed.iter().filter(|(_, puzzle)| record.is_solved(puzzle)).count();
    kit.rubric(ui, &text!("puzzles-solved", solved = solved, total = listed.len()));
    let next = training.suited(&shelf.puzzles, record).map(|puzzle| &puzzle.id);
    let place = listed.iter().position(|(_, puzzle)| Some(&puzzle.id) == next);
    let count = kit.layout.pick(8, 3);
    let width =
        (ui.available_width() - 2.0 * kit.layout.target - TILE_GAP) / count as f32 - TILE_GAP;
    let page = shelf.page.unwrap_or(place.unwrap_or(0) / count);
    ui.horizontal(|ui| {
        ui.set_height(68.0);
        ui.spacing_mut().item_spacing.x = TILE_GAP;
        let mut turn = |ui: &mut Ui, name: Text, icon, to: Option<usize>| {
            let to = to.filter(|to| to * count < listed.len());
            if kit.button(&name).only(icon).enabled(to.is_some()).pressed(ui) {
                shelf.page = to;
            }
        };
        turn(ui, text!("puzzles-easier"), Icon::Left, page.checked_sub(1));
        for &(number, puzzle) in listed.iter().skip(page * count).take(count) {
            if tile(ui, kit, width, number, puzzle, record.is_solved(puzzle)) {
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
    let small = style::sans(kit.sizes.caption - 1.0);
    painter.centred(middle + vec2(0.0, 16.0), &rated, small, palette.muted);
    if is_solved {
        Icon::Tick.paint(painter, area.right_top() + vec2(-12.0, 12.0), 12.0, palette.teal.egui());
    }
    let response = kit.respond(ui, response, kit.sizes.corner, &kit.say(&puzzle.title));
    speech::describe(&response, &rated);
    response.clicked()
}
