//! Contact shadows: the soft dark patch under each piece, where the room's light does not reach.
//! Low quality goes without.

use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::math::vec4;
use bevy::prelude::*;
use fangyuan_rules::PieceKind;

use crate::base::Quality;
use crate::board::model::pieces::{BoardPiece, Pose};
use crate::board::render::material::BoardMaterial;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::board::render::quality::ActiveQuality;
use crate::ui::UiTheme;

/// Pairs of a fraction of the radius and the shadow's opacity there.
const FALLOFF: [(f32, f32); 5] = [(0.0, 0.8), (0.55, 0.72), (0.7, 0.4), (0.85, 0.13), (1.0, 0.0)];
/// The shadow's height above the board, which prevents z-fighting.
const LIFT: f32 = 0.014;

#[derive(Component)]
pub struct ContactShadow;

#[derive(Resource)]
pub struct ShadowAssets(Handle<Mesh>, Handle<BoardMaterial>);

impl FromWorld for ShadowAssets {
    fn from_world(world: &mut World) -> Self {
        let rings = FALLOFF.map(|(radius, dark)| (radius, vec4(0.012, 0.006, 0.0, dark)));
        let mesh = MeshBuilder::gradient_disc(&rings);
        let material = BoardMaterial::overlay(&world.resource::<UiTheme>().board_colours, None);
        Self(world.add_asset(mesh), world.add_asset(material))
    }
}

/// Gives each piece its shadow, and keeps that on the wood while the piece is lifted.
pub fn update(
    mut commands: Commands,
    pieces: Query<(Entity, &BoardPiece, &Pose, Option<&Children>)>,
    mut shadows: Query<(Entity, &mut Transform), With<ContactShadow>>,
    (assets, quality): (Res<ShadowAssets>, Res<ActiveQuality>),
) {
    if quality.0 == Quality::Low {
        return shadows.iter().for_each(|(shadow, _)| commands.entity(shadow).despawn());
    }
    for (entity, piece, pose, children) in &pieces {
        let radius = if matches!(piece.0.kind, PieceKind::Chess(_)) { 0.5 } else { 0.6 };
        let size = radius * (1.0 - 0.6 * pose.lift).max(0.001);
        let on_wood = Transform::from_xyz(0.0, (LIFT - pose.lift) / pose.scale.max(0.001), 0.0)
            .with_scale(Vec3::splat(size));
        match shadows.iter_many_mut(children.into_iter().flatten()).fetch_next() {
            Some((_, mut transform)) => _ = transform.set_if_neq(on_wood),
            None => {
                let looks = (Mesh3d(assets.0.clone()), MeshMaterial3d(assets.1.clone()));
                let unlit = (NotShadowCaster, NotShadowReceiver);
                commands.spawn((ContactShadow, looks, unlit, on_wood, ChildOf(entity)));
            }
        }
    }
}
