//! What the stage's cameras can see, kept up to date.

use bevy::prelude::*;

use super::inset::Inset;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::occlusion::Occlusion;
use crate::board::geometry::surface::Surface;
use crate::board::model::stage::Stage;

/// An occlusion test for each of the stage's cameras.
#[derive(Resource, Default)]
pub struct StageOcclusion {
    pub stage: Occlusion,
    pub inset: Option<Occlusion>,
}

pub fn update(
    stage: Single<(&Surface, &CameraView), With<Stage>>,
    inset: Option<Single<(&Inset, &CameraView)>>,
    mut occlusions: ResMut<StageOcclusion>,
) {
    let (&surface, &camera) = *stage;
    let renewed = |old: Option<Occlusion>, surface: Surface, camera: CameraView| {
        let fresh = old.filter(|old| (old.surface, old.camera) == (surface, camera));
        fresh.unwrap_or_else(|| Occlusion::new(surface, camera))
    };
    let old = std::mem::take(&mut *occlusions);
    *occlusions = StageOcclusion {
        stage: renewed(Some(old.stage), surface, camera),
        inset: inset.map(|inset| renewed(old.inset, inset.0.surface, *inset.1)),
    };
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;
    use fangyuan_rules::GameKind;

    use super::*;
    use crate::board::camera::orbit::Orbit;
    use crate::board::geometry::surface::tests::ring;
    use crate::board::model::state::BoardState;

    #[test]
    fn both_sides_together_show_all_64_centres() {
        let state = BoardState::empty(GameKind::Torus);
        let camera = |aspect| Orbit::default().camera_view(&state, &ring(), aspect);
        for aspect in [1.0, 1.4, 2.0] {
            let occlusions = [camera(aspect), camera(1.0).opposite()]
                .map(|camera| Occlusion::new(ring(), camera));
            let squares = (0..64_u8).map(|square| vec2((square % 8).into(), (square / 8).into()));
            let seen = squares
                .filter(|&square| occlusions.iter().any(|occlusion| occlusion.is_visible(square)));
            assert_eq!(seen.count(), 64);
        }
    }
}
