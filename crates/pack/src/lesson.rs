//! The rules on one page, and the puzzles with their key.

use fangyuan_learn::{Attempt, Puzzle, Section};
use fangyuan_rules::{Game, Setup, Side, Text, text};

use crate::board;
use crate::document::Document;
use crate::font::Weight;
use crate::page::{Area, Page};

/// A figure's side and the gap below a section, in ems.
const FIGURE: f32 = 11.0;
const GAP: f32 = 0.9;
const PUZZLES_PER_SHEET: usize = 6;
const SHEETS: usize = 2;

/// The type is as large as lets all of it fit.
pub(crate) fn rules(document: &mut Document) {
    let mut sections = fangyuan_learn::page(&document.pack.kind);
    // A variant on the torus cannot be played on the pack's board.
    let is_glued = document.game.layout().glued;
    sections.retain(|it| {
        it.figure.as_ref().is_none_or(|figure| figure.game.layout().glued == is_glued)
    });
    document.page(&text!("rules"), |page, mut area| {
        let total =
            |size| sections.iter().map(|it| measure(page, it, area.width, size).1).sum::<f32>();
        let mut sizes = (20..=42_u8).rev().map(|tenths| f32::from(tenths) / 10.0);
        let size = sizes.find(|&size| total(size) <= area.height).unwrap_or(2.0);
        for section in &sections {
            let (width, height) = measure(page, section, area.width, size);
            let mut rest = area.cut_top(height);
            let words = &mut rest.cut_left(width);
            page.paragraph(&page.say(&section.heading), words, size, Weight::Bold);
            page.paragraph(&page.say(&section.text), words, size, Weight::Regular);
            if let Some(figure) = &section.figure {
                board::position(page, &figure.game, &figure.marked, rest.cut_top(FIGURE * size));
            }
        }
    });
}

/// The width of a section's words, and its whole height.
fn measure(page: &Page, section: &Section, width: f32, size: f32) -> (f32, f32) {
    let figure = section.figure.as_ref().map_or(0.0, |_| FIGURE * size);
    let width = width - 1.1 * figure;
    let words = page.height_of(&page.say(&section.heading), width, size, Weight::Bold)
        + page.height_of(&page.say(&section.text), width, size, Weight::Regular);
    (width, words.max(figure) + GAP * size)
}

/// They are spread over the easier half of the game's puzzles.
pub(crate) fn puzzles(document: &mut Document) {
    let kind = document.pack.kind.clone();
    let all: Vec<_> = Puzzle::all(&kind).into_iter().zip(fangyuan_learn::puzzles(&kind)).collect();
    let count = SHEETS * PUZZLES_PER_SHEET;
    let chosen: Vec<_> =
        (1..=count).zip(all.iter().step_by((all.len() / 2 / count).max(1))).collect();
    for sheet in chosen.chunks(PUZZLES_PER_SHEET) {
        document.page(&text!("puzzles"), |page, area| {
            for (cell, (number, (puzzle, course))) in
                area.cells(2, PUZZLES_PER_SHEET / 2).zip(sheet)
            {
                let setup = Setup::new(kind.clone()).starting_at(&puzzle.position);
                let (game, mut cell) =
                    (Game::new(&setup).expect("the positions are sound"), cell.shrunk(2.0));
                let prompt = Attempt::new(course.clone())
                    .prompt()
                    .with("colour", game.colours()[game.side()]);
                let words = [format!("{number}."), page.say(&prompt)]
                    .into_iter()
                    .chain(facts(&game).map(|it| page.say(&it)));
                page.paragraph(
                    &words.collect::<Vec<_>>().join(" "),
                    &mut cell,
                    3.6,
                    Weight::Regular,
                );
                cell.cut_top(2.0);
                board::position(page, &game, &[], Area { height: cell.height.min(62.0), ..cell });
            }
        });
    }
    document.page(&text!("pack-key"), |page, mut area| {
        let key = |puzzle: &Puzzle| puzzle.key(&kind).expect("the puzzles have been proved");
        let keys: Vec<_> = chosen.iter().map(|(number, (it, _))| (number, key(it))).collect();
        if keys.iter().any(|(_, key)| key.contains('(')) {
            page.paragraph(&page.say(&text!("pack-key-about")), &mut area, 3.8, Weight::Regular);
        }
        for (number, key) in keys {
            area.cut_top(4.0);
            page.paragraph(&format!("{number}.  {key}"), &mut area, 4.4, Weight::Regular);
        }
    });
}

/// What the board does not show: the score, or that the solver flies.
fn facts(game: &Game) -> Option<Text> {
    let flies =
        game.stock(game.side()).filter(|it| it.flies_with.is_some_and(|most| it.on_board <= most));
    let Some(score) = game.score() else { return flies.map(|_| text!("pack-flies")) };
    let goal = score.goals.get(score.rounds.len()).copied().unwrap_or(0);
    let [first, second] = Side::BOTH.map(|side| {
        text!("pack-points", colour = game.colours()[side], points = score.points[side])
    });
    Some(text!("pack-score", first = first, second = second, goal = goal))
}
