//! Drawing arrows and rings on the board, with any device.

use bevy::prelude::*;
use fangyuan_rules::Point;
use fangyuan_session::{Brush, Drawing};

/// What draws, and what is being drawn.
#[derive(Resource, Default)]
pub struct Sketch {
    /// Whether the right button draws, where it would otherwise move the view.
    pub is_allowed: bool,
    /// The brush that the player has picked up. While there is one, every touch draws.
    pub brush: Option<Brush>,
    unfinished: Option<Drawing>,
}

/// A finished arrow or ring.
#[derive(Message)]
pub struct Drawn(pub Drawing);

impl Sketch {
    pub fn drawing(&self) -> Option<Drawing> {
        self.unfinished
    }

    /// The brush that a button draws with, if it draws. Modifier keys choose it as on lichess.
    pub(super) fn brush_for(
        &self,
        button: PointerButton,
        keys: &ButtonInput<KeyCode>,
    ) -> Option<Brush> {
        use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight};
        let is_red = keys.any_pressed([ShiftLeft, ShiftRight, ControlLeft, ControlRight]);
        let chosen = match (is_red, keys.any_pressed([AltLeft, AltRight])) {
            (false, false) => self.brush.unwrap_or(Brush::Green),
            (true, false) => Brush::Red,
            (false, true) => Brush::Blue,
            (true, true) => Brush::Yellow,
        };
        match button {
            PointerButton::Primary => self.brush,
            PointerButton::Secondary => self.is_allowed.then_some(chosen),
            PointerButton::Middle => None,
        }
    }

    pub(super) fn extend(&mut self, brush: Brush, from: Point, to: Option<Point>) {
        self.unfinished = to.map(|to| Drawing { brush, from, to });
    }

    pub fn finish(&mut self) -> Option<Drawing> {
        self.unfinished.take()
    }

    /// A first touch begins a drawing, and a second ends it: on the same point, as a ring.
    pub fn touch(&mut self, point: Point) -> Option<Drawing> {
        let (brush, begun) = (self.brush?, self.unfinished.take());
        self.unfinished = begun.is_none().then_some(Drawing { brush, from: point, to: point });
        begun.map(|begun| Drawing { brush, from: begun.from, to: point })
    }
}
