//! Shape2d as a mesh that lies on the surface.

use bevy::asset::RenderAssetUsages;
use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::math::vec2;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::art::glyphs::Glyphs;
use super::ink::{Geometry, Pen, Shape2d};
use super::print::SEAMS;
use super::state::{BoardState, Marks};
use super::surface::Surface;
use crate::ui::UiTheme;

/// On a curved surface, no edge is longer than this.
const STEP: f32 = 0.14;
/// The height above the wood: more than an edge of that length sags.
const LIFT: f32 = 0.02;
/// Room for the ink of a curved board, which is pressed again in every frame of a morph.
const CURVED_CORNERS: usize = 8_192;

/// The one mesh that carries all of a view's ink. It is refilled, never replaced.
#[derive(Component)]
pub struct Decal;

impl Decal {
    pub fn bundle(meshes: &mut Assets<Mesh>, glyphs: &Glyphs) -> impl Bundle + use<> {
        let blank = meshes.add(mesh(&[], &Surface::default(), Quat::IDENTITY, glyphs));
        (
            Self,
            Mesh3d(blank),
            MeshMaterial3d(glyphs.material.clone()),
            NotShadowCaster,
            NotShadowReceiver,
        )
    }
}

pub fn print(
    views: Query<
        (&BoardState, &Marks, &Surface, &Transform),
        Or<(Changed<BoardState>, Changed<Marks>, Changed<Surface>, Changed<Transform>)>,
    >,
    decals: Query<(&Mesh3d, &ChildOf), With<Decal>>,
    mut meshes: ResMut<Assets<Mesh>>,
    glyphs: Res<Glyphs>,
    theme: Res<UiTheme>,
) {
    for (handle, view) in &decals {
        let Ok((state, marks, surface, view)) = views.get(view.parent()) else { continue };
        let mut pen = Pen::new(&theme.pigments, state.unit(), surface.facing());
        pen.surface = *surface;
        pen.board(state);
        if surface.topology.wraps() {
            pen.square_names(state);
            // While the sheet is open, the edges to be glued are its own, wherever the board has slid.
            pen.edge_arrows(
                if surface.morph < 1.0 {
                    surface.to_board(surface.topology.period / 2.0)
                } else {
                    SEAMS
                },
                surface.topology,
            );
        }
        marks.iter().for_each(|mark| pen.mark(mark, state));
        if let Some(mut decal) = meshes.get_mut(handle) {
            *decal = mesh(&pen.finish(), surface, view.rotation, &glyphs);
        }
    }
}

/// `turn` is how the surface is turned before the camera.
pub fn mesh(inks: &[Shape2d], surface: &Surface, turn: Quat, glyphs: &Glyphs) -> Mesh {
    let room = if surface.morph > 0.0 { CURVED_CORNERS } else { 0 };
    let corners = (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(room));
    let mut press = DecalBuilder {
        surface,
        turn,
        colour: [0.0; 4],
        corners,
        triangles: Vec::with_capacity(2 * room),
    };
    // The renderer takes no empty mesh.
    press.polygon(&[Corner::solid(Vec2::ZERO); 3]);
    for ink in inks {
        press.colour = LinearRgba::from(ink.colour).to_f32_array();
        press.trace(&ink.trace, glyphs);
    }
    let (places, uvs, colours) = press.corners;
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, places)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(press.triangles))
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

struct DecalBuilder<'a> {
    surface: &'a Surface,
    turn: Quat,
    colour: [f32; 4],
    corners: (Vec<Vec3>, Vec<Vec2>, Vec<[f32; 4]>),
    triangles: Vec<u32>,
}

impl DecalBuilder<'_> {
    fn trace(&mut self, trace: &Geometry, glyphs: &Glyphs) {
        let surface = self.surface;
        // Dividing by the stretch keeps a sign's shape in space.
        let pinned = |pin: Vec2| {
            let (pin, stretch) = (surface.unwrapped(pin), surface.under(pin).stretch);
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
                for (&one, &next) in rim.iter().zip(rim.iter().cycle().skip(1)) {
                    self.quad([middle, one, next, middle].map(Corner::solid));
                }
            }
            Geometry::Text { pin, text, size } => {
                let place = pinned(*pin);
                // Text that would be upside down on screen is turned round.
                let [left, right] = [Vec2::ZERO, Vec2::X * 0.01]
                    .map(|by| surface.at(surface.to_sheet(*pin) + by).position);
                let size = size.copysign((self.turn * (right - left)).x);
                for glyph in glyphs.set(text) {
                    let (places, uvs) = (corners_of(glyph.place), corners_of(glyph.uv));
                    self.quad(std::array::from_fn(|i| Corner {
                        at: place(places[i] * size),
                        uv: uvs[3 - i],
                    }));
                }
            }
        }
    }

    fn pieces_in(&self, length: f32) -> u16 {
        if self.surface.morph > 0.0 { (length / STEP).ceil().max(1.0) as u16 } else { 1 }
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
                (1..=pieces)
                    .map(|piece| pair[0].lerp(pair[1], f32::from(piece) / f32::from(pieces))),
            );
        }
        let last = path.len() - 1;
        let sides = (0..=last).map(|index| {
            let before =
                if index > 0 { path[index - 1] } else { path[if closed { last - 1 } else { 0 }] };
            let after =
                if index < last { path[index + 1] } else { path[if closed { 1 } else { last }] };
            let (at, stretch) =
                (path[index], self.surface.at(self.surface.wrap(path[index])).stretch);
            let [coming, going] =
                [at - before, after - at].map(|way| (way * stretch).normalize_or_zero());
            let across = (coming + going).normalize_or_zero();
            let mitre = across.perp() / across.dot(coming).max(across.dot(going)).max(0.45);
            [at - mitre * width / 2.0 / stretch, at + mitre * width / 2.0 / stretch]
        });
        for pair in sides.collect::<Vec<_>>().windows(2) {
            self.tile(&[pair[0][0], pair[1][0], pair[1][1], pair[0][1]].map(Corner::solid));
        }
    }

    /// A quadrilateral, cut small enough to follow the surface.
    fn quad(&mut self, [a, b, c, d]: [Corner; 4]) {
        let across = self.pieces_in(a.at.distance(b.at).max(d.at.distance(c.at)));
        let up = self.pieces_in(a.at.distance(d.at).max(b.at.distance(c.at)));
        let corner = |i: u16, j: u16| {
            let [s, t] = [f32::from(i) / f32::from(across), f32::from(j) / f32::from(up)];
            a.lerp(b, s).lerp(d.lerp(c, s), t)
        };
        for (i, j) in (0..across).flat_map(|i| (0..up).map(move |j| (i, j))) {
            self.tile(&[corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)]);
        }
    }

    /// On the torus, what runs off one edge of the sheet is cut, and comes back at the other.
    fn tile(&mut self, polygon: &[Corner; 4]) {
        let period = self.surface.topology.period;
        let is_inside = |corner: &Corner| corner.at.abs().cmplt(period / 2.0).all();
        if !self.surface.topology.wraps() || polygon.iter().all(is_inside) {
            return self.polygon(polygon);
        }
        let tiles = polygon.map(|corner| (corner.at / period).round().as_ivec2());
        let (low, high) = tiles
            .iter()
            .fold((IVec2::MAX, IVec2::MIN), |(low, high), &t| (low.min(t), high.max(t)));
        for tile in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| IVec2::new(x, y))) {
            let moved =
                polygon.map(|corner| Corner { at: corner.at - tile.as_vec2() * period, ..corner });
            if low == high {
                self.polygon(&moved);
            } else {
                let edges =
                    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|outward| outward * period / 2.0);
                self.polygon(&edges.into_iter().fold(moved.into(), clip));
            }
        }
    }

    fn polygon(&mut self, polygon: &[Corner]) {
        let (places, uvs, colours) = &mut self.corners;
        let first = places.len() as u32;
        for corner in polygon {
            let frame = self.surface.at(corner.at);
            places.push(frame.position + frame.normal * LIFT);
            uvs.push(corner.uv);
            colours.push(self.colour);
        }
        let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        let is_clockwise =
            edges.map(|(a, b)| (a.at - polygon[0].at).perp_dot(b.at - polygon[0].at)).sum::<f32>()
                < 0.0;
        for last in first + 2..places.len() as u32 {
            self.triangles.extend(if is_clockwise {
                [first, last, last - 1]
            } else {
                [first, last - 1, last]
            });
        }
    }
}

/// The part of a polygon inside the sheet's edge whose middle is at `edge`.
fn clip(polygon: Vec<Corner>, edge: Vec2) -> Vec<Corner> {
    let beyond = |corner: &Corner| (corner.at - edge).dot(edge);
    let mut kept = Vec::new();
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
