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
    /// The same, but only if no view at all shows them, the flat board included.
    Follow(Vec<Point>),
    /// Picks the roll and the orbit that show these points best, for a position that has just been set up.
    /// The first `marked` of them come before all the others.
    Survey {
        points: Vec<Point>,
        marked: usize,
    },
    /// Goes to this slide, to this yaw and pitch from the usual ones, and to this pan of the flat board.
    Aim {
        slide: Vec2,
        turn: Vec2,
        pan: Vec2,
    },
    /// Fills the view of the tiles with this part of the plane.
    FitTiles(Rect),
    /// Rolls the middle of this shape to face the camera.
    Face(Vec<Point>),
    /// On the board, from 0 behind a man to 1 overhead.
    Tilt(f32),
    /// Goes on the board, behind the piece in hand, or else the one that moved last.
    StandBehind,
    /// Follows the last move over the ring, or stops following it.
    Ride,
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
    /// The ring, with its other half in place of the flat board.
    BothSides,
    /// The flat torus in 3D, from a camera that stands on it.
    OnBoard,
}

impl Arrangement {
    /// Whether the large view is the 3D one.
    pub fn is_solid(self) -> bool {
        !matches!(self, Self::Flat | Self::Tiles)
    }

    pub fn needs_torus(self) -> bool {
        !matches!(self, Self::Solid | Self::Flat)
    }
}

/// Where the screens have put the board, in their own points.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Panes {
    pub stage: Option<Rect>,
    pub diagram: Option<Diagram>,
    pub far_side: Option<Rect>,
}

/// A screen says anew in each frame where its boards are.
pub fn clear_panes(mut panes: ResMut<Panes>) {
    *panes = Panes::default();
}
