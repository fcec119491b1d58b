//! The first-person view's instances of the pieces and the overlay, repeated to the horizon.

use bevy::math::vec3;
use bevy::prelude::*;

use super::body::Sheet;
use super::instance::{Instance, Instances, Original};
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::plane::{copies, overhang};
use crate::board::geometry::surface::Surface;
use crate::board::model::pieces::BoardPiece;
use crate::board::model::stage::Stage;
use crate::board::overlay::decal::Decal;
use crate::board::render::BoardAssets;
use crate::board::render::quality::Draft;

/// A piece gets a coarse mesh if it is this many squares further from the eye than its target is.
const FINE_WITHIN: f32 = 7.0;

pub fn repeat(
    stage: Single<(Entity, &Surface, &CameraView, &Children), With<Stage>>,
    originals: Query<
        (Original, Has<BoardPiece>, Has<Sheet>),
        (Or<(With<BoardPiece>, With<Decal>, With<Sheet>)>, Without<Instance>),
    >,
    mut instances: Instances,
    (art, draft): (Res<BoardAssets>, Res<Draft>),
) {
    let (stage, surface, &camera, children) = *stage;
    let (half, eye) = (surface.topology.period / 2.0, camera.eye());
    let wood = half + overhang(surface);
    let mut wanted = Vec::new();
    let topology = surface.topology;
    let mut flips = vec![Vec2::ONE, topology.flip(Vec2::ONE)];
    flips.dedup();
    let repeated = || {
        let is_repeated = |is_sheet| surface.spread > 0.0 && !(is_sheet && topology.is_torus());
        originals.iter_many(children).filter(move |original| is_repeated(original.2))
    };
    for ((original, is_piece, _), flip) in
        flips.into_iter().flat_map(|flip| repeated().map(move |original| (original, flip)))
    {
        let transform = mirrored(*original.transform, flip, is_piece);
        let at = transform.translation;
        let is_wanted = |tile: IVec2| tile != IVec2::ZERO && topology.flip(tile.as_vec2()) == flip;
        let (centre, radius) =
            if is_piece { (at + 0.6 * Vec3::Y, 1.2) } else { (at, half.length()) };
        for (tile, by) in copies(camera, surface, centre, radius).filter(|copy| is_wanted(copy.0)) {
            let mut copy = original.copy(tile);
            copy.transform = transform.with_translation(at + by);
            // A piece scales in as the spreading sheet reaches it. An overlay appears once the
            // sheet lies under all of it.
            let room = wood - (at + by).xz().abs() - if is_piece { Vec2::ZERO } else { half };
            if is_piece {
                copy.transform.scale *= room.min_element().min(1.0);
                if draft.0 || eye.distance(at + by) > camera.range() + FINE_WITHIN {
                    copy.mesh = art.coarse(copy.mesh);
                }
            }
            wanted.extend((room.min_element() > 0.0).then_some(copy));
        }
    }
    instances.show(stage, wanted);
}

/// Mirrors a transform by a rotation, since a negative scale would reverse the winding. This works
/// because pieces are symmetric in z, and the sheet and its overlay are two-sided.
fn mirrored(original: Transform, flip: Vec2, is_piece: bool) -> Transform {
    if flip == Vec2::ONE {
        return original;
    }
    let mirror = Mat3::from_diagonal(vec3(flip.x, 1.0, flip.y));
    let symmetry = Mat3::from_diagonal(Vec3::ONE - 2.0 * if is_piece { Vec3::Z } else { Vec3::Y });
    let rotation = Quat::from_mat3(&(mirror * Mat3::from_quat(original.rotation) * symmetry));
    Transform { translation: mirror * original.translation, rotation, ..original }
}
