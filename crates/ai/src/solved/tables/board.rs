//! What the tables need to know of a game's rules.

use fangyuan_rules::engine::ones;
use fangyuan_rules::fangqi::Fangqi;
use fangyuan_rules::{Game, GameKind, Point, Rules, Setup, Side};

use super::{TableId, TableKind};

/// The most points of a game that gets tables.
pub(super) const MAX_POINTS: usize = 20;

/// A set of points, with a bit for each.
pub(super) type Set = u32;

pub(super) fn points(set: Set) -> impl Iterator<Item = usize> {
    ones(set.into())
}

pub(in crate::solved) struct Board {
    rules: Fangqi,
    /// For each point, those that a line joins it to.
    pub(super) neighbours: Vec<Set>,
    /// Each pattern's points, and what it captures.
    pub(super) patterns: Vec<(Set, u8)>,
    /// The stones that each side starts with.
    pub(super) stones: usize,
    pub(super) loses_with: usize,
}

impl Board {
    /// The board of Chengfang, Trapezoid or Taofang, with the game's options.
    pub fn of(rules: &Fangqi) -> Option<Self> {
        let kind = GameKind::Fangqi(rules.variant().clone());
        if rules.neighbours().len() > MAX_POINTS || kind.house_variant().is_some() {
            return None;
        }
        let start = Game::new(&Setup::new(kind)).ok()?;
        let stock = start.stock(Side::First)?;
        Some(Self {
            rules: rules.clone(),
            neighbours: rules.neighbours().iter().map(|&set| set as Set).collect(),
            patterns: rules.patterns().map(|(set, captures)| (set as Set, captures)).collect(),
            stones: stock.in_hand.into(),
            loses_with: stock.loses_with.into(),
        })
    }

    pub fn taofang() -> Self {
        let game = "taofang".parse().and_then(|kind| Game::new(&Setup::new(kind)));
        let board = game.ok().and_then(|game| Self::of(game.fangqi()?.rules()));
        board.expect("Taofang is built in")
    }

    pub fn is_for(&self, rules: &Fangqi) -> bool {
        self.rules.is_same_game(rules)
    }

    pub(super) fn all(&self) -> Set {
        (1 << self.neighbours.len()) - 1
    }

    /// The tables in groups that are worked out together, each after those that it depends on.
    ///
    /// The moving tables of two numbers of stones depend on each other, and through captures on
    /// those with fewer. A placing table depends on the one with a stone more.
    pub(super) fn stages(&self) -> impl Iterator<Item = Vec<TableId>> {
        let counts = self.loses_with + 1..=self.stones;
        let pairs =
            counts.flat_map(|most| (self.loses_with + 1..=most).map(move |few| (most, few)));
        let moving = pairs.map(|(most, few)| {
            let both = |kind: TableKind| [kind.of(most, few), kind.of(few, most)];
            let mut tables = [both(TableKind::Moving), both(TableKind::Conversion)].concat();
            tables.dedup();
            tables
        });
        let placed = (0..2 * self.stones).rev();
        moving
            .chain(placed.map(|placed| vec![TableKind::Placing.of(placed / 2, placed.div_ceil(2))]))
    }

    /// The turns and reflections that keep the lines and patterns, as the point that each point
    /// goes to. The identity is first.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let layout = self.rules.layout();
        let last = layout.files.max(layout.ranks) - 1;
        let image = |way: u8, at: Point| {
            let mirrored = |flag, place| if way & flag == 0 { place } else { last - place };
            let (file, rank) = (mirrored(1, at.file()), mirrored(2, at.rank()));
            let image = if way & 4 == 0 { Point::new(file, rank) } else { Point::new(rank, file) };
            layout.points.iter().position(|&point| point == image)
        };
        let maps =
            (0..8).filter_map(|way| layout.points.iter().map(|&at| image(way, at)).collect());
        maps.filter(|map: &Vec<usize>| self.is_kept_by(map)).collect()
    }

    fn is_kept_by(&self, map: &[usize]) -> bool {
        let image = |set| points(set).fold(0, |image, point| image | 1 << map[point]);
        map.iter().zip(&self.neighbours).all(|(&to, &near)| self.neighbours[to] == image(near))
            && self
                .patterns
                .iter()
                .all(|&(set, takes)| self.patterns.contains(&(image(set), takes)))
    }
}
