//! Drawing on a board, once for both the 3D surface and the flat diagram.

use std::f32::consts::TAU;

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_content::Pigments;
use fangyuan_rules::Colour;

use crate::board::geometry::surface::Surface;
use crate::board::model::state::bounds_of;
use crate::ui::Paint;

/// Markers are outlined this widely in ink: teal alone is lost on maple.
const OUTLINE: f32 = 0.045;

pub const NUMERAL_SIZE: f32 = 0.5;

/// One shape in one colour.
#[derive(Clone, Debug)]
pub struct Shape2d {
    pub trace: Geometry,
    pub colour: Srgba,
}

/// A shape. A sign is pinned to a place on the board, stays upright, and never stretches.
#[derive(Clone, Debug)]
pub enum Geometry {
    /// A part of the board, which stretches with it.
    Patch(Rect),
    /// A line through places on the board.
    Line {
        places: Vec<Vec2>,
        width: f32,
        closed: bool,
    },
    /// A filled sign, all of which can be seen from its middle.
    Solid {
        pin: Vec2,
        corners: Vec<Vec2>,
    },
    /// A sign drawn with a line.
    Wire {
        pin: Vec2,
        corners: Vec<Vec2>,
        width: f32,
        closed: bool,
    },
    Text {
        pin: Vec2,
        text: String,
        size: f32,
    },
}

impl Geometry {
    /// An area of the board that holds it, unless it is a very large sign.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Patch(area) => *area,
            Self::Line { places, width, .. } => bounds_of(places.iter().copied()).inflate(*width),
            Self::Solid { pin, .. } | Self::Wire { pin, .. } | Self::Text { pin, .. } => {
                Rect::from_center_half_size(*pin, Vec2::ONE)
            }
        }
    }
}

/// Collects ink, later strokes over earlier ones.
pub struct Pen<'a> {
    pub pigments: &'a Pigments,
    /// The size of a piece, by which signs and widths are scaled.
    pub unit: f32,
    /// 1, or -1 when the board is turned round.
    pub facing: f32,
    /// What the ink is for, unless it lies flat.
    pub surface: Surface,
    inks: Vec<Shape2d>,
}

/// The corners of a regular polygon, the first at the top.
pub fn polygon(radius: f32, corners: u8) -> Vec<Vec2> {
    star(radius, radius, corners)
}

/// Corners at two radii by turns, the first at the top.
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
    pub fn new(pigments: &'a Pigments, unit: f32, facing: f32) -> Self {
        Self { pigments, unit, facing, surface: default(), inks: Vec::new() }
    }

    pub fn finish(self) -> Vec<Shape2d> {
        self.inks
    }

    pub fn patch(&mut self, area: Rect, colour: impl Paint) {
        self.add(Geometry::Patch(area), colour);
    }

    pub fn line(&mut self, places: &[Vec2], closed: bool, width: f32, colour: impl Paint) {
        self.add(
            Geometry::Line { places: places.into(), width: width * self.unit, closed },
            colour,
        );
    }

    pub fn solid(&mut self, pin: Vec2, corners: &[Vec2], colour: impl Paint) {
        self.add(Geometry::Solid { pin, corners: self.scaled(corners) }, colour);
    }

    pub fn wire(
        &mut self,
        pin: Vec2,
        corners: &[Vec2],
        closed: bool,
        width: f32,
        colour: impl Paint,
    ) {
        self.add(
            Geometry::Wire { pin, corners: self.scaled(corners), width: width * self.unit, closed },
            colour,
        );
    }

    pub fn text(&mut self, pin: Vec2, text: impl ToString, size: f32, colour: impl Paint) {
        self.add(Geometry::Text { pin, text: text.to_string(), size: size * self.unit }, colour);
    }

    /// Draws with `draw`, over an outline in ink of all that it drew.
    pub fn outlined(&mut self, draw: impl FnOnce(&mut Self)) {
        let (first, extra) = (self.inks.len(), OUTLINE * self.unit);
        draw(self);
        let outline = |Shape2d { trace, colour }: &Shape2d| {
            let trace = match trace.clone() {
                Geometry::Line { places, width, closed } => {
                    Geometry::Line { places, width: width + extra, closed }
                }
                Geometry::Wire { pin, corners, width, closed } => {
                    Geometry::Wire { pin, corners, width: width + extra, closed }
                }
                Geometry::Solid { pin, corners } => {
                    Geometry::Wire { pin, corners, width: 1.3 * extra, closed: true }
                }
                Geometry::Patch(_) | Geometry::Text { .. } => return None,
            };
            Some(Shape2d { trace, colour: self.pigments.ink.faded(colour.alpha) })
        };
        let outlines: Vec<_> = self.inks[first..].iter().filter_map(outline).collect();
        self.inks.splice(first..first, outlines);
    }

    /// The ring that tells Red's pieces from Black's without colour.
    pub fn rim(&mut self, pin: Vec2, colour: Colour) {
        if colour == Colour::Red {
            self.wire(pin, &circle(0.335), true, 0.035, self.pigments.shell);
        }
    }

    /// A numbered piece's face: its numeral, or as many square dots.
    pub fn face(&mut self, pin: Vec2, number: u8, dots: bool) {
        // As on dice: which of nine places have a dot, read from the top left.
        const DOTS: [u16; 9] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];
        if !dots {
            return self.text(pin, number, NUMERAL_SIZE, self.pigments.shell);
        }
        for place in (0..9_u8).filter(|place| DOTS[usize::from(number - 1)] >> place & 1 == 1) {
            let centre = (vec2((place % 3).into(), (place / 3).into()) - 1.0) * 0.15;
            let corners = polygon(0.076, 4)
                .into_iter()
                .map(|c| centre + Vec2::from_angle(TAU / 8.0).rotate(c));
            self.solid(pin, &corners.collect::<Vec<_>>(), self.pigments.shell);
        }
    }

    fn scaled(&self, corners: &[Vec2]) -> Vec<Vec2> {
        corners.iter().map(|&corner| corner * self.unit).collect()
    }

    fn add(&mut self, trace: Geometry, colour: impl Paint) {
        self.inks.push(Shape2d { trace, colour: colour.srgba() });
    }
}
