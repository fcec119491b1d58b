//! How much the renderer is asked to do.

use bevy::light::{DirectionalLightShadowMap, ShadowFilteringMethod};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use super::camera::StageCamera;
use super::far_side::FarCamera;
use crate::base::{Quality, Redraw, Settings};

impl Quality {
    fn suiting(adapter: Option<&RenderAdapterInfo>) -> Self {
        // wgpu's enum of device types is not exported through Bevy.
        match adapter.map(|adapter| format!("{:?}", adapter.device_type)).as_deref() {
            Some("DiscreteGpu") => Self::High,
            Some("Cpu") => Self::Low,
            _ => Self::Medium,
        }
    }
}

pub fn apply(
    mut cameras: Query<
        (&mut Msaa, &mut ShadowFilteringMethod),
        Or<(With<StageCamera>, With<FarCamera>)>,
    >,
    mut shadows: ResMut<DirectionalLightShadowMap>,
    (settings, redraw): (Res<Settings>, Res<Redraw>),
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    let quality = settings.quality.unwrap_or_else(|| Quality::suiting(adapter.as_deref()));
    let is_rough = quality == Quality::Low && !redraw.is_settling();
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
