//! Choosing the graphics quality, and the shader variant that goes with it.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::view::screenshot::Screenshot;

use super::material::{BoardMaterial, Detail};
use crate::base::{Phase, Quality, Redraw, Settings};

pub fn plugin(app: &mut App) {
    app.insert_resource(ActiveQuality(Quality::Low))
        .init_resource::<Draft>()
        .add_systems(Update, (choose.in_set(Phase::Input), refine.after(Phase::Draw)));
}

/// The player's choice, or else what suits the adapter.
#[derive(Resource, PartialEq)]
pub struct ActiveQuality(pub Quality);

/// Whether this frame trades its finish for speed, as low quality does while anything moves.
#[derive(Resource, Default, PartialEq)]
pub struct Draft(pub bool);

pub fn choose_draft(
    mut draft: ResMut<Draft>,
    (quality, redraw): (Res<ActiveQuality>, Res<Redraw>),
    screenshots: Query<(), With<Screenshot>>,
) {
    let is_moving = !redraw.is_settling() && screenshots.is_empty();
    draft.set_if_neq(Draft(quality.0 == Quality::Low && is_moving));
}

fn choose(
    mut active: ResMut<ActiveQuality>,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    active.set_if_neq(ActiveQuality(
        settings.quality.unwrap_or_else(|| Quality::suiting(adapter.as_deref())),
    ));
}

/// Sets the shader variant of every material, including new ones.
fn refine(mut materials: ResMut<Assets<BoardMaterial>>, quality: Res<ActiveQuality>) {
    let detail = match quality.0 {
        Quality::Low => Detail::Plain,
        Quality::Medium => Detail::Polished,
        Quality::High => Detail::Fine,
    };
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
