//! What a board shows, whoever supplies it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fangyuan_rules::{BySide, Colour, Figure, Grid, Layout, Mirror, Piece, Point, Route, Side};

use super::bowls::Supply;
use super::lens::Lens;
use super::orbit::Orbit;
use super::style::BoardStyle;
use super::surface::{Frame, Surface};
use super::topology::Topology;

/// A board and the pieces on it. The entity that has one is a view.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Marks, Surface, Orbit, Lens, Transform, Visibility)]
pub struct BoardState {
    pub layout: Layout,
    pub topology: Topology,
    /// Marks that belong to the board itself, whatever the position.
    pub printed: Vec<Mark>,
    pub colours: BySide<Colour>,
    pub pieces: BTreeMap<Point, Piece>,
    /// The stones beside the board, in a game that has only so many.
    pub supplies: Option<BySide<Supply>>,
    /// The side that sits across the table, and sees its pieces the right way up.
    pub across: Option<Side>,
    pub style: BoardStyle,
}

impl BoardState {
    /// The files and ranks.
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

    /// The size of a piece at a place on the surface. Stones touch their neighbours round the
    /// tube, so only men grow on the rim.
    pub fn piece_scale(&self, frame: &Frame) -> f32 {
        if self.layout.grid == Grid::Squares { frame.piece_scale } else { 1.0 }
    }

    /// The wood beyond the outermost points, on which the coordinates are printed.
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

    /// The part of it that is one texture: the squares, or all of a board with lines.
    pub fn field(&self) -> Rect {
        match self.layout.grid {
            Grid::Squares => Rect::from_corners(Vec2::splat(-0.5), self.size() - 0.5),
            Grid::Lines(_) => self.bounds(),
        }
    }

    /// The point that a touch at this place means.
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

/// The smallest area that holds these places.
pub fn bounds_of(places: impl IntoIterator<Item = Vec2>) -> Rect {
    places.into_iter().fold(Rect::EMPTY, |bounds, place| bounds.union_point(place))
}

/// A number of files and ranks in board coordinates.
pub fn offset([files, ranks]: [i8; 2]) -> Vec2 {
    Vec2::new(files.into(), ranks.into())
}

/// What a view points out, from the bottom up.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub struct Marks(pub Vec<Mark>);

/// One thing pointed out. Each has a shape of its own, so none rests on colour alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A square on which men of this colour promote.
    Crown(Point, Colour),
    LastMove(Point),
    Selected(Point),
    /// One of the men of the role that has the move, or is about to be given it.
    Role(Point),
    /// Where a hint or a lesson points.
    Hint(Point),
    /// A suggested move from a place, by this many files and ranks, with a weight up to 1.
    Arrow(Vec2, Vec2, f32),
    /// Under the pointer.
    Hover(Point),
    /// The keyboard's place.
    Cursor(Point),
    Move(Point),
    /// One of so many moves that they are marked faintly.
    Open(Point),
    Capture(Point),
    Refused(Point),
    /// The piece that refuses a move.
    Blocker(Point),
    /// The blocker that the player is being told about.
    Culprit(Point),
    Check(Point),
    Checker(Point),
    /// The empty square behind a king, without which there would be no check.
    Space(Point),
    Attacked(Point),
    /// A man that shields the king, or a stone that may not be taken.
    Guarded(Point),
    /// Landing here would score this much.
    Gain(Point, u32),
    /// The opponent could score by landing here.
    Threat(Point),
    /// A step's number along a route.
    Count(Point, u8),
    /// A straight way from a place, by this many files and ranks. It may run through the seams.
    Path(Vec2, Vec2, Tone),
    /// A figure, traced this far from 0 to 1.
    Figure(Figure, f32, Tone),
    /// A piece that is scoring. While any glows, the others are dim.
    Glow(Point),
    /// The places of a stone and of its mirror image.
    Pair(Vec2, Vec2),
    /// A mirror, drawn within these bounds.
    Axis(Mirror, Rect),
    /// A stone's empty neighbours.
    Liberties(Point, u8),
    Secure(Point),
    /// Where this side's piece would land.
    Preview(Point, Side),
    /// Words that float above part of the board.
    Caption(Rect, String, Tone),
    /// A colour over part of the board.
    Tint(Rect, Srgba),
    /// A line of this width through places, which may lie on any copy of the board.
    Stroke(Vec<Vec2>, f32, Tone),
    /// A path through such places. On a rolled board it is solid, and so shows from every side.
    Cord(Vec<Vec2>, Tone),
    /// A place on a cord.
    Bead(Vec2, Tone),
    /// A name for a place, this far from it on screen. Only the large view shows it.
    Label(Vec2, Vec2, String, Tone),
    /// The piece of this point is drawn at this place, which may lie on any copy of the board.
    Walk(Point, Vec2),
}

/// What a line or a caption is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Legal,
    Refused,
    Check,
    Attack,
    Shield,
    Score,
}

impl Mark {
    pub fn route(route: Route, tone: Tone) -> Self {
        Self::Path(spot(route.from), offset(route.shift()), tone)
    }

    /// The step from the end of a route to the square beyond.
    pub fn beyond(route: Route, tone: Tone) -> Self {
        Self::Path(spot(route.to), offset(route.step), tone)
    }

    /// The point, if the player needs to see it and so needs a button for it when it is hidden.
    pub fn sought(&self) -> Option<(Point, Tone)> {
        match *self {
            Self::Move(at) | Self::Capture(at) | Self::Selected(at) | Self::Hint(at) => {
                Some((at, Tone::Legal))
            }
            Self::Blocker(at) | Self::Culprit(at) => Some((at, Tone::Refused)),
            Self::Check(at) | Self::Checker(at) => Some((at, Tone::Check)),
            Self::Attacked(at) => Some((at, Tone::Attack)),
            _ => None,
        }
    }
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
            printed: Vec::new(),
            supplies: None,
            pieces: BTreeMap::new(),
            across: None,
            style: BoardStyle::default(),
        }
    }
}
