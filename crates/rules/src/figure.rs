//! Arrangements of pieces that score or capture.

use serde::{Deserialize, Serialize};

use crate::{Point, Text, text};

/// A symmetric shape, a geometric figure or a Fangqi pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn name(self) -> Text {
        match self {
            Self::Shape => text!("form-shape"),
            Self::Line => text!("form-line"),
            Self::Gun => text!("form-gun"),
            Self::Triangle => text!("form-triangle"),
            Self::Square => text!("form-square"),
            Self::Trapezoid => text!("form-trapezoid"),
            Self::TallTrapezoid => text!("form-tall-trapezoid"),
        }
    }
}

/// A mirror line. Each is given in integers, so that symmetry is exact.
///
/// On the torus the integers count modulo the board's size: see [`Mirror::circles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mirror {
    /// A point's file and its image's add up to this.
    Vertical(i8),
    /// A point's rank and its image's add up to this.
    Horizontal(i8),
    /// The diagonal on which the file less the rank is this.
    Rising(i8),
    /// The diagonal on which the file and the rank add up to this.
    Falling(i8),
}

/// A closed straight line on the torus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// The file and rank of a place on it, each from 0 to below the board's size.
    pub through: [f32; 2],
    /// Its direction. As many steps as the board's size go once round it.
    pub step: [i8; 2],
}

impl Mirror {
    /// A point's mirror image on a flat board, unless no board has it.
    pub fn reflect(self, point: Point) -> Option<Point> {
        let ([file, rank], span) = (self.image(point), 0..i16::from(Point::SPAN));
        (span.contains(&file) && span.contains(&rank)).then(|| Point::new(file as u8, rank as u8))
    }

    /// The mirror's fixed lines on a torus of this size. A vertical or horizontal mirror has two,
    /// half the board apart. A diagonal one has a single circle, which winds once each way.
    ///
    /// ```
    /// use fangyuan_rules::Mirror;
    ///
    /// let files: Vec<_> = Mirror::Vertical(8).circles(13).iter().map(|c| c.through[0]).collect();
    /// assert_eq!(files, [4.0, 10.5]);
    /// assert_eq!(Mirror::Rising(2).circles(13).len(), 1);
    /// ```
    pub fn circles(self, size: u8) -> Vec<Circle> {
        let size = f32::from(size);
        let circle = |through: [f32; 2], step| Circle {
            through: through.map(|at| at.rem_euclid(size)),
            step,
        };
        let halves = |sum: i8| [0.0, size].map(|turn| (f32::from(sum) + turn) / 2.0);
        match self {
            Self::Vertical(sum) => halves(sum).map(|file| circle([file, 0.0], [0, 1])).into(),
            Self::Horizontal(sum) => halves(sum).map(|rank| circle([0.0, rank], [1, 0])).into(),
            Self::Rising(gap) => vec![circle([gap.into(), 0.0], [1, 1])],
            Self::Falling(sum) => vec![circle([sum.into(), 0.0], [-1, 1])],
        }
    }

    /// A point's mirror image on a torus of this size.
    ///
    /// # Panics
    /// If no board has that size.
    pub fn reflect_on_torus(self, point: Point, size: u8) -> Point {
        let [file, rank] = self.image(point).map(|at| at.rem_euclid(size.into()) as u8);
        Point::new(file, rank)
    }

    #[inline]
    fn image(self, point: Point) -> [i16; 2] {
        let (file, rank) = (i16::from(point.file()), i16::from(point.rank()));
        match self {
            Self::Vertical(sum) => [i16::from(sum) - file, rank],
            Self::Horizontal(sum) => [file, i16::from(sum) - rank],
            Self::Rising(gap) => [rank + i16::from(gap), file - i16::from(gap)],
            Self::Falling(sum) => [i16::from(sum) - rank, i16::from(sum) - file],
        }
    }
}
