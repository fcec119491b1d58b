//! Arrangements of pieces that score or capture.

use serde::{Deserialize, Serialize};

use crate::{Arg, Message, Point, message};

/// A symmetric shape, a geometric figure or a Fangqi pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// What players call it.
    pub form: Form,
    /// Its pieces, in order along a line or round a polygon.
    pub points: Vec<Point>,
    /// The mirror of a symmetric shape.
    pub mirror: Option<Mirror>,
}

impl Figure {
    pub(crate) fn new(form: Form, points: impl Into<Vec<Point>>) -> Self {
        Self { form, points: points.into(), mirror: None }
    }
}

/// The kinds of [`Figure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Form {
    /// A group of stones with no outline.
    Shape,
    /// Pieces in a row.
    Line,
    /// A full rank or file in Fangqi.
    Gun,
    /// Three corners.
    Triangle,
    /// Four corners.
    Square,
    /// Four corners, on two neighbouring squares of the board.
    Trapezoid,
    /// A trapezoid from the board's outer square to its inner one.
    TallTrapezoid,
}

impl Form {
    /// Whether the outline returns to its first point.
    pub fn is_polygon(self) -> bool {
        !matches!(self, Self::Shape | Self::Line | Self::Gun)
    }

    /// The form's noun.
    pub fn name(self) -> Message {
        match self {
            Self::Shape => message!("form-shape"),
            Self::Line => message!("form-line"),
            Self::Gun => message!("form-gun"),
            Self::Triangle => message!("form-triangle"),
            Self::Square => message!("form-square"),
            Self::Trapezoid => message!("form-trapezoid"),
            Self::TallTrapezoid => message!("form-tall-trapezoid"),
        }
    }
}

impl From<Form> for Arg {
    fn from(form: Form) -> Self {
        Self::Message(form.name())
    }
}

/// A mirror line. Each is given in integers, so that symmetry is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mirror {
    /// Upright. A point's file and its image's add up to this.
    Vertical(i8),
    /// Level. A point's rank and its image's add up to this.
    Horizontal(i8),
    /// The diagonal on which the file less the rank is this.
    Rising(i8),
    /// The diagonal on which the file and the rank add up to this.
    Falling(i8),
}

impl Mirror {
    /// A point's mirror image, unless no board has it.
    pub fn reflect(self, point: Point) -> Option<Point> {
        let (file, rank) = (i16::from(point.file()), i16::from(point.rank()));
        let (file, rank) = match self {
            Self::Vertical(sum) => (i16::from(sum) - file, rank),
            Self::Horizontal(sum) => (file, i16::from(sum) - rank),
            Self::Rising(gap) => (rank + i16::from(gap), file - i16::from(gap)),
            Self::Falling(sum) => (i16::from(sum) - rank, i16::from(sum) - file),
        };
        let span = 0..i16::from(Point::SPAN);
        (span.contains(&file) && span.contains(&rank)).then(|| Point::new(file as u8, rank as u8))
    }
}
