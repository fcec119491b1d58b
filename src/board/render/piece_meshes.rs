//! The meshes of the pieces, measured in squares. The knight's head, the bishop's slit and the
//! king's cross show their profile when seen along z.

use std::f32::consts::FRAC_PI_2;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_rules::ChessPiece;
use serde::Deserialize;

use super::DISC_HEIGHT;
use super::mesh_builder::MeshBuilder;
use super::texture::hash;

const SIDES: u32 = 20;
/// The height at which a knight's neck leaves its base.
const NECK_HEIGHT: f32 = 0.26;
const EYE: Vec3 = vec3(0.105, 0.85, 0.078);
const BEAD: f32 = 0.056;

type Outline = Vec<(f32, f32)>;

#[derive(Deserialize)]
pub struct Profiles {
    pawn: Outline,
    knight: Outline,
    bishop: Outline,
    rook: Outline,
    queen: Outline,
    king: Outline,
    mitre: Outline,
    horse: Outline,
}

fn points(outline: &[(f32, f32)]) -> Vec<Vec2> {
    outline.iter().map(|&point| point.into()).collect()
}

fn lathe(outline: &[(f32, f32)]) -> MeshBuilder {
    MeshBuilder::lathe(&points(outline), SIDES)
}

impl Profiles {
    pub fn load() -> Self {
        ron::from_str(include_str!("../../../assets/models/men.ron")).expect("the profiles parse")
    }

    pub fn mesh(&self, piece: ChessPiece) -> Mesh {
        let builder = match piece {
            ChessPiece::Pawn => lathe(&self.pawn),
            ChessPiece::Knight => return self.knight(),
            ChessPiece::Bishop => lathe(&self.bishop).with([mitre(&self.mitre)]),
            ChessPiece::Rook => lathe(&self.rook).with(battlement().ring_of(5)),
            ChessPiece::Queen => lathe(&self.queen).with(coronet_point().ring_of(8)),
            ChessPiece::King => lathe(&self.king).with(cross()),
        };
        builder.mesh()
    }

    /// The mane, eye and nostril are darkened through UV 1, or they would not show on a white
    /// knight.
    fn knight(&self) -> Mesh {
        let outline = points(&self.horse);
        let (beads, whole) = (mane(&outline), lathe(&self.knight).with([horse(&outline)]));
        let shades = whole.map_vertices(|at| {
            let at = at.with_z(at.z.abs());
            let near = |place: Vec3, radius: f32| (at.distance(place) - radius) / 0.02;
            let features = beads.iter().map(|&bead| near(bead, BEAD)).chain([near(EYE, 0.03)]);
            let light = features.chain([near(vec3(0.285, 0.7, 0.05), 0.015)]).fold(1.0, f32::min);
            vec2(0.2_f32.lerp(1.0, light.max(0.0)), 0.0)
        });
        whole.deformed(lean_back).mesh().with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, shades)
    }

    /// A piece with about a fifth of the triangles.
    pub fn low_poly(&self, piece: ChessPiece) -> MeshBuilder {
        let rough = |outline: &[(f32, f32)]| MeshBuilder::lathe(&simplified(&points(outline)), 10);
        match piece {
            ChessPiece::Pawn => rough(&self.pawn),
            ChessPiece::Knight => rough(&self.knight)
                .with([head_side(&points(&self.horse), 3).with_mirror_image().deformed(lean_back)]),
            ChessPiece::Bishop => rough(&self.bishop).with([rough(&self.mitre)]),
            ChessPiece::Rook => {
                let merlon = points(&[(0.17, 0.83), (0.24, 0.83), (0.24, 0.94), (0.17, 0.94)]);
                rough(&self.rook).with(MeshBuilder::extruded(&merlon, 0.16).ring_of(5))
            }
            ChessPiece::Queen => {
                let spike = MeshBuilder::lathe(&[vec2(0.045, -0.06), vec2(0.02, 0.1)], 4);
                rough(&self.queen).with(spike.moved(on_coronet()).ring_of(8))
            }
            ChessPiece::King => rough(&self.king).with(cross()),
        }
    }
}

/// A profile without the points that hardly change it (Douglas and Peucker).
fn simplified(profile: &[Vec2]) -> Vec<Vec2> {
    const TOLERANCE: f32 = 0.02;
    let (first, last) = (profile[0], profile[profile.len() - 1]);
    let strays =
        profile.iter().map(|&at| Segment2d::new(first, last).closest_point(at).distance(at));
    match strays.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, stray)) if stray > TOLERANCE => {
            [&simplified(&profile[..=index])[..], &simplified(&profile[index..])[1..]].concat()
        }
        _ => vec![first, last],
    }
}

pub fn stone(sides: u32) -> MeshBuilder {
    let squashed = Transform::from_xyz(0.0, 0.2, 0.0).with_scale(vec3(1.0, 0.46, 1.0));
    MeshBuilder::ball(Vec3::ZERO, 0.46, sides).moved(squashed)
}

/// A stone that water has worn unevenly. Each `serial` gives another.
pub fn pebble(serial: usize, sides: u32) -> MeshBuilder {
    let chance = |index: u32| hash(UVec2::new(serial as u32 + 1, index + 1));
    let worn = MeshBuilder::ball(Vec3::ZERO, 0.42, sides).deformed(|at, normal| {
        // Each wave is a swelling that runs across the stone in a direction of its own.
        let waves = (0..3).map(|wave| {
            let way = vec3(chance(wave), chance(wave + 3), chance(wave + 6)) - 0.5;
            let (way, phase) = (3.2 * way.normalize(), 6.0 * chance(wave + 9));
            let (sin, cos) = (normal.dot(way) + phase).sin_cos();
            (0.055 * sin, 0.055 * cos * way)
        });
        let (swell, slope) = waves.fold((1.0, Vec3::ZERO), |a, b| (a.0 + b.0, a.1 + b.1));
        (at * swell, (normal - slope.reject_from(normal)).normalize())
    });
    worn.moved(Transform {
        translation: 0.2 * Vec3::Y,
        rotation: Quat::from_rotation_y(6.0 * chance(12)),
        scale: vec3(1.06, 0.5 + 0.14 * chance(13), 0.8 + 0.14 * chance(14)),
    })
}

pub fn disc() -> MeshBuilder {
    let top = DISC_HEIGHT;
    let profile = [
        (0.36, 0.0),
        (0.4, 0.04),
        (0.41, 0.11),
        (0.4, top - 0.04),
        (0.375, top - 0.01),
        (0.34, top),
        (0.32, top),
        (0.0, top),
    ];
    MeshBuilder::lathe(&points(&profile), 32)
}

fn battlement() -> MeshBuilder {
    let section =
        points(&[(0.172, 0.83), (0.241, 0.83), (0.241, 0.94), (0.172, 0.94), (0.172, 0.83)]);
    let angle = 46_f32.to_radians();
    let end = MeshBuilder::extruded(&section[..4], 0.001);
    let far_end = end.clone().moved(Transform::from_rotation(Quat::from_rotation_y(angle)));
    MeshBuilder::swept(&section, 3, angle).with([end, far_end])
}

fn coronet_point() -> MeshBuilder {
    let spike = MeshBuilder::lathe(&[vec2(0.04, -0.06), vec2(0.012, 0.07)], 6);
    spike.with([MeshBuilder::ball(Vec3::Y * 0.08, 0.028, 8)]).moved(on_coronet())
}

fn on_coronet() -> Transform {
    Transform::from_xyz(0.185, 1.2, 0.0).with_rotation(Quat::from_rotation_z(-0.4))
}

fn cross() -> impl Iterator<Item = MeshBuilder> {
    let arm = points(&[(-0.02, 0.0), (0.02, 0.0), (0.045, 0.115), (-0.045, 0.115)]);
    (0..4_u8).map(move |quarter| {
        let turn = Quat::from_rotation_z(FRAC_PI_2 * f32::from(quarter));
        MeshBuilder::extruded(&arm, 0.07)
            .moved(Transform::from_xyz(0.0, 1.395, 0.0).with_rotation(turn))
    })
}

/// The mitre is two lobes either side of a slanting slit, on a whole lower part.
fn mitre(profile: &[(f32, f32)]) -> MeshBuilder {
    let (slit, across) = (vec3(0.0, 0.93, 0.0), vec3(-0.8, 0.6, 0.0));
    let lobes = [across, -across].map(|inward| {
        let (face, heart) = (slit + inward * 0.022, slit + inward * 0.06);
        // Vertices beyond the slit's plane are projected onto it, towards the lobe's centre.
        lathe(profile).deformed(|at, normal| match (at - face).dot(inward) {
            depth if depth >= 0.0 => (at, normal),
            depth => (heart.lerp(at, 0.038 / (0.038 - depth)), -inward),
        })
    });
    let lower: Vec<_> =
        profile.iter().copied().take_while(|point| point.1 < 0.9).chain([(0.0, 0.89)]).collect();
    lathe(&lower).with(lobes).with([MeshBuilder::ball(Vec3::Y * 1.148, 0.052, 10)])
}

/// One side of the knight's head: its outline, inflated to a rounded thickness. `coarseness`
/// multiplies the size of the grid's cells.
fn head_side(outline: &[Vec2], coarseness: u32) -> MeshBuilder {
    const BEVEL: f32 = 0.075;
    const CELL: f32 = 0.018;
    let half_thickness =
        |at: Vec2| 0.16 - 0.085 * (at.y - 0.26) / 0.8 - 0.16 * (at.x - 0.1).max(0.0) * at.y;
    let whole = MeshBuilder::grid(33 / coarseness, 48 / coarseness, |i, j| {
        let at = vec2(-0.24, 0.24) + vec2(i as f32, j as f32) * CELL * coarseness as f32;
        let (edge, inside) = nearest_edge(outline, at);
        let outward = (edge - at).normalize_or(Vec2::Y) * if inside { 1.0 } else { -1.0 };
        let slope = if inside { 1.0 - (edge.distance(at) / BEVEL).min(1.0) } else { 1.0 };
        let (at, rise) = (if inside { at } else { edge }, (1.0 - slope * slope).sqrt());
        let half = half_thickness(at);
        (at.extend(half * rise), (outward * slope * half / BEVEL).extend(rise).normalize())
    });
    whole.trimmed(|at| at.z > 0.0)
}

/// The head, with its mane and eyes.
fn horse(outline: &[Vec2]) -> MeshBuilder {
    let beads = mane(outline).into_iter().map(|at| MeshBuilder::ball(at, BEAD, 8));
    head_side(outline, 1).with([MeshBuilder::ball(EYE, 0.03, 8)]).with_mirror_image().with(beads)
}

/// The places of the beads down the back of the neck.
fn mane(outline: &[Vec2]) -> Vec<Vec3> {
    let neck = &outline[outline.len() - 6..];
    let bead = |bead: u8| {
        let along = f32::from(bead) / 12.0 * 5.0;
        neck[along as usize].lerp(neck[along as usize + 1], along.fract()).extend(0.0)
    };
    (0..12).map(bead).collect()
}

/// Lengthens a knight's head and leans it away from the camera, so that its profile shows from
/// above.
fn lean_back(at: Vec3, normal: Vec3) -> (Vec3, Vec3) {
    const LEAN: f32 = 0.42;
    const GROWTH: f32 = 0.4;
    let rise = at.y - NECK_HEIGHT;
    if rise <= 0.02 {
        return (at, normal);
    }
    let moved = vec3(at.x * (1.0 + GROWTH * rise), at.y, at.z - LEAN * rise);
    (moved, (normal + Vec3::Y * LEAN * normal.z).normalize())
}

/// The nearest point of a closed outline, and whether `at` is inside it.
fn nearest_edge(outline: &[Vec2], at: Vec2) -> (Vec2, bool) {
    let edges = || outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&a, &b)| (a, b));
    let on_edges = edges().map(|(a, b)| Segment2d::new(a, b).closest_point(at));
    let nearest = on_edges.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
    let is_crossed = |&(a, b): &(Vec2, Vec2)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
    };
    (nearest.unwrap_or(at), edges().filter(is_crossed).count() % 2 == 1)
}
