//! How the player wants to see the board, and where the screens have put it.

use bevy::prelude::*;
use fangyuan_rules::Point;

use super::diagram::Diagram;

/// A change to how the board is seen, which leaves the game alone.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum ViewChange {
    /// Orbits by this many pixels of a drag.
    Drag(Vec2),
    /// Slides the torus's board by this many squares of a drag.
    Slide(Vec2),
    /// Pans the flat board by this many squares of a drag.
    Pan(Vec2),
    /// Ends a drag.
    LetGo,
    /// Orbits by this yaw and pitch.
    Nudge(Vec2),
    /// In doublings.
    Zoom(f32),
    Reset,
    Flip,
    /// Slides the torus's board by whole squares.
    Roll(Vec2),
    /// Slides it until these points are in sight, the first above all.
    Reveal(Vec<Point>),
    /// The same, where all of the points matter about alike.
    Survey(Vec<Point>),
    /// Sets the morph at once.
    Morph(f32),
    /// Plays the morph up to here.
    MorphTo(f32),
    /// Plays it on to the ring, or from there back to flat.
    ToggleMorph,
    /// Glues the other pair of edges first.
    SwapGluing,
    /// Shifts the flat board four files and four ranks, or back.
    ShiftViewpoint,
    /// Makes this view the large one, or the 3D one if it is already.
    Toggle(Arrangement),
}

/// Which view of the board is the large one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Solid,
    Flat,
    Tiles,
}

/// Where the screens have put the board, in their own points.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Panes {
    pub stage: Option<Rect>,
    pub diagram: Option<Diagram>,
}

/// A screen says anew in each frame where its boards are.
pub fn clear_panes(mut panes: ResMut<Panes>) {
    *panes = Panes::default();
}
