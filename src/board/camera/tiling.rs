//! How much of the tiled plane is in view, or of a flat board with edges.

use bevy::prelude::*;

use crate::board::model::diagram::Diagram;
use crate::board::model::stage::Stage;
use crate::board::model::state::BoardState;
use crate::board::model::view::{Arrangement, ViewChange};

/// The range of [`Tiling::zoom`].
const ZOOMS: [f32; 2] = [-1.5, 1.5];
/// The least egui points per square. Any smaller, and there would be too many tiles to draw.
const SMALLEST_SQUARE: f32 = 6.0;

#[derive(Resource, Default)]
pub struct Tiling {
    /// The base-2 logarithm of the zoom factor.
    zoom: f32,
    /// The part of the plane that is to fill the view, if not the middle board and its neighbours.
    subject: Option<Rect>,
    /// On a board with edges, how far the view is from its middle, in squares as they are seen.
    shift: Vec2,
    /// The same logarithm for such a board, which is never shown smaller than whole.
    closeness: f32,
}

impl Tiling {
    /// The tiles, zoomed and centred. `middle` is the middle of the board.
    pub fn frame(&self, mut diagram: Diagram, middle: Vec2) -> Diagram {
        if let Some(subject) = self.subject {
            diagram.scale = (diagram.area.size() / subject.size()).min_element();
            diagram.centre += subject.center() - middle;
            diagram.home = middle;
        }
        Diagram { scale: (diagram.scale * self.zoom.exp2()).max(SMALLEST_SQUARE), ..diagram }
    }

    /// A board with edges, zoomed and moved.
    pub fn close_in(&self, diagram: Diagram) -> Diagram {
        let centre = diagram.centre + self.shift * diagram.facing;
        Diagram { scale: diagram.scale * self.closeness.exp2(), centre, ..diagram }
    }
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    mut tiling: ResMut<Tiling>,
    (arrangement, state): (Res<Arrangement>, Single<&BoardState, With<Stage>>),
) {
    let is_bounded = *arrangement == Arrangement::Flat && !state.topology.wraps();
    for change in changes.read() {
        match *change {
            ViewChange::Zoom(by) if *arrangement == Arrangement::Tiles => {
                tiling.zoom = (tiling.zoom + by).clamp(ZOOMS[0], ZOOMS[1])
            }
            ViewChange::Zoom(by) if is_bounded => {
                tiling.closeness = (tiling.closeness + by).clamp(0.0, ZOOMS[1])
            }
            ViewChange::Pan(by) if is_bounded => tiling.shift -= by,
            ViewChange::FitTiles(subject) => {
                *tiling = Tiling { subject: Some(subject), ..default() }
            }
            ViewChange::Reset => *tiling = Tiling::default(),
            _ => {}
        }
        let slack = state.bounds().half_size() * (1.0 - (-tiling.closeness).exp2());
        tiling.shift = tiling.shift.clamp(-slack, slack);
    }
}
