//! Paths as 3D tubes. Unlike the decal, a tube is visible edge on, from behind and through glass.

use std::f32::consts::TAU;

use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::prelude::*;

use crate::board::geometry::embedding::is_within_bounds;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::{Mark, Marks};
use crate::board::render::BoardAssets;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::ui::{Paint, UiTheme};

const RADIUS: f32 = 0.062;
const BEAD_RADIUS: f32 = 0.17;
/// The width of the dark outline, which shows which of two tubes is in front.
const OUTLINE: f32 = 0.028;
/// The height at which a trail hovers.
const TRAIL_LIFT: f32 = 0.3;
const SIDES: u32 = 6;
/// The length of a tube's segments, in squares.
const STEP: f32 = 0.07;

/// The one mesh of all a view's tubes. A view that has none has no such entity.
#[derive(Component)]
pub struct Tubes;

pub fn update(
    mut commands: Commands,
    views: Query<(Entity, &Marks, &Surface), Or<(Changed<Marks>, Changed<Surface>)>>,
    existing: Query<(Entity, &ChildOf, &Mesh3d), With<Tubes>>,
    mut meshes: ResMut<Assets<Mesh>>,
    (art, theme): (Res<BoardAssets>, Res<UiTheme>),
) {
    for (view, marks, surface) in &views {
        let old = existing.iter().find(|(_, parent, _)| parent.parent() == view);
        match (old, mesh(marks, surface, &theme)) {
            (Some((_, _, handle)), Some(new)) => {
                if let Some(mut old) = meshes.get_mut(handle) {
                    *old = new;
                }
            }
            (Some((entity, ..)), None) => commands.entity(entity).despawn(),
            (None, Some(new)) => {
                let looks = (Mesh3d(meshes.add(new)), MeshMaterial3d(art.unlit.clone()));
                commands.spawn((Tubes, looks, NotShadowCaster, NotShadowReceiver, ChildOf(view)));
            }
            (None, None) => {}
        }
    }
}

/// `None` if there are no tubes. On a flat sheet the decal draws these marks instead.
fn mesh(marks: &Marks, surface: &Surface, theme: &UiTheme) -> Option<Mesh> {
    let mut parts = Vec::new();
    for mark in marks.iter().filter(|_| surface.morph > 0.0) {
        match mark {
            Mark::Cord(places, tone) | Mark::Trail(places, tone) => {
                let lift = if matches!(mark, Mark::Trail(..)) { TRAIL_LIFT } else { 0.0 };
                // The Clifford torus's circles are its subject, so they are bolder.
                let radius = if surface.style.eversion.is_some() { 1.8 * RADIUS } else { RADIUS };
                for strand in strands(places, lift, surface) {
                    parts.push(([0.0, OUTLINE].map(|more| tube(&strand, radius + more)), *tone));
                }
            }
            &Mark::Bead(place, tone) => {
                let ball =
                    |more| MeshBuilder::ball(resting(place, 0.0, surface), BEAD_RADIUS + more, 12);
                parts.push(([0.0, OUTLINE].map(ball), tone));
            }
            _ => {}
        }
    }
    let meshes = parts.into_iter().flat_map(|([core, hull], tone)| {
        // An inverted hull: only its far half is drawn, which makes the outline.
        let mut rim = coloured(hull, theme.board_colours.ink);
        rim.invert_winding().expect("it is a list of triangles");
        [coloured(core, tone.colour(&theme.board_colours)), rim]
    });
    meshes.reduce(|mut all, part| {
        all.merge(&part).expect("they have the same attributes");
        all
    })
}

fn coloured(shape: MeshBuilder, colour: impl Paint) -> Mesh {
    let mesh = shape.mesh().with_removed_attribute(Mesh::ATTRIBUTE_NORMAL);
    let colours = vec![LinearRgba::from(colour.srgba()).to_f32_array(); mesh.count_vertices()];
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}

/// A tube's centre: above the ring's surface, or in the surface if both faces are visible.
fn resting(place: Vec2, lift: f32, surface: &Surface) -> Vec3 {
    let frame = surface.under(place);
    let height = lift + if surface.embedding().is_some() { 0.0 } else { RADIUS };
    // Beyond a twisted seam, the face on which a path set out is the sheet's back.
    let face = if surface.topology.is_mirrored(place) { -1.0 } else { 1.0 };
    frame.position + frame.normal * height * face
}

/// A path in space. It is broken where it crosses an edge that is not yet glued, or leaves the
/// bounds.
fn strands(places: &[Vec2], lift: f32, surface: &Surface) -> Vec<Vec<Vec3>> {
    let joints = places.windows(2).flat_map(|pair| {
        let pieces = (pair[0].distance(pair[1]) / STEP).ceil();
        (0..pieces as u16).map(move |piece| pair[0].lerp(pair[1], f32::from(piece) / pieces))
    });
    let joints: Vec<_> = joints
        .chain(places.last().copied())
        .map(|place| (surface.to_sheet(place), resting(place, lift, surface)))
        .collect();
    let strands = joints.chunk_by(|&(one, from), &(other, to)| {
        (surface.morph == 1.0 || one.distance(other) < 1.0)
            && (is_within_bounds(surface, from) || is_within_bounds(surface, to))
    });
    let strands = strands.filter(|strand| strand.len() > 1);
    strands.map(|strand| strand.iter().map(|joint| joint.1).collect()).collect()
}

fn tube(strand: &[Vec3], radius: f32) -> MeshBuilder {
    let last = strand.len() - 1;
    // Parallel transport from one cross-section to the next keeps the tube from twisting.
    let mut aside = Vec3::ZERO;
    let sections = (0..=last).map(|index| {
        let ahead = strand[(index + 1).min(last)] - strand[index.saturating_sub(1)];
        let ahead = ahead.normalize_or(Vec3::X);
        aside = aside.reject_from_normalized(ahead).normalize_or(ahead.any_orthonormal_vector());
        [aside, ahead.cross(aside)]
    });
    let sections: Vec<_> = sections.collect();
    MeshBuilder::grid(SIDES, last as u32, |i, j| {
        let (round, [aside, above]) =
            (Vec2::from_angle(TAU * i as f32 / SIDES as f32), sections[j as usize]);
        let normal = aside * round.x + above * round.y;
        (strand[j as usize] + normal * radius, normal)
    })
}
