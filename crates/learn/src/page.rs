//! The rules pages, which the game shows and the manual prints.

use std::collections::BTreeMap;

use fangyuan_rules::{Game, GameKind, Point, Setup, Text};
use serde::Deserialize;

use crate::read;

/// A heading and a paragraph, and perhaps a diagram.
#[derive(Clone, Debug)]
pub struct Section {
    /// What it is about.
    pub heading: Text,
    /// What it says.
    pub text: Text,
    /// A position that shows it.
    pub figure: Option<Figure>,
}

/// A real position, with the points to look at.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The position.
    pub game: Game,
    /// The points to ring.
    pub marked: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The games whose pages have it. `fangqi` stands for every game of that family.
    games: Vec<String>,
    text: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    #[serde(default)]
    position: Option<String>,
    #[serde(default)]
    marked: Vec<Point>,
}

/// A game's page. A player's own variant gets what all Fangqi games share.
pub fn page(kind: &GameKind) -> Vec<Section> {
    let is_own = |id: &String| {
        id == kind.profile().family || id == kind.id() && kind.house_variant().is_none()
    };
    let section = |Entry { text, options, position, marked, .. }| {
        let game = position.map(|position| {
            let setup = Setup { kind: kind.clone(), options, position: Some(position) };
            Game::new(&setup).expect("the positions are sound")
        });
        Section {
            heading: Text::new(format!("{text}-heading")),
            text: Text::new(text),
            figure: game.map(|game| Figure { game, marked }),
        }
    };
    let entries: Vec<Entry> = read(include_str!("../../../assets/pages.ron"));
    entries.into_iter().filter(|entry| entry.games.iter().any(is_own)).map(section).collect()
}
