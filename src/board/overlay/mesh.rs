//! Pressing ink onto a surface, as triangles that follow it.

use bevy::asset::RenderAssetUsages;
use bevy::math::vec2;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::pen::{Geometry, Shape2d};
use crate::board::geometry::surface::{Bent, Surface};
use crate::board::geometry::surface_table::Lookup;
use crate::board::render::glyphs::Glyphs;

/// On a curved chessboard, no edge is longer than this.
const STEP: f32 = 0.14;
/// The same while it is rolling up, when all its ink is pressed again in every frame.
const MORPH_STEP: f32 = 0.21;
/// The height above the wood: more than an edge of those lengths sags.
const LIFT: f32 = 0.02;
/// Room for the ink of a curved board, which is pressed again in every frame of a morph.
const CURVED_CORNERS: usize = 8_192;

/// The triangles of the ink that has been pressed so far.
#[derive(Default)]
pub struct Pressed {
    places: Vec<Vec3>,
    uvs: Vec<Vec2>,
    colours: Vec<[f32; 4]>,
    triangles: Vec<[u32; 3]>,
}

/// `turn` is how the surface is turned before the camera. Only text depends on it.
pub fn mesh(inks: &[Shape2d], surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Mesh {
    Pressed::default().with(inks, surface, turn, glyphs).mesh()
}

impl Pressed {
    /// A copy, with these inks on top.
    pub fn with(&self, inks: &[Shape2d], surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Self {
        fn copy<T: Copy>(items: &[T], room: usize) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + room);
            copy.extend_from_slice(items);
            copy
        }
        let room = if surface.morph > 0.0 { CURVED_CORNERS } else { 0 };
        let mut press = Press {
            surface,
            bent: surface.bent(),
            lookup: Lookup::new(surface, LIFT * surface.topology.coarseness()),
            turn,
            colour: [0.0; 4],
            pressed: Self {
                places: copy(&self.places, room),
                uvs: copy(&self.uvs, room),
                colours: copy(&self.colours, room),
                triangles: copy(&self.triangles, 2 * room),
            },
            shifts: Vec::new(),
        };
        // The renderer takes no empty mesh.
        press.polygon(&[Corner::solid(Vec2::ZERO); 3]);
        for ink in inks {
            press.colour = LinearRgba::from(ink.colour).to_f32_array();
            press.trace(&ink.trace, glyphs);
        }
        press.pressed
    }

    pub fn mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.triangles.into_flattened()))
    }
}

/// A place on the endless sheet, with its place in the glyphs' texture.
#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    uv: Vec2,
}

impl Corner {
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

struct Press<'a> {
    surface: &'a Surface,
    bent: Bent,
    lookup: Lookup,
    turn: Quat,
    colour: [f32; 4],
    pressed: Pressed,
    /// What brings each corner of the lattice in hand onto the sheet. It is kept for its room.
    shifts: Vec<Vec2>,
}

impl Press<'_> {
    fn trace(&mut self, trace: &Geometry, glyphs: &Glyphs) {
        let (surface, bent) = (self.surface, self.bent);
        // Dividing by the stretch keeps a sign's shape in space.
        let pinned = |pin: Vec2| {
            let (pin, stretch) = (surface.unwrapped(pin), bent.stretch(surface.unwrapped(pin)));
            move |offset: Vec2| pin + offset / stretch
        };
        match trace {
            Geometry::Patch(area) => {
                self.quad(corners_of(*area).map(|at| Corner::solid(surface.unwrapped(at))))
            }
            Geometry::Line { places, width, closed } => {
                self.stroke(
                    places.iter().map(|&at| surface.unwrapped(at)).collect(),
                    *width,
                    *closed,
                );
            }
            Geometry::Wire { pin, corners, width, closed } => {
                self.stroke(corners.iter().copied().map(pinned(*pin)).collect(), *width, *closed);
            }
            Geometry::Solid { pin, corners } => {
                let rim: Vec<_> = corners.iter().copied().map(pinned(*pin)).collect();
                let middle = rim.iter().sum::<Vec2>() / rim.len() as f32;
                let rings =
                    self.pieces_in(rim.iter().map(|at| at.distance(middle)).fold(0.0, f32::max));
                let spokes = rim.iter().chain(rim.first()).flat_map(|&end| {
                    (0..=rings).map(move |ring| middle.lerp(end, ring as f32 / rings as f32))
                });
                self.lattice(rings + 1, &spokes.map(Corner::solid).collect::<Vec<_>>());
            }
            Geometry::Text { pin, text, size } => {
                let (place, baseline) = (pinned(*pin), self.baseline(*pin) * *size);
                for glyph in glyphs.set(text) {
                    let (places, uvs) = (corners_of(glyph.place), corners_of(glyph.uv));
                    self.quad(std::array::from_fn(|i| Corner {
                        at: place(baseline.rotate(places[i])),
                        uv: uvs[3 - i],
                    }));
                }
            }
        }
    }

    /// The direction on the sheet in which text at `pin` runs, so that it is upright on screen.
    fn baseline(&self, pin: Vec2) -> Vec2 {
        let sheet = self.surface.to_sheet(pin);
        let here = self.bent.at(sheet).position;
        let [across, along] = [Vec2::X, Vec2::Y].map(|axis| {
            self.turn * (self.bent.at(sheet + axis * 0.01).position - here).normalize()
        });
        if !self.surface.topology.wraps() {
            // A table's text keeps to its edges, and is only ever turned round.
            return Vec2::X * across.x.signum();
        }
        // What faces away is read from the far side, where the ring is turned over.
        let up = vec2(across.y, along.y) * across.cross(along).z.signum();
        -up.normalize_or(Vec2::Y).perp()
    }

    fn pieces_in(&self, length: f32) -> usize {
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
            let pieces = self.pieces_in(pair[0].distance(pair[1]));
            path.extend(
                (1..=pieces).map(|piece| pair[0].lerp(pair[1], piece as f32 / pieces as f32)),
            );
        }
        let last = path.len() - 1;
        let sides = (0..=last).map(|index| {
            let before =
                if index > 0 { path[index - 1] } else { path[if closed { last - 1 } else { 0 }] };
            let after =
                if index < last { path[index + 1] } else { path[if closed { 1 } else { last }] };
            let (at, stretch) = (path[index], self.bent.stretch(path[index]));
            let heading = |way: Vec2| (way * stretch).normalize_or_zero();
            let (coming, going) = (heading(at - before), heading(after - at));
            let across = (coming + going).normalize_or_zero();
            let mitre = across.perp() / across.dot(coming).max(across.dot(going)).max(0.45);
            let aside = mitre * width / 2.0 / stretch;
            [Corner::solid(at - aside), Corner::solid(at + aside)]
        });
        self.lattice(2, sides.collect::<Vec<_>>().as_flattened());
    }

    /// A quadrilateral, cut small enough to follow the surface.
    fn quad(&mut self, [a, b, c, d]: [Corner; 4]) {
        let across = self.pieces_in(a.at.distance(b.at).max(d.at.distance(c.at)));
        let up = self.pieces_in(a.at.distance(d.at).max(b.at.distance(c.at)));
        let corner = |i: usize, j: usize| {
            let (s, t) = (i as f32 / across as f32, j as f32 / up as f32);
            a.lerp(b, s).lerp(d.lerp(c, s), t)
        };
        let corners = (0..=up).flat_map(|j| (0..=across).map(move |i| corner(i, j)));
        self.lattice(across + 1, &corners.collect::<Vec<_>>());
    }

    /// Rows of corners, each `width` long. Cells share their corners, since bending them is
    /// most of a morph's work.
    fn lattice(&mut self, width: usize, corners: &[Corner]) {
        let first = self.pressed.places.len();
        let mut shifts = std::mem::take(&mut self.shifts);
        shifts.clear();
        let (topology, mut shift) = (self.surface.topology, Vec2::ZERO);
        for corner in corners {
            // Most corners are on the same copy of the sheet as the one before.
            if !(corner.at + shift).abs().cmplt(topology.period / 2.0).all() {
                shift = topology.shift_towards(corner.at, Vec2::ZERO);
            }
            self.press(Corner { at: corner.at + shift, ..*corner });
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
                self.pressed.triangles.push([a, b, c]);
                self.pressed.triangles.push([a, c, d]);
            }
        }
        self.shifts = shifts;
    }

    /// On the torus, what runs off one edge of the sheet is cut, and comes back at the other.
    fn cut(&mut self, polygon: &[Corner; 4]) {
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
            let moved = polygon.iter().map(|&corner| Corner { at: corner.at - shift, ..corner });
            self.polygon(&edges.into_iter().fold(moved.collect(), clip));
        }
    }

    #[inline(always)]
    fn press(&mut self, corner: Corner) {
        let Pressed { places, uvs, colours, .. } = &mut self.pressed;
        places.push(self.lookup.above(corner.at));
        uvs.push(corner.uv);
        colours.push(self.colour);
    }

    /// Fills a convex polygon, face up.
    fn polygon(&mut self, polygon: &[Corner]) {
        let first = self.pressed.places.len();
        polygon.iter().for_each(|&corner| self.press(corner));
        let from_first = |corner: &Corner| corner.at - polygon[0].at;
        let areas =
            polygon.windows(2).map(|edge| from_first(&edge[0]).perp_dot(from_first(&edge[1])));
        let is_clockwise = areas.sum::<f32>() < 0.0;
        for last in 2..polygon.len() {
            let (a, b, c) = (first as u32, (first + last - 1) as u32, (first + last) as u32);
            self.pressed.triangles.push(if is_clockwise { [a, c, b] } else { [a, b, c] });
        }
    }
}

/// The part of a polygon inside the sheet's edge whose middle is at `edge`.
fn clip(polygon: Vec<Corner>, edge: Vec2) -> Vec<Corner> {
    let beyond = |corner: &Corner| (corner.at - edge).dot(edge);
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
