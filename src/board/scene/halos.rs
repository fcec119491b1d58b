//! The light round a piece that scores. Low quality goes without.

use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::prelude::*;

use crate::base::Quality;
use crate::board::model::marks::{Mark, Marks};
use crate::board::model::pieces::{BoardPiece, Pose};
use crate::board::model::state::spot;
use crate::board::render::material::BoardMaterial;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::render::quality::ActiveQuality;
use crate::ui::{Paint, UiTheme};

/// Pairs of a radius, in piece sizes, and the light's strength there.
const FALLOFF: [(f32, f32); 5] = [(0.0, 0.6), (0.45, 0.5), (0.6, 0.2), (0.8, 0.06), (1.1, 0.0)];

#[derive(Component)]
pub struct Halo;

#[derive(Resource)]
pub struct HaloAssets(Handle<Mesh>, Handle<BoardMaterial>);

impl FromWorld for HaloAssets {
    fn from_world(world: &mut World) -> Self {
        let colours = world.resource::<UiTheme>().board_colours;
        let gold = LinearRgba::from(colours.gold.srgba()).to_vec3();
        let mesh = MeshBuilder::gradient_disc(
            &FALLOFF.map(|(radius, light)| (radius, (gold * light).extend(0.0))),
        );
        Self(world.add_asset(mesh), world.add_asset(BoardMaterial::light(&colours)))
    }
}

pub fn update(
    mut commands: Commands,
    views: Query<(&Marks, &Children), Changed<Marks>>,
    pieces: Query<(Entity, &Pose, Option<&Children>), With<BoardPiece>>,
    halos: Query<Entity, With<Halo>>,
    (assets, quality): (Res<HaloAssets>, Res<ActiveQuality>),
) {
    for (marks, children) in views.iter().filter(|_| quality.0 != Quality::Low) {
        for (piece, pose, parts) in pieces.iter_many(children) {
            let glows =
                marks.iter().any(|mark| matches!(*mark, Mark::Glow(at) if spot(at) == pose.at));
            match halos.iter_many(parts.into_iter().flatten()).next() {
                Some(halo) if !glows => commands.entity(halo).despawn(),
                None if glows => {
                    let looks = (Mesh3d(assets.0.clone()), MeshMaterial3d(assets.1.clone()));
                    let place = (Transform::from_xyz(0.0, 0.16, 0.0), ChildOf(piece));
                    commands.spawn((Halo, looks, NotShadowCaster, NotShadowReceiver, place));
                }
                _ => {}
            }
        }
    }
}
