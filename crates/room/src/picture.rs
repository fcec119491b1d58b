//! A position as a phone draws it, with no rule left for the phone to know.

use std::collections::BTreeMap;

use fangyuan_content::{Texts, fonts};
use fangyuan_rules::{Action, Grid, PieceKind, Point, text};
use fangyuan_session::Session;
use serde::Serialize;

/// With more points across than this, a finger covers several.
const LARGEST_PLAIN: u8 = 9;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Picture {
    files: u8,
    ranks: u8,
    /// Each point's name, file and rank.
    points: Vec<(Point, u8, u8)>,
    /// None for a board of squares.
    lines: Option<Vec<(Point, Point)>>,
    /// Whether each edge joins the opposite one.
    is_glued: bool,
    pieces: BTreeMap<Point, Counter>,
    last: Vec<Point>,
    /// The pieces that can be picked up, grouped by where they can go. A group with none has the
    /// actions of one touch.
    moves: Vec<(Vec<Point>, Vec<Point>)>,
    is_large: bool,
}

#[derive(Serialize)]
struct Counter {
    colour: String,
    /// A chess piece's filled and outlined characters, a number, or nothing.
    glyphs: Vec<String>,
    name: String,
}

impl Picture {
    pub fn of(session: &Session, actions: &[Action], texts: &Texts) -> Self {
        let (game, layout) = (session.game(), session.game().layout());
        let pieces = game.pieces().into_iter().map(|(at, piece)| {
            let glyphs = match piece.kind {
                PieceKind::Stone => Vec::new(),
                PieceKind::Number(number) => vec![number.to_string()],
                PieceKind::Chess(man) => {
                    <[char; 2]>::from(fonts::chessman(man)).map(String::from).to_vec()
                }
            };
            let colour = game.colours()[piece.side];
            let name = texts.say(&text!("coloured-piece", colour = colour, piece = piece.kind));
            (at, Counter { colour: format!("{colour:?}").to_lowercase(), glyphs, name })
        });
        Self {
            files: layout.files,
            ranks: layout.ranks,
            points: layout.points.iter().map(|&at| (at, at.file(), at.rank())).collect(),
            is_glued: layout.glued,
            pieces: pieces.collect(),
            last: session.last_touched(),
            moves: grouped(actions),
            is_large: layout.files.max(layout.ranks) > LARGEST_PLAIN && layout.points.len() > 64,
            lines: if let Grid::Lines(lines) = layout.grid { Some(lines) } else { None },
        }
    }
}

/// Stones that can all jump anywhere share one list, which keeps a page small.
fn grouped(actions: &[Action]) -> Vec<(Vec<Point>, Vec<Point>)> {
    let mut targets = BTreeMap::<_, Vec<_>>::new();
    for (origin, target) in actions.iter().filter_map(|it| Some((it.origin(), it.target()?))) {
        targets.entry(origin).or_default().push(target);
    }
    let direct = targets.remove(&None).map(|targets| (Vec::new(), targets));
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    targets
        .into_iter()
        .for_each(|(origin, targets)| groups.entry(targets).or_default().extend(origin));
    direct
        .into_iter()
        .chain(groups.into_iter().map(|(targets, origins)| (origins, targets)))
        .collect()
}
