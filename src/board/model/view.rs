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
    /// Ends a drag, slide or pan.
    LetGo,
    /// Orbits by this yaw and pitch, in radians.
    Nudge(Vec2),
    /// Multiplies the zoom by 2 to this power.
    Zoom(f32),
    Reset,
    Flip,
    /// Slides the torus's board by whole squares.
    Roll(Vec2),
    /// Slides the board until these points are visible. Earlier points have priority.
    Reveal(Vec<Point>),
    /// Rolls and tips the ring to show a chosen piece, which comes first, and most of its targets.
    Choices(Vec<Point>),
    /// Like `Reveal`, except that in the first-person view any copy of the points will do.
    Follow(Vec<Point>),
    /// Picks the slide and the pitch that best show these points of a new position. The first
    /// `marked` of them have priority.
    Survey {
        points: Vec<Point>,
        marked: usize,
    },
    /// Moves to this slide, this yaw and pitch relative to the defaults, and this flat pan.
    Aim {
        slide: Vec2,
        turn: Vec2,
        pan: Vec2,
    },
    /// Fits this part of the plane into the tiled view.
    FitTiles(Rect),
    /// Slides the board until the middle of these points faces the camera.
    Face(Vec<Point>),
    /// Tilts the first-person camera, from 0 (behind a piece) to 1 (overhead).
    Tilt(f32),
    /// Enters the first-person view behind the selected piece, or else the one that moved last.
    StandBehind,
    /// Starts or stops the camera's flight along the last move.
    Ride,
    /// Sets `Surface::morph` without animation.
    Morph(f32),
    /// Animates the morph to this value.
    MorphTo(f32),
    /// Animates the morph to the ring, or from the ring back to flat.
    ToggleMorph,
    /// Glues the other pair of edges first.
    SwapGluing,
    /// Shifts the flat board four files and four ranks, or back.
    ShiftViewpoint,
    /// Makes this view the large one. If it already is, returns to the 3D view.
    Toggle(Arrangement),
}

/// Which view of the board is the large one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    Solid,
    Flat,
    Tiles,
    /// The ring, with a view of its far side in place of the flat board.
    BothSides,
    /// The first-person view: the unrolled board, repeated to the horizon, with the ring beside it.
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

/// The areas in which the current screen shows the board, in egui points.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Panes {
    pub stage: Option<Rect>,
    pub diagram: Option<Diagram>,
    pub inset: Option<Rect>,
}

/// Runs before egui's pass, since a screen sets its panes again in every frame.
pub fn clear_panes(mut panes: ResMut<Panes>) {
    *panes = Panes::default();
}
