//! Each camera's antialiasing and shadows, as the quality calls for.

use bevy::light::{DirectionalLightShadowMap, ShadowFilteringMethod};
use bevy::prelude::*;

use super::inset::InsetCamera;
use super::rig::StageCamera;
use crate::base::Quality;
use crate::board::render::quality::{ActiveQuality, Draft};

pub fn apply(
    mut cameras: Query<
        (&mut Msaa, &mut ShadowFilteringMethod),
        Or<(With<StageCamera>, With<InsetCamera>)>,
    >,
    mut shadows: ResMut<DirectionalLightShadowMap>,
    (quality, draft): (Res<ActiveQuality>, Res<Draft>),
) {
    let (quality, is_rough) = (quality.0, draft.0);
    for (mut msaa, mut filter) in &mut cameras {
        msaa.set_if_neq(if is_rough { Msaa::Off } else { Msaa::Sample4 });
        filter.set_if_neq(if is_rough {
            ShadowFilteringMethod::Hardware2x2
        } else {
            ShadowFilteringMethod::Gaussian
        });
    }
    let size = match quality {
        Quality::Low => 1024,
        Quality::Medium => 2048,
        Quality::High => 4096,
    };
    if shadows.size != size {
        shadows.size = size;
    }
}
