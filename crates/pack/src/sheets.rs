//! The sheets that are filled in by hand: a round's pairings, and a game's moves.

use fangyuan_rules::{Side, text};
use fangyuan_tournament::{Board, Tournament};

use crate::document::Document;
use crate::font::Weight;
use crate::page::{Area, Page, SHADE, WHITE};

const ROW_HEIGHT: f32 = 9.0;
const BOARDS_PER_SHEET: usize = 22;
const MOVES_PER_COLUMN: usize = 24;

pub(crate) fn pairings(document: &mut Document) {
    let (colours, tournament) = (document.game.colours(), document.pack.tournament.as_ref());
    let blank =
        |number: usize| vec![number.to_string(), String::new(), String::new(), String::new()];
    let paired = tournament.filter(|it| !it.rounds.is_empty());
    let head = paired.map_or(text!("pack-round-blank"), |it| {
        text!("pack-round", name = &*it.plan.name, round = it.rounds.len())
    });
    let rows = paired.map_or_else(|| (1..=BOARDS_PER_SHEET).map(blank).collect(), rows);
    for sheet in rows.chunks(BOARDS_PER_SHEET) {
        document.page(&text!("pairings"), |page, mut area| {
            page.line_of_text(&page.say(&head), area.cut_top(12.0), 4.5, Weight::Regular);
            let heads = [
                text!("pairing-board"),
                colours.first.name(),
                colours.second.name(),
                text!("pairing-result"),
            ];
            table(
                page,
                area,
                &[0.12, 0.36, 0.36, 0.16],
                heads.map(|it| page.say(&it)).into(),
                sheet,
            );
        });
    }
}

/// The last round's boards, and then whoever has no game.
fn rows(tournament: &Tournament) -> Vec<Vec<String>> {
    let name = |entrant: usize| tournament.entrants[entrant].name.clone();
    let board = |(number, Board { entrants, score }): (usize, &Board)| {
        let result = score.map(|score| score.sign().to_owned()).unwrap_or_default();
        vec![number.to_string(), name(entrants.first), name(entrants.second), result]
    };
    let round = tournament.rounds.last().expect("it has been paired");
    let byes = round
        .byes
        .iter()
        .map(|&(entrant, _)| vec![String::new(), name(entrant), "—".into(), String::new()]);
    (1..).zip(&round.boards).map(board).chain(byes).collect()
}

pub(crate) fn score_sheet(document: &mut Document) {
    let colours = document.game.colours();
    document.page(&text!("pack-score-sheet"), |page, mut area| {
        let fields = [
            colours.first.name(),
            colours.second.name(),
            text!("pack-date"),
            text!("pairing-result"),
        ];
        for (cell, field) in area.cut_top(2.0 * ROW_HEIGHT).cells(2, 2).zip(fields) {
            page.line_of_text(&page.say(&field), cell, 3.8, Weight::Regular);
            let y = cell.y + cell.height - 2.0;
            page.line([cell.x + 20.0, y], [cell.x + cell.width - 6.0, y], 0.15);
        }
        area.cut_top(2.0);
        let heads = [String::new()]
            .into_iter()
            .chain(Side::BOTH.map(|side| page.say(&colours[side].name())));
        let heads: Vec<_> = heads.collect();
        for (half, first) in area.cells(2, 1).zip([1, 1 + MOVES_PER_COLUMN]) {
            let numbers = first..first + MOVES_PER_COLUMN;
            let rows: Vec<_> = numbers
                .map(|number| vec![number.to_string(), String::new(), String::new()])
                .collect();
            table(
                page,
                Area { width: half.width - 3.0, ..half },
                &[0.14, 0.43, 0.43],
                heads.clone(),
                &rows,
            );
        }
    });
}

/// A ruled table, whose columns have these shares of the width.
fn table(
    page: &mut Page,
    mut area: Area,
    shares: &[f32],
    heads: Vec<String>,
    rows: &[Vec<String>],
) {
    let height = ROW_HEIGHT.min(area.height / (1 + rows.len()) as f32);
    for (index, cells) in [&heads].into_iter().chain(rows).enumerate() {
        let (grey, weight) =
            if index == 0 { (SHADE, Weight::Bold) } else { (WHITE, Weight::Regular) };
        let mut row = area.cut_top(height);
        for (text, share) in cells.iter().zip(shares) {
            let cell = row.cut_left(share * area.width);
            page.polygon(&cell.corners(), grey, 0.2);
            page.line_of_text(text, cell.shrunk(1.5), 4.0, weight);
        }
    }
}
