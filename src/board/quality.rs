//! How much the renderer is asked to do.

use bevy::light::{DirectionalLightShadowMap, ShadowFilteringMethod};
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use super::art::material::{BoardMaterial, Detail};
use super::camera::StageCamera;
use super::far_side::FarCamera;
use crate::base::{Phase, Quality, Redraw, Settings};

pub fn plugin(app: &mut App) {
    app.insert_resource(ActiveQuality(Quality::Low))
        .add_systems(Update, (choose.in_set(Phase::Input), refine.after(Phase::Draw)));
}

/// The player's choice, or else what suits the adapter.
#[derive(Resource, PartialEq)]
pub struct ActiveQuality(pub Quality);

fn choose(
    mut active: ResMut<ActiveQuality>,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    active.set_if_neq(ActiveQuality(
        settings.quality.unwrap_or_else(|| Quality::suiting(adapter.as_deref())),
    ));
}

/// Gives every material, new ones too, the form of the shader that the quality calls for.
fn refine(mut materials: ResMut<Assets<BoardMaterial>>, quality: Res<ActiveQuality>) {
    let detail = if quality.0 == Quality::High { Detail::Fine } else { Detail::Plain };
    let stale = materials.iter().filter(|(_, material)| material.detail != detail);
    for id in stale.map(|(id, _)| id).collect::<Vec<_>>() {
        if let Some(mut material) = materials.get_mut(id) {
            material.detail = detail;
        }
    }
}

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
    (quality, redraw): (Res<ActiveQuality>, Res<Redraw>),
) {
    let quality = quality.0;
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
