//! The point that the player is pointing at.

use bevy::prelude::*;
use fangyuan_rules::Point;

use super::marks::Mark;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Pointing {
    /// Under the mouse.
    pub hover: Option<Point>,
    /// The keyboard cursor, which appears once an arrow key has been pressed.
    pub cursor: Option<Point>,
    /// The place on the board over which a piece is being dragged.
    pub carried: Option<Vec2>,
}

impl Pointing {
    pub fn focus(self) -> Option<Point> {
        self.cursor.or(self.hover)
    }

    pub fn marks(self) -> impl Iterator<Item = Mark> {
        self.hover.map(Mark::Hover).into_iter().chain(self.cursor.map(Mark::Cursor))
    }
}
