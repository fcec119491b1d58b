//! Boards and pieces, and the pages to play on and to cut out.

use fangyuan_content::fonts;
use fangyuan_rules::{Colour, Game, Grid, Piece, PieceKind, Point, Side, text};

use crate::document::Document;
use crate::font::Weight;
use crate::page::{Area, BLACK, Page, Place, SHADE, WHITE};

/// The stones of each side in a game whose stones never run out.
const SUPPLY: u8 = 50;
/// The widest counter, in millimetres.
const LARGEST_COUNTER: f32 = 22.0;

pub(crate) fn pages(document: &mut Document) {
    let (game, mut spacing) = (document.game.clone(), 0.0);
    document.page(&text!("pack-board"), |page, mut area| {
        if game.layout().glued {
            page.paragraph(&page.say(&text!("pack-glued")), &mut area, 3.8, Weight::Regular);
        }
        spacing = grid(page, &game, area).spacing;
    });
    document.page(&text!("pack-counters"), |page, mut area| {
        page.paragraph(&page.say(&text!("pack-cut")), &mut area, 3.8, Weight::Regular);
        area.cut_top(4.0);
        let stones = |side| {
            let count = game.stock(side).map_or(SUPPLY, |stock| stock.in_hand);
            vec![Piece::stone(side); count.into()]
        };
        let mut pieces: Vec<_> = game.pieces().into_iter().map(|(_, piece)| piece).collect();
        if pieces.is_empty() {
            pieces = Side::BOTH.map(stones).concat();
        }
        // Square counters take a few straight cuts.
        let side = (0.9 * spacing).min(LARGEST_COUNTER);
        let (columns, rows) = ((area.width / side) as usize, (area.height / side) as usize);
        let sheet = Area { width: side * columns as f32, height: side * rows as f32, ..area };
        for (cell, counter) in sheet.cells(columns, rows).zip(pieces) {
            page.polygon(&cell.corners(), WHITE, 0.15);
            piece(page, &game, counter, cell.centre(), 0.95 * side);
        }
    });
}

/// Where a board's points have been drawn.
struct Drawn {
    origin: Place,
    pitch: f32,
    /// The least distance between two points.
    spacing: f32,
}

impl Drawn {
    fn at(&self, point: Point) -> Place {
        let [x, y] = self.origin;
        [x + self.pitch * f32::from(point.file()), y - self.pitch * f32::from(point.rank())]
    }
}

/// A position as large as fits in an area, with `marked` ringed.
pub(crate) fn position(page: &mut Page, game: &Game, marked: &[Point], area: Area) {
    let drawn = grid(page, game, area);
    game.pieces()
        .into_iter()
        .for_each(|(at, it)| piece(page, game, it, drawn.at(at), drawn.spacing));
    marked.iter().for_each(|&at| {
        page.circle(drawn.at(at), 0.56 * drawn.spacing, None, 0.07 * drawn.spacing)
    });
}

/// The empty board, with the names of its files and ranks.
fn grid(page: &mut Page, game: &Game, area: Area) -> Drawn {
    let layout = game.layout();
    let (files, ranks) = (f32::from(layout.files), f32::from(layout.ranks));
    let label = (area.width.min(area.height) / 28.0).min(4.0);
    let pitch = ((area.width - 2.0 * label) / files).min((area.height - 2.0 * label) / ranks);
    let [x, y] = area.centre();
    let origin = [x + label - pitch * (files - 1.0) / 2.0, y - label + pitch * (ranks - 1.0) / 2.0];
    let distance = |one: Point, other: Point| {
        f32::from(one.file().abs_diff(other.file())).hypot(one.rank().abs_diff(other.rank()).into())
    };
    let pairs = layout
        .points
        .iter()
        .flat_map(|&one| layout.points.iter().map(move |&other| distance(one, other)));
    let drawn =
        Drawn { origin, pitch, spacing: pitch * pairs.filter(|&it| it > 0.0).fold(2.0, f32::min) };
    match &layout.grid {
        Grid::Squares => {
            for &point in &layout.points {
                let ([x, y], is_dark) = (drawn.at(point), (point.file() + point.rank()) % 2 == 0);
                let square = Area { x, y, width: 0.0, height: 0.0 }.shrunk(-pitch / 2.0);
                page.polygon(&square.corners(), if is_dark { SHADE } else { WHITE }, 0.15);
            }
        }
        Grid::Lines(lines) => {
            // A line across a seam would run back over the board.
            let inside =
                lines.iter().filter(|&&(from, to)| !layout.glued || distance(from, to) < 2.0);
            let width = (pitch / 40.0).clamp(0.15, 0.6);
            inside.for_each(|&(from, to)| page.line(drawn.at(from), drawn.at(to), width));
            layout
                .points
                .iter()
                .for_each(|&at| page.circle(drawn.at(at), 1.6 * width, Some(BLACK), width));
        }
    }
    let (left, below) = (origin[0] - pitch / 2.0 - label, origin[1] + pitch / 2.0 + label);
    for file in 0..layout.files {
        let [x, _] = drawn.at(Point::new(file, 0));
        page.centred(
            &char::from(b'a' + file).to_string(),
            [x, below],
            label,
            Weight::Regular,
            BLACK,
        );
    }
    for rank in 0..layout.ranks {
        let [_, y] = drawn.at(Point::new(0, rank));
        page.centred(&(rank + 1).to_string(), [left, y], label, Weight::Regular, BLACK);
    }
    drawn
}

/// Black's pieces are black, and the other side's white.
fn piece(page: &mut Page, game: &Game, piece: Piece, at: Place, size: f32) {
    let is_black = game.colours()[piece.side] == Colour::Black;
    let (body, ink) = if is_black { (BLACK, WHITE) } else { (WHITE, BLACK) };
    if let PieceKind::Chess(man) = piece.kind {
        let (solid, outline) = fonts::chessman(man);
        let layers = [(solid, body)].into_iter().chain((!is_black).then_some((outline, ink)));
        return layers.for_each(|(glyph, grey)| {
            page.centred(&glyph.to_string(), at, size, Weight::Regular, grey)
        });
    }
    page.circle(at, 0.42 * size, Some(body), (size / 25.0).max(0.2));
    if let PieceKind::Number(number) = piece.kind {
        // A counter has no top, so a 6 and a 9 need a stop to tell them apart.
        let stop = if matches!(number, 6 | 9) && size > 12.0 { "." } else { "" };
        page.centred(&format!("{number}{stop}"), at, 0.55 * size, Weight::Bold, ink);
    }
}
