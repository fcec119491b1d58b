//! Tessellates overlay shapes into triangles that follow a surface.

use bevy::asset::RenderAssetUsages;
use bevy::math::vec2;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::pen::{Geometry, Shape2d};
use crate::board::geometry::surface::{Surface, SurfaceSampler};
use crate::board::geometry::surface_table::SurfaceTable;
use crate::board::render::glyphs::Glyphs;

/// The longest triangle edge on a curved chessboard, in squares.
const STEP: f32 = 0.14;
/// The longest edge during a morph, when the mesh is rebuilt in every frame.
const MORPH_STEP: f32 = 0.21;
/// The overlay's height above the surface, which exceeds the sag of the longest edge.
const LIFT: f32 = 0.02;
/// The vertices to reserve on a curved board, which avoids reallocating during a morph.
const CURVED_VERTICES: usize = 8_192;

#[derive(Default)]
pub struct OverlayMesh {
    places: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colours: Vec<[f32; 4]>,
    triangles: Vec<[u32; 3]>,
}

/// `turn` is the board's rotation relative to the camera, which keeps text upright.
pub fn mesh(shapes: &[Shape2d], surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Mesh {
    OverlayMesh::default().with(shapes, surface, turn, glyphs).mesh()
}

impl OverlayMesh {
    /// A copy of this mesh with `shapes` added on top.
    pub fn with(&self, shapes: &[Shape2d], surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Self {
        fn copy<T: Copy>(items: &[T], room: usize) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + room);
            copy.extend_from_slice(items);
            copy
        }
        let room = if surface.morph > 0.0 { CURVED_VERTICES } else { 0 };
        let mut tessellator = Tessellator {
            surface,
            sampler: surface.sampler(),
            table: SurfaceTable::new(surface, LIFT * surface.topology.coarseness()),
            turn,
            colour: [0.0; 4],
            output: Self {
                places: copy(&self.places, room),
                uvs: copy(&self.uvs, room),
                colours: copy(&self.colours, room),
                triangles: copy(&self.triangles, 2 * room),
            },
            shifts: Vec::new(),
        };
        // Bevy rejects an empty mesh, so a degenerate triangle is always added.
        tessellator.polygon(&[Vertex::solid(Vec2::ZERO); 3]);
        for shape in shapes {
            tessellator.colour = LinearRgba::from(shape.colour).to_f32_array();
            tessellator.add(&shape.geometry, glyphs);
        }
        tessellator.output
    }

    pub fn mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.triangles.into_flattened()))
    }
}

/// An unwrapped sheet position, and its UV in the glyph atlas.
#[derive(Clone, Copy)]
struct Vertex {
    at: Vec2,
    uv: Vec2,
}

impl Vertex {
    fn solid(at: Vec2) -> Self {
        Self { at, uv: Glyphs::SOLID }
    }

    fn lerp(self, other: Self, t: f32) -> Self {
        Self { at: self.at.lerp(other.at, t), uv: self.uv.lerp(other.uv, t) }
    }
}

fn corners_of(area: Rect) -> [Vec2; 4] {
    [area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)]
}

struct Tessellator<'a> {
    surface: &'a Surface,
    sampler: SurfaceSampler,
    table: SurfaceTable,
    turn: Quat,
    colour: [f32; 4],
    output: OverlayMesh,
    /// A scratch buffer for `lattice`: the offset that wraps each vertex onto the sheet.
    shifts: Vec<Vec2>,
}

impl Tessellator<'_> {
    fn add(&mut self, geometry: &Geometry, glyphs: &Glyphs) {
        let (surface, sampler) = (self.surface, self.sampler);
        // Dividing by the stretch keeps a symbol undistorted in space.
        let anchored = |anchor: Vec2| {
            let (anchor, stretch) =
                (surface.unwrapped(anchor), sampler.stretch(surface.unwrapped(anchor)));
            move |offset: Vec2| anchor + offset / stretch
        };
        match geometry {
            Geometry::Patch(area) => {
                self.quad(corners_of(*area).map(|at| Vertex::solid(surface.unwrapped(at))))
            }
            Geometry::Line { places, width, closed } => {
                let joints = places.iter().map(|&at| surface.unwrapped(at)).collect();
                self.stroke(joints, *width, *closed);
            }
            Geometry::Stroke { anchor, corners, width, closed } => {
                let joints = corners.iter().copied().map(anchored(*anchor)).collect();
                self.stroke(joints, *width, *closed);
            }
            Geometry::Fill { anchor, corners } => {
                let rim: Vec<_> = corners.iter().copied().map(anchored(*anchor)).collect();
                let middle = rim.iter().sum::<Vec2>() / rim.len() as f32;
                let rings =
                    self.segments_in(rim.iter().map(|at| at.distance(middle)).fold(0.0, f32::max));
                let spokes = rim.iter().chain(rim.first()).flat_map(|&end| {
                    (0..=rings).map(move |ring| middle.lerp(end, ring as f32 / rings as f32))
                });
                self.lattice(rings + 1, &spokes.map(Vertex::solid).collect::<Vec<_>>());
            }
            Geometry::Text { anchor, text, size } => {
                let (place, baseline) = (anchored(*anchor), self.baseline(*anchor) * *size);
                // A back face is seen from behind, which would mirror its text.
                let mirror = vec2(if surface.is_reversed { -1.0 } else { 1.0 }, 1.0);
                for glyph in glyphs.set(text) {
                    let (places, uvs) = (corners_of(glyph.place), corners_of(glyph.uv));
                    self.quad(std::array::from_fn(|i| Vertex {
                        at: place(baseline.rotate(places[i] * mirror)),
                        uv: uvs[3 - i],
                    }));
                }
            }
        }
    }

    /// The direction on the sheet in which text at `anchor` runs, so that it is upright on screen.
    fn baseline(&self, anchor: Vec2) -> Vec2 {
        let sheet = self.surface.to_sheet(anchor);
        let here = self.sampler.at(sheet).position;
        let [across, along] = [Vec2::X, Vec2::Y].map(|axis| {
            self.turn * (self.sampler.at(sheet + axis * 0.01).position - here).normalize()
        });
        if !self.surface.topology.wraps() {
            // On an unglued board, text stays parallel to the edges and only turns by 180°.
            return Vec2::X * across.x.signum();
        }
        // On a ring, text that faces away is for the view of the far side, which is upside down.
        let is_far = self.surface.embedding().is_none() && across.cross(along).z < 0.0;
        let up = vec2(across.y, along.y) * if is_far { -1.0 } else { 1.0 };
        -up.normalize_or(Vec2::Y).perp()
    }

    fn segments_in(&self, length: f32) -> usize {
        let step = if self.surface.morph < 1.0 { MORPH_STEP } else { STEP };
        let step = step * self.surface.topology.coarseness();
        if self.surface.morph > 0.0 { (length / step).ceil().max(1.0) as usize } else { 1 }
    }

    /// A line of even width in space, with mitred joints.
    fn stroke(&mut self, mut joints: Vec<Vec2>, width: f32, closed: bool) {
        if closed {
            joints.push(joints[0]);
        }
        let mut path = vec![joints[0]];
        for pair in joints.windows(2) {
            let segments = self.segments_in(pair[0].distance(pair[1]));
            path.extend(
                (1..=segments)
                    .map(|segment| pair[0].lerp(pair[1], segment as f32 / segments as f32)),
            );
        }
        let last = path.len() - 1;
        let sides = (0..=last).map(|index| {
            let before =
                if index > 0 { path[index - 1] } else { path[if closed { last - 1 } else { 0 }] };
            let after =
                if index < last { path[index + 1] } else { path[if closed { 1 } else { last }] };
            let (at, stretch) = (path[index], self.sampler.stretch(path[index]));
            let heading = |way: Vec2| (way * stretch).normalize_or_zero();
            let (coming, going) = (heading(at - before), heading(after - at));
            let across = (coming + going).normalize_or_zero();
            let mitre = across.perp() / across.dot(coming).max(across.dot(going)).max(0.45);
            let aside = mitre * width / 2.0 / stretch;
            [Vertex::solid(at - aside), Vertex::solid(at + aside)]
        });
        self.lattice(2, sides.collect::<Vec<_>>().as_flattened());
    }

    /// A quad, subdivided to follow the surface.
    fn quad(&mut self, [a, b, c, d]: [Vertex; 4]) {
        let across = self.segments_in(a.at.distance(b.at).max(d.at.distance(c.at)));
        let up = self.segments_in(a.at.distance(d.at).max(b.at.distance(c.at)));
        let corner = |i: usize, j: usize| {
            let (s, t) = (i as f32 / across as f32, j as f32 / up as f32);
            a.lerp(b, s).lerp(d.lerp(c, s), t)
        };
        let corners = (0..=up).flat_map(|j| (0..=across).map(move |i| corner(i, j)));
        self.lattice(across + 1, &corners.collect::<Vec<_>>());
    }

    /// Triangulates a grid of vertices in rows of `width`. Cells share their vertices, since
    /// mapping those onto the surface is most of a morph's cost.
    fn lattice(&mut self, width: usize, corners: &[Vertex]) {
        let first = self.output.places.len();
        let mut shifts = std::mem::take(&mut self.shifts);
        shifts.clear();
        let (topology, mut shift) = (self.surface.topology, Vec2::ZERO);
        for corner in corners {
            // Most vertices are on the same copy of the sheet as the one before.
            if !(corner.at + shift).abs().cmplt(topology.period / 2.0).all() {
                shift = topology.shift_towards(corner.at, Vec2::ZERO);
            }
            self.push_vertex(Vertex { at: corner.at + shift, ..*corner });
            shifts.push(shift);
        }
        for row in (0..corners.len() - width).step_by(width) {
            for a in row..row + width - 1 {
                let (b, c, d) = (a + 1, a + width + 1, a + width);
                if shifts[a] != shifts[b] || shifts[a] != shifts[c] || shifts[a] != shifts[d] {
                    self.cut(&[corners[a], corners[b], corners[c], corners[d]]);
                    continue;
                }
                let area = (corners[c].at - corners[a].at).perp_dot(corners[d].at - corners[b].at);
                let (b, d) = if area < 0.0 { (d, b) } else { (b, d) };
                let index = |corner: usize| (first + corner) as u32;
                let (a, b, c, d) = (index(a), index(b), index(c), index(d));
                self.output.triangles.push([a, b, c]);
                self.output.triangles.push([a, c, d]);
            }
        }
        self.shifts = shifts;
    }

    /// Clips a quad that crosses a glued edge, and wraps each part onto the sheet.
    fn cut(&mut self, polygon: &[Vertex; 4]) {
        let period = self.surface.topology.period;
        let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
        for corner in polygon {
            let shift = self.surface.topology.shift_towards(corner.at, Vec2::ZERO);
            let tile = (-shift / period).round().as_ivec2();
            (low, high) = (low.min(tile), high.max(tile));
        }
        let Vec2 { x, y } = period / 2.0;
        let edges = [vec2(x, 0.0), vec2(0.0, y), vec2(-x, 0.0), vec2(0.0, -y)];
        for tile in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| IVec2::new(x, y))) {
            let shift = tile.as_vec2() * period;
            let moved = polygon.iter().map(|&corner| Vertex { at: corner.at - shift, ..corner });
            self.polygon(&edges.into_iter().fold(moved.collect(), clip));
        }
    }

    #[inline(always)]
    fn push_vertex(&mut self, corner: Vertex) {
        let OverlayMesh { places, uvs, colours, .. } = &mut self.output;
        places.push(self.table.above(corner.at));
        uvs.push(corner.uv);
        colours.push(self.colour);
    }

    /// Fills a convex polygon, face up.
    fn polygon(&mut self, polygon: &[Vertex]) {
        let first = self.output.places.len();
        polygon.iter().for_each(|&corner| self.push_vertex(corner));
        let from_first = |corner: &Vertex| corner.at - polygon[0].at;
        let areas =
            polygon.windows(2).map(|edge| from_first(&edge[0]).perp_dot(from_first(&edge[1])));
        let is_clockwise = areas.sum::<f32>() < 0.0;
        for last in 2..polygon.len() {
            let (a, b, c) = (first as u32, (first + last - 1) as u32, (first + last) as u32);
            self.output.triangles.push(if is_clockwise { [a, c, b] } else { [a, b, c] });
        }
    }
}

/// Clips a polygon against the sheet's edge whose midpoint is `edge` (Sutherland–Hodgman).
fn clip(polygon: Vec<Vertex>, edge: Vec2) -> Vec<Vertex> {
    let beyond = |corner: &Vertex| (corner.at - edge).dot(edge);
    if polygon.iter().all(|corner| beyond(corner) <= 0.0) {
        return polygon;
    }
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (one, next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        if beyond(one) <= 0.0 {
            kept.push(*one);
        }
        if (beyond(one) <= 0.0) != (beyond(next) <= 0.0) {
            kept.push(one.lerp(*next, beyond(one) / (beyond(one) - beyond(next))));
        }
    }
    kept
}
