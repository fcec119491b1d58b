//! How much of the tiled plane is in view.

use bevy::prelude::*;

use crate::board::model::diagram::Diagram;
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
}

pub fn follow_changes(
    mut changes: MessageReader<ViewChange>,
    mut tiling: ResMut<Tiling>,
    arrangement: Res<Arrangement>,
) {
    for change in changes.read() {
        match *change {
            ViewChange::Zoom(by) if *arrangement == Arrangement::Tiles => {
                tiling.zoom = (tiling.zoom + by).clamp(ZOOMS[0], ZOOMS[1])
            }
            ViewChange::FitTiles(subject) => *tiling = Tiling { zoom: 0.0, subject: Some(subject) },
            ViewChange::Reset => *tiling = Tiling::default(),
            _ => {}
        }
    }
}
