//! Coarse meshes for the pieces, in frames that trade their finish for speed.

use bevy::prelude::*;

use crate::board::model::pieces::BoardPiece;
use crate::board::render::BoardAssets;
use crate::board::render::quality::Draft;

/// A piece's mesh in a finished frame.
#[derive(Component)]
pub struct FineMesh(pub Handle<Mesh>);

pub fn swap_meshes(
    mut pieces: Query<(&FineMesh, &mut Mesh3d), With<BoardPiece>>,
    (art, draft): (Res<BoardAssets>, Res<Draft>),
) {
    for (FineMesh(fine), mut mesh) in &mut pieces {
        let wanted = if draft.0 { art.coarse(fine) } else { fine };
        if mesh.0 != *wanted {
            mesh.0 = wanted.clone();
        }
    }
}
