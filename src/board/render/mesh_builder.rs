//! Building solid shapes from triangles.

use std::f32::consts::{PI, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A profile gets a hard edge where it turns by more than this many radians.
const CREASE: f32 = 1.0;

/// Indexed triangles, with a position and a normal for each vertex.
#[derive(Clone, Default)]
pub struct MeshBuilder {
    vertices: Vec<(Vec3, Vec3)>,
    triangles: Vec<u32>,
}

impl MeshBuilder {
    /// A grid of `across` by `up` cells. It faces the side from which `i` runs right and `j` up.
    pub fn grid(across: u32, up: u32, vertex: impl Fn(u32, u32) -> (Vec3, Vec3)) -> Self {
        let mut vertices = Vec::with_capacity(((across + 1) * (up + 1)) as usize);
        for j in 0..=up {
            vertices.extend((0..=across).map(|i| vertex(i, j)));
        }
        let mut cells = Vec::with_capacity((across * up) as usize);
        for row in (0..up).map(|j| j * (across + 1)) {
            for a in row..row + across {
                let (b, c, d) = (a + 1, a + across + 2, a + across + 1);
                cells.push([a, b, c, a, c, d]);
            }
        }
        Self { vertices, triangles: cells.into_flattened() }
    }

    /// Revolves a profile of (radius, height) about the y axis.
    pub fn lathe(profile: &[Vec2], sides: u32) -> Self {
        Self::swept(profile, sides, TAU)
    }

    /// Revolves a profile through `angle` radians.
    pub fn swept(profile: &[Vec2], sides: u32, angle: f32) -> Self {
        let outward = |from: Vec2, to: Vec2| -(to - from).perp().normalize_or_zero();
        let mut rings: Vec<(Vec2, Vec2)> = Vec::new();
        for (index, &at) in profile.iter().enumerate() {
            let before = index.checked_sub(1).map(|i| outward(profile[i], at));
            let after = profile.get(index + 1).map(|&next| outward(at, next));
            match (before, after) {
                (Some(a), Some(b)) if a.angle_to(b).abs() < CREASE => {
                    rings.push((at, (a + b).normalize()))
                }
                _ => rings.extend(before.into_iter().chain(after).map(|normal| (at, normal))),
            }
        }
        Self::grid(sides, rings.len() as u32 - 1, |i, j| {
            let turn = Quat::from_rotation_y(angle * i as f32 / sides as f32);
            let (at, normal) = rings[j as usize];
            (turn * at.extend(0.0), turn * normal.extend(0.0))
        })
    }

    pub fn ball(centre: Vec3, radius: f32, sides: u32) -> Self {
        Self::grid(sides, sides / 2, |i, j| {
            let rise = Vec2::from_angle(PI * (j as f32 / (sides / 2) as f32 - 0.5)).extend(0.0);
            let normal = Quat::from_rotation_y(TAU * i as f32 / sides as f32) * rise;
            (centre + normal * radius, normal)
        })
    }

    /// An unlit disc that faces up, from pairs of a radius and the linear colour there.
    pub fn gradient_disc(rings: &[(f32, Vec4)]) -> Mesh {
        const SIDES: u32 = 24;
        let disc = Self::grid(SIDES, rings.len() as u32 - 1, |i, j| {
            let at = Vec2::from_angle(TAU * i as f32 / SIDES as f32) * rings[j as usize].0;
            (Vec3::new(at.x, 0.0, at.y), Vec3::Y)
        });
        let colours: Vec<_> = rings.iter().flat_map(|ring| [ring.1; SIDES as usize + 1]).collect();
        let unlit = disc.mesh().with_removed_attribute(Mesh::ATTRIBUTE_NORMAL);
        unlit.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }

    /// A flat convex face, its corners anticlockwise.
    pub fn face(vertices: &[Vec3]) -> Self {
        let normal = (vertices[1] - vertices[0]).cross(vertices[2] - vertices[0]).normalize();
        let fan = (2..vertices.len() as u32).flat_map(|last| [0, last - 1, last]);
        Self {
            vertices: vertices.iter().map(|&at| (at, normal)).collect(),
            triangles: fan.collect(),
        }
    }

    /// Extrudes a convex, anticlockwise outline along z.
    pub fn extruded(outline: &[Vec2], thickness: f32) -> Self {
        let at = |point: Vec2, side: f32| point.extend(side * thickness / 2.0);
        let front: Vec<_> = outline.iter().map(|&point| at(point, 1.0)).collect();
        let back: Vec<_> = outline.iter().rev().map(|&point| at(point, -1.0)).collect();
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let rim =
            edges.map(|(&a, &b)| Self::face(&[at(a, 1.0), at(a, -1.0), at(b, -1.0), at(b, 1.0)]));
        Self::face(&front).with([Self::face(&back)]).with(rim)
    }

    pub fn with(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        for part in parts {
            let first = self.vertices.len() as u32;
            self.triangles.extend(part.triangles.iter().map(|vertex| first + vertex));
            self.vertices.extend(part.vertices);
        }
        self
    }

    /// Maps the position and the normal of every vertex.
    pub fn deformed(mut self, change: impl Fn(Vec3, Vec3) -> (Vec3, Vec3)) -> Self {
        self.vertices.iter_mut().for_each(|vertex| *vertex = change(vertex.0, vertex.1));
        self
    }

    pub fn moved(self, by: Transform) -> Self {
        self.deformed(|at, normal| (by * at, (by.rotation * (normal / by.scale)).normalize()))
    }

    /// `count` copies round the upright axis.
    pub fn ring_of(&self, count: u32) -> impl Iterator<Item = Self> {
        let turn = move |index| {
            Transform::from_rotation(Quat::from_rotation_y(TAU * index as f32 / count as f32))
        };
        (0..count).map(move |index| self.clone().moved(turn(index)))
    }

    /// Keeps only the triangles with at least one vertex that passes `keep`.
    pub fn trimmed(mut self, keep: impl Fn(Vec3) -> bool) -> Self {
        let kept = self
            .triangles
            .chunks(3)
            .filter(|three| three.iter().any(|&i| keep(self.vertices[i as usize].0)));
        self.triangles = kept.flatten().copied().collect();
        self
    }

    /// The shape with its mirror image in z.
    pub fn with_mirror_image(self) -> Self {
        let mirror = Vec3::new(1.0, 1.0, -1.0);
        let mut image = self.clone().deformed(|at, normal| (at * mirror, normal * mirror));
        image.triangles.reverse();
        self.with([image])
    }

    pub fn mesh(self) -> Mesh {
        let (places, normals): (Vec<_>, Vec<_>) = self.vertices.into_iter().unzip();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            .with_inserted_indices(Indices::U32(self.triangles))
    }

    /// A value for each vertex, in the mesh's order.
    pub fn map_vertices<T>(&self, value: impl Fn(Vec3) -> T) -> Vec<T> {
        self.vertices.iter().map(|&(at, _)| value(at)).collect()
    }

    /// The mesh, with a texture laid on it by `uv`.
    pub fn textured(self, uv: impl Fn(Vec3) -> Vec2) -> Mesh {
        let uvs = self.map_vertices(uv);
        self.mesh().with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
    }
}
