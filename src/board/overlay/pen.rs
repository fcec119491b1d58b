//! Drawing on a board, once for both the 3D surface and the flat diagram.

use std::f32::consts::TAU;

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_content::BoardColours;
use fangyuan_rules::Colour;

use crate::board::geometry::surface::Surface;
use crate::board::model::state::bounds_of;
use crate::ui::Paint;

/// The width that a marker's dark outline adds. Without it, teal is hard to see on pale wood.
const OUTLINE: f32 = 0.045;

pub const NUMERAL_SIZE: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct Shape2d {
    pub geometry: Geometry,
    pub colour: Srgba,
}

/// A shape in board coordinates. A *symbol* has its corners relative to an `anchor` on the board,
/// stays upright, and does not stretch with the surface.
#[derive(Clone, Debug)]
pub enum Geometry {
    /// A rectangle that stretches with the surface.
    Patch(Rect),
    /// A line through places on the board.
    Line {
        places: Vec<Vec2>,
        width: f32,
        closed: bool,
    },
    /// A filled symbol. It is drawn as a triangle fan, so it must be star-shaped about its centre.
    Fill {
        anchor: Vec2,
        corners: Vec<Vec2>,
    },
    /// An outlined symbol.
    Stroke {
        anchor: Vec2,
        corners: Vec<Vec2>,
        width: f32,
        closed: bool,
    },
    Text {
        anchor: Vec2,
        text: String,
        size: f32,
    },
}

impl Geometry {
    /// A bounding box, which assumes that a symbol reaches at most one square from its anchor.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Patch(area) => *area,
            Self::Line { places, width, .. } => bounds_of(places.iter().copied()).inflate(*width),
            Self::Fill { anchor, .. } | Self::Stroke { anchor, .. } | Self::Text { anchor, .. } => {
                Rect::from_center_half_size(*anchor, Vec2::ONE)
            }
        }
    }
}

/// Collects shapes in drawing order.
pub struct Pen<'a> {
    pub board_colours: &'a BoardColours,
    /// The size of a piece, by which symbols and line widths are scaled.
    pub unit: f32,
    /// 1, or -1 when the board is turned round.
    pub facing: f32,
    /// The surface that the shapes will lie on. The default is flat.
    pub surface: Surface,
    shapes: Vec<Shape2d>,
}

/// The corners of a regular polygon, the first at the top.
pub fn polygon(radius: f32, corners: u8) -> Vec<Vec2> {
    star(radius, radius, corners)
}

/// The corners of a star, alternating between two radii, the first at the top.
pub fn star(outer: f32, inner: f32, corners: u8) -> Vec<Vec2> {
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        Vec2::from_angle(TAU * f32::from(index) / f32::from(corners)).perp() * radius
    };
    (0..corners).map(corner).collect()
}

pub fn circle(radius: f32) -> Vec<Vec2> {
    polygon(radius, if radius < 0.2 { 16 } else { 32 })
}

impl<'a> Pen<'a> {
    pub fn new(board_colours: &'a BoardColours, unit: f32, facing: f32) -> Self {
        Self { board_colours, unit, facing, surface: default(), shapes: Vec::new() }
    }

    pub fn finish(self) -> Vec<Shape2d> {
        self.shapes
    }

    pub fn patch(&mut self, area: Rect, colour: impl Paint) {
        self.add(Geometry::Patch(area), colour);
    }

    pub fn line(&mut self, places: &[Vec2], closed: bool, width: f32, colour: impl Paint) {
        let width = width * self.unit;
        self.add(Geometry::Line { places: places.into(), width, closed }, colour);
    }

    pub fn fill(&mut self, anchor: Vec2, corners: &[Vec2], colour: impl Paint) {
        self.add(Geometry::Fill { anchor, corners: self.scaled(corners) }, colour);
    }

    pub fn stroke(
        &mut self,
        anchor: Vec2,
        corners: &[Vec2],
        closed: bool,
        width: f32,
        colour: impl Paint,
    ) {
        let (corners, width) = (self.scaled(corners), width * self.unit);
        self.add(Geometry::Stroke { anchor, corners, width, closed }, colour);
    }

    pub fn text(&mut self, anchor: Vec2, text: impl ToString, size: f32, colour: impl Paint) {
        self.add(Geometry::Text { anchor, text: text.to_string(), size: size * self.unit }, colour);
    }

    /// Calls `draw`, and puts a dark outline under every line and symbol that it adds.
    pub fn outlined(&mut self, draw: impl FnOnce(&mut Self)) {
        let (first, extra) = (self.shapes.len(), OUTLINE * self.unit);
        draw(self);
        let outline = |Shape2d { geometry, colour }: &Shape2d| {
            let geometry = match geometry.clone() {
                Geometry::Line { places, width, closed } => {
                    Geometry::Line { places, width: width + extra, closed }
                }
                Geometry::Stroke { anchor, corners, width, closed } => {
                    Geometry::Stroke { anchor, corners, width: width + extra, closed }
                }
                Geometry::Fill { anchor, corners } => {
                    Geometry::Stroke { anchor, corners, width: 1.3 * extra, closed: true }
                }
                Geometry::Patch(_) | Geometry::Text { .. } => return None,
            };
            Some(Shape2d { geometry, colour: self.board_colours.ink.faded(colour.alpha) })
        };
        let outlines: Vec<_> = self.shapes[first..].iter().filter_map(outline).collect();
        self.shapes.splice(first..first, outlines);
    }

    /// The ring that tells Red's pieces from Black's without colour.
    pub fn rim(&mut self, anchor: Vec2, colour: Colour) {
        if colour == Colour::Red {
            self.stroke(anchor, &circle(0.335), true, 0.035, self.board_colours.shell);
        }
    }

    /// A numbered piece's face: its numeral, or as many square dots.
    pub fn face(&mut self, anchor: Vec2, number: u8, dots: bool) {
        // As on dice: which of nine places have a dot, read from the top left.
        const DOTS: [u16; 9] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];
        if !dots {
            return self.text(anchor, number, NUMERAL_SIZE, self.board_colours.shell);
        }
        for place in (0..9_u8).filter(|place| DOTS[usize::from(number - 1)] >> place & 1 == 1) {
            let centre = (vec2((place % 3).into(), (place / 3).into()) - 1.0) * 0.15;
            let corners = polygon(0.076, 4)
                .into_iter()
                .map(|c| centre + Vec2::from_angle(TAU / 8.0).rotate(c));
            self.fill(anchor, &corners.collect::<Vec<_>>(), self.board_colours.shell);
        }
    }

    fn scaled(&self, corners: &[Vec2]) -> Vec<Vec2> {
        corners.iter().map(|&corner| corner * self.unit).collect()
    }

    fn add(&mut self, geometry: Geometry, colour: impl Paint) {
        self.shapes.push(Shape2d { geometry, colour: colour.srgba() });
    }
}
