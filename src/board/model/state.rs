//! What a board shows, whoever supplies it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::{BySide, Colour, Grid, Layout, Piece, PieceKind, Point, Side};

use super::bowls::Supply;
use super::marks::Marks;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::{BoardStyle, Frame, Surface};
use crate::board::geometry::topology::Topology;

/// A board and the pieces on it. The entity that has one is a view.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Marks, Surface, CameraView, Transform, Visibility)]
pub struct BoardState {
    pub layout: Layout,
    pub topology: Topology,
    /// The set that suits the game. The player may have chosen another.
    pub set: BoardSet,
    pub colours: BySide<Colour>,
    pub pieces: BTreeMap<Point, Piece>,
    /// The stones off the board, in a game with a limited supply.
    pub supplies: Option<BySide<Supply>>,
    /// The side whose pieces are drawn upside down, for a player across the table.
    pub across: Option<Side>,
    pub style: BoardStyle,
}

impl BoardState {
    /// The number of files and ranks.
    pub fn size(&self) -> Vec2 {
        self.topology.period
    }

    /// The size of a piece or a marker. Stones are larger on a board whose points are far apart.
    pub fn unit(&self) -> f32 {
        let points = &self.layout.points;
        if points.len() > 64 || self.layout.grid == Grid::Squares {
            return 1.0;
        }
        let pairs =
            points.iter().enumerate().flat_map(|(i, a)| points[..i].iter().map(move |b| (*a, *b)));
        let closest = pairs.map(|(a, b)| spot(a).distance(spot(b))).fold(f32::MAX, f32::min);
        (0.86 * closest).min(self.size().max_element() / 6.5).min(closest)
    }

    /// The scale of a piece at a place on the surface. Chess pieces grow on the ring's outer rim.
    /// Stones do not, since they already touch their neighbours round the tube.
    pub fn piece_scale(&self, frame: &Frame) -> f32 {
        if self.layout.grid == Grid::Squares { frame.piece_scale } else { 1.0 }
    }

    /// The width of the border beyond the outermost points, where the coordinates are drawn.
    pub fn margin(&self) -> f32 {
        match self.layout.grid {
            _ if self.topology.wraps() => 0.5,
            Grid::Squares => 1.05,
            Grid::Lines(_) => 1.1 * self.unit(),
        }
    }

    /// The whole board, in board coordinates.
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size() - 1.0).inflate(self.margin())
    }

    /// The area covered by the sheet's texture: the squares, or all of a board with lines.
    pub fn field(&self) -> Rect {
        match self.layout.grid {
            Grid::Squares => Rect::from_corners(Vec2::splat(-0.5), self.size() - 0.5),
            Grid::Lines(_) => self.bounds(),
        }
    }

    /// The points that a line joins to this one, or on a chessboard the squares that touch it.
    pub fn neighbours(&self, point: Point) -> Vec<Point> {
        let Grid::Lines(lines) = &self.layout.grid else {
            let touches = |&other: &Point| {
                self.topology.shortest_way(spot(point), spot(other)).abs().max_element() == 1.0
            };
            return self.layout.points.iter().copied().filter(touches).collect();
        };
        let seams = self.layout.seam_lines.iter().map(|route| (route.from, route.to));
        let ends = lines.iter().copied().chain(seams).flat_map(|(a, b)| [(a, b), (b, a)]);
        ends.filter(|&(from, _)| from == point).map(|(_, to)| to).collect()
    }

    /// The nearest point to a place, if it is near enough to count as clicked.
    pub fn point_near(&self, place: Vec2) -> Option<Point> {
        let place = self.topology.reduce(place);
        let distance = |point: &Point| spot(*point).distance(place);
        let nearest = self
            .layout
            .points
            .iter()
            .copied()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        ((spot(nearest) - place).abs().max_element() <= 0.501_f32.max(0.7 * self.unit()))
            .then_some(nearest)
    }
}

/// A point in board coordinates: its file and its rank.
pub fn spot(point: Point) -> Vec2 {
    Vec2::new(point.file().into(), point.rank().into())
}

/// The numbers on a figure's pieces, in order: "3–4–5".
pub fn numbers(pieces: impl Iterator<Item = Piece>) -> String {
    let number =
        |piece: Piece| if let PieceKind::Number(it) = piece.kind { Some(it) } else { None };
    let mut numbers: Vec<_> = pieces.filter_map(number).collect();
    numbers.sort_unstable();
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join("–")
}

/// The smallest area that holds these places.
pub fn bounds_of(places: impl IntoIterator<Item = Vec2>) -> Rect {
    places.into_iter().fold(Rect::EMPTY, |bounds, place| bounds.union_point(place))
}

/// A number of files and ranks in board coordinates.
pub fn offset([files, ranks]: [i8; 2]) -> Vec2 {
    Vec2::new(files.into(), ranks.into())
}

#[cfg(test)]
impl BoardState {
    /// The empty board of a game.
    pub fn empty(kind: fangyuan_rules::GameKind) -> Self {
        let game = fangyuan_rules::Game::new(&fangyuan_rules::Setup::new(kind)).unwrap();
        let (layout, colours) = (game.layout(), game.colours());
        let size = Vec2::new(layout.files.into(), layout.ranks.into());
        let topology = if layout.glued { Topology::torus(size) } else { Topology::plane(size) };
        Self {
            layout,
            topology,
            colours,
            set: BoardSet::Wood,
            supplies: None,
            pieces: BTreeMap::new(),
            across: None,
            style: BoardStyle::default(),
        }
    }
}
