//! What a board points out, such as a legal move or a check.

use bevy::prelude::*;
use fangyuan_content::Rgb;
use fangyuan_rules::{Figure, Mirror, Point, Route, Side};

use super::state::{offset, spot};

/// A view's marks in drawing order, with the last on top.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub struct Marks(pub Vec<Mark>);

/// A marker on the board. Each kind has its own shape, so none relies on colour alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    LastMove(Point),
    Selected(Point),
    /// A piece of the team role that has the move, or is about to be given it.
    Role(Point),
    /// Where a hint or a lesson points.
    Hint(Point),
    /// A suggested move from a place, by this many files and ranks, with a weight up to 1.
    Arrow(Vec2, Vec2, f32),
    /// A player's own arrow from a place, by this many files and ranks, or with none a ring.
    Drawn(Vec2, Vec2, Rgb),
    /// Under the pointer.
    Hover(Point),
    /// The keyboard cursor.
    Cursor(Point),
    Move(Point),
    /// A legal move, drawn smaller than `Move` because there are many.
    Open(Point),
    Capture(Point),
    Refused(Point),
    /// A piece that makes a move illegal.
    Blocker(Point),
    /// The blocker that the player is being told about.
    Culprit(Point),
    Check(Point),
    Checker(Point),
    /// The empty square behind a king, without which there would be no check.
    Space(Point),
    Attacked(Point),
    /// A piece that shields the king, or a stone that may not be taken.
    Guarded(Point),
    /// Landing here would score this much.
    Gain(Point, u32),
    /// The opponent could score by landing here.
    Threat(Point),
    /// A step's number along a route.
    Count(Point, u8),
    /// A straight line from a place, by this many files and ranks. It may cross the seams.
    Path(Vec2, Vec2, Tone),
    /// A figure, traced this far from 0 to 1.
    Figure(Figure, f32, Tone),
    /// A piece that is scoring. While any glows, the others are dim.
    Glow(Point),
    /// A piece that is dimmed, so that those which can be chosen stand out.
    Dim(Point),
    /// The places of a stone and of its mirror image.
    Pair(Vec2, Vec2),
    /// A mirror, drawn within these bounds.
    Axis(Mirror, Rect),
    /// The number of a stone's empty neighbours.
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
    /// A path through places on any copy of the board. On a rolled board it is a 3D tube.
    Cord(Vec<Vec2>, Tone),
    /// A `Cord` that hovers over the face on which it sets out.
    Trail(Vec<Vec2>, Tone),
    /// A dot on a `Cord`. On a rolled board it is a sphere.
    Bead(Vec2, Tone),
    /// A text label for a place, at this offset on screen. Only the large view shows it.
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
}
