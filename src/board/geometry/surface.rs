//! The mapping from board coordinates to 3D space. A flat board is the torus unrolled.
//!
//! *Board* coordinates are files and ranks. The *sheet* is the rectangle of wood that is rolled up.
//! Its coordinates start at its middle, with y away from the player, and on the torus the board
//! slides over it. In space, x is right, y up and z towards the player.

use std::f32::consts::PI;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

use super::embedding::Embedding;
use super::topology::Topology;

/// The ring's radius, in tube radii. With less, pieces collide in the hole.
const RING: f32 = 2.2;
/// The tube's rotation about its axis as it closes, which brings the near player's pieces on top.
pub const TWIST: f32 = 0.75 * PI;

/// The same in play. It leaves the middle ranks, where the armies meet, on top and outside.
const FIGHT_TWIST: f32 = 0.0;

/// How a view's board lies in space.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// The middle of the board.
    pub centre: Vec2,
    pub topology: Topology,
    /// Whether the second side is nearest.
    pub flipped: bool,
    /// How far the sheet is rolled up: 0 is flat, 0.5 a tube and 1 a ring.
    pub morph: f32,
    /// Whether the tube joins file h to file a, rather than rank 8 to rank 1.
    pub files_first: bool,
    /// How far the board has slid over the sheet.
    pub slide: Vec2,
    /// How far the flat sheet extends to the horizon for the first-person view, from 0 to 1.
    pub spread: f32,
    pub style: BoardStyle,
    /// Whether normals are negated, to build the back face of a two-sided shape.
    pub is_reversed: bool,
}

/// How a glued board is shown. The default is the home screen's ring, with one army on top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardStyle {
    /// Whether the ring is turned for play, with the middle of the board towards the player.
    pub faces_fight: bool,
    /// Whether the flat board beside the ring is tiled over the plane.
    pub is_tiled: bool,
    /// Whether the rolled sheet is translucent, so that paths show on its far side.
    pub is_glass: bool,
    /// Makes the ring the Clifford torus, turned inside out this far, from 0 to 1.
    pub eversion: Option<f32>,
}

/// The position and local geometry of the surface at one place.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub position: Vec3,
    pub normal: Vec3,
    /// The length in space of a step along each of the sheet's axes.
    pub stretch: Vec2,
    /// The Gaussian curvature.
    pub curvature: f32,
    /// Pieces are larger outside, and smaller in the hole.
    pub piece_scale: f32,
}

/// A surface with its morph-dependent terms precomputed, for sampling many places.
#[derive(Clone, Copy)]
pub struct SurfaceSampler {
    surface: Surface,
    embedding: Option<Embedding>,
    curl: f32,
    bend: f32,
    /// The radii of circles as long as the sheet is along the tube, and round it.
    core: f32,
    tube: f32,
    twist: Vec2,
    /// The tube's core lengthens as it bends, so the radius of the bend never falls below the
    /// ring's.
    lengthening: f32,
}

/// A point of the tube's cross-section. Its normal is `rise` along height and `lean` along depth.
#[derive(Clone, Copy)]
pub struct Section {
    pub height: f32,
    pub depth: f32,
    pub rise: f32,
    pub lean: f32,
}

/// A point on the tube's centre line, and the line's direction there.
#[derive(Clone, Copy)]
pub struct Core {
    pub along: f32,
    /// From the ring's middle, away from the player.
    pub back: f32,
    pub heading: Vec2,
}

pub fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The end of an arc of this length and curvature: its offsets along and across the starting
/// direction, and its direction.
pub fn arc(length: f32, curvature: f32) -> (f32, f32, Vec2) {
    let half = length * curvature / 2.0;
    let turn = Vec2::from_angle(half);
    let chord = if half.abs() < 1e-4 { length } else { length * turn.y / half };
    (chord * turn.x, chord * turn.y, turn.rotate(turn))
}

impl Surface {
    /// How far the sheet has curled into a tube, and the tube bent into a ring.
    pub fn stages(&self) -> (f32, f32) {
        // A cylinder never bends, so curling takes the whole morph.
        if !self.topology.is_torus() && !self.topology.is_twisted() {
            return (smoothstep(self.morph), 0.0);
        }
        (smoothstep(2.0 * self.morph), smoothstep(2.0 * self.morph - 1.0))
    }

    /// 1, or -1 when the board is turned round.
    pub fn facing(&self) -> f32 {
        if self.flipped { -1.0 } else { 1.0 }
    }

    /// Board to sheet coordinates, without wrapping at the sheet's edges.
    pub fn unwrapped(&self, board: Vec2) -> Vec2 {
        (board - self.centre) * self.facing() + self.slid()
    }

    /// Only a torus can slide over its sheet. On any other board the camera moves instead.
    fn slid(&self) -> Vec2 {
        if self.topology.is_torus() { self.slide } else { Vec2::ZERO }
    }

    /// Board to sheet coordinates, wrapped onto the sheet.
    pub fn to_sheet(self, board: Vec2) -> Vec2 {
        self.wrap(self.unwrapped(board))
    }

    pub fn to_board(self, sheet: Vec2) -> Vec2 {
        (sheet - self.slid()) * self.facing() + self.centre
    }

    pub fn wrap(&self, sheet: Vec2) -> Vec2 {
        let period = self.topology.period;
        if self.topology.is_torus() {
            (sheet + period / 2.0).rem_euclid(period) - period / 2.0
        } else if self.topology.wraps() {
            self.topology.reduce(sheet + self.centre) - self.centre
        } else {
            sheet
        }
    }

    /// The radii of circles as long as the sheet is along the tube, and round it. The sheet closes
    /// into a tube of the second without stretching.
    fn radii(&self) -> (f32, f32) {
        let radii = self.topology.period / (2.0 * PI);
        if self.files_first { (radii.y, radii.x) } else { (radii.x, radii.y) }
    }

    /// The nearest place in space that is `margin` clear of the closed ring.
    pub fn clear_of_ring(&self, place: Vec3, margin: f32) -> Vec3 {
        let (_, tube) = self.radii();
        let core = place.with_y(0.0).normalize_or(Vec3::X) * RING * tube;
        core + (place - core).normalize_or(Vec3::Y) * place.distance(core).max(tube + margin)
    }

    /// The surface under a place on the board.
    pub fn under(&self, board: Vec2) -> Frame {
        self.at(self.to_sheet(board))
    }

    /// The surface at a place on the sheet.
    pub fn at(&self, sheet: Vec2) -> Frame {
        self.sampler().at(sheet)
    }

    pub fn sampler(&self) -> SurfaceSampler {
        let ((curl, bend), (core, tube)) = (self.stages(), self.radii());
        let twist = if self.style.faces_fight { FIGHT_TWIST } else { TWIST };
        let twist = Vec2::from_angle(twist * curl.powi(3));
        let lengthening = 1.0 + (RING * tube / core - 1.0) * bend;
        SurfaceSampler {
            surface: *self,
            embedding: self.embedding(),
            curl,
            bend,
            core,
            tube,
            twist,
            lengthening,
        }
    }

    /// Samples the vertices of a grid of this size with `cells` per axis. It is much faster than
    /// [`Surface::at`] for each, since a row or a column shares its sines and cosines.
    pub fn grid(self, cells: u32, size: Vec2) -> impl Fn(u32, u32) -> Frame {
        let (sampler, cell) = (self.sampler(), size / cells as f32);
        let size = sampler.along_and_round(size);
        let shares = (0..=cells).map(|step| step as f32 / cells as f32 - 0.5);
        let parts: Vec<_> = shares
            .map(|share| (sampler.core(share * size.x), sampler.section(share * size.y)))
            .collect();
        move |i, j| {
            if sampler.embedding.is_some() {
                return sampler.at((vec2(i as f32, j as f32) - cells as f32 / 2.0) * cell);
            }
            let (along, round) = if self.files_first { (j, i) } else { (i, j) };
            sampler.frame(parts[along as usize].0, parts[round as usize].1)
        }
    }
}

impl SurfaceSampler {
    /// The surface at a place on the sheet.
    pub fn at(&self, sheet: Vec2) -> Frame {
        if let Some(embedding) = self.embedding {
            return embedding.frame(&self.surface, sheet);
        }
        let Vec2 { x: along, y: round } = self.along_and_round(sheet);
        self.frame(self.core(along), self.section(round))
    }

    /// [`Frame::stretch`] at an unwrapped sheet position, without computing the rest of the frame.
    pub fn stretch(&self, sheet: Vec2) -> Vec2 {
        match self.embedding {
            Some(_) => self.at(self.surface.wrap(sheet)).stretch,
            // A tube that has begun to bend is closed, and so repeats by itself.
            None => self.stretch_at(self.section(self.along_and_round(sheet).y).depth),
        }
    }

    /// From the sheet's axes to those along the tube and round it, or back.
    #[inline(always)]
    pub fn along_and_round(&self, sheet: Vec2) -> Vec2 {
        if self.surface.files_first { vec2(sheet.y, sheet.x) } else { sheet }
    }

    /// Mirrors a position or a direction to match the axis along which the sheet was rolled.
    #[inline(always)]
    pub fn turned(&self, v: Vec3) -> Vec3 {
        if self.surface.files_first { vec3(-v.z, v.y, -v.x) } else { v }
    }

    #[inline(always)]
    fn stretch_at(&self, depth: f32) -> Vec2 {
        self.along_and_round(vec2(self.lengthening - depth * self.bend / self.core, 1.0))
    }

    pub fn section(&self, round: f32) -> Section {
        let (depth, drop, heading) = arc(round, self.curl / self.tube);
        let Vec2 { x: height, y: depth } =
            self.twist.rotate(vec2(self.curl * self.tube - drop, depth));
        let Vec2 { x: rise, y: lean } = self.twist.rotate(heading);
        Section { height, depth, rise, lean }
    }

    pub fn core(&self, along: f32) -> Core {
        let (along, back, heading) =
            arc(along * self.lengthening, self.bend / (self.core * self.lengthening));
        Core { along, back: back - RING * self.tube * self.bend, heading }
    }

    #[inline(always)]
    fn frame(&self, core: Core, Section { height, depth, rise, lean }: Section) -> Frame {
        let Core { along, back, heading: Vec2 { x: cos, y: sin } } = core;
        let (&Self { curl, bend, core, tube, .. }, stretch) = (self, self.stretch_at(depth));
        Frame {
            position: self.turned(vec3(along - depth * sin, height, -depth * cos - back)),
            normal: self.turned(vec3(-lean * sin, rise, -lean * cos)),
            stretch,
            curvature: -curl * bend * lean / (tube * core * stretch.x * stretch.y),
            piece_scale: 1.0 + bend * (0.05 - 0.3 * lean),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const TUBE: f32 = 8.0 / (2.0 * PI);

    /// A chessboard, rolled up into a ring.
    pub fn ring() -> Surface {
        Surface {
            centre: Vec2::splat(3.5),
            topology: Topology::torus(Vec2::splat(8.0)),
            morph: 1.0,
            ..default()
        }
    }

    pub fn seeded(cases: u32) -> Config {
        Config {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        }
    }

    pub fn place() -> impl Strategy<Value = Vec2> {
        (-3.99_f32..3.99, -3.99_f32..3.99).prop_map(Vec2::from)
    }

    pub fn torus() -> impl Strategy<Value = Surface> {
        let morph = prop_oneof![4 => 0_f32..=1.0, 1 => prop::sample::select(&[0.0, 0.5, 1.0][..])];
        (morph, any::<[bool; 2]>(), place()).prop_map(|(morph, [flipped, files_first], slide)| {
            Surface { flipped, morph, files_first, slide, ..ring() }
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn seams_meet_once_they_are_glued(surface in torus(), along in -4_f32..4.0) {
            let gap = |surface: Surface, edge: Vec2| {
                let [one, other] = [edge, -edge].map(|edge| surface.at(edge + edge.yx() / 4.0 * along * edge.element_sum().signum()));
                one.position.distance(other.position) + one.normal.distance(other.normal)
            };
            let (first, second) = if surface.files_first { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
            let tube = Surface { morph: surface.morph.max(0.5), ..surface };
            let ring = Surface { morph: 1.0, ..surface };
            prop_assert!(gap(tube, 4.0 * first) < 1e-3 && gap(ring, 4.0 * second) < 1e-3);
        }

        #[test]
        fn normals_are_unit_and_outward_and_stretch_is_true(surface in torus(), sheet in place()) {
            let slope = |axis: Vec2| (surface.at(sheet + axis * 0.01).position - surface.at(sheet - axis * 0.01).position) / 0.02;
            let (frame, across, up) = (surface.at(sheet), slope(Vec2::X), slope(Vec2::Y));
            prop_assert!((frame.normal.length() - 1.0).abs() < 1e-4);
            prop_assert!(frame.normal.dot(across.cross(up).normalize()) > 0.9999);
            prop_assert!(frame.stretch.distance(vec2(across.length(), up.length())) < 0.01);
        }

        #[test]
        fn every_copy_of_a_place_has_its_stretch(surface in torus(), sheet in place(), copy in place()) {
            let stretch = surface.sampler().stretch(sheet + copy.round() * surface.topology.period);
            prop_assert!(stretch.distance(surface.at(sheet).stretch) < 1e-3);
        }

        #[test]
        fn the_morph_is_continuous(surface in torus(), sheet in place()) {
            let earlier = Surface { morph: surface.morph - 0.001, ..surface }.at(sheet);
            prop_assert!(earlier.position.distance(surface.at(sheet).position) < 0.06);
            prop_assert!(earlier.normal.distance(surface.at(sheet).normal) < 0.03);
        }

        #[test]
        fn the_sheet_and_the_board_are_inverses(surface in torus(), sheet in place()) {
            prop_assert!(surface.to_sheet(surface.to_board(sheet)).distance(sheet) < 1e-3);
        }
    }

    #[test]
    fn a_board_of_any_size_closes_into_a_ring() {
        for (period, files_first) in
            [(vec2(13.0, 13.0), false), (vec2(7.0, 5.0), false), (vec2(7.0, 5.0), true)]
        {
            let ring = Surface { topology: Topology::torus(period), files_first, ..ring() };
            for edge in [Vec2::X * period / 2.0, Vec2::Y * period / 2.0] {
                assert!(ring.at(edge).position.distance(ring.at(-edge).position) < 1e-3);
            }
        }
    }

    #[test]
    fn the_ends_are_a_plane_and_a_ring_whose_curvature_sums_to_nothing() {
        assert_eq!(Surface::default().at(vec2(2.0, 3.0)).position, vec3(2.0, 0.0, -3.0));
        let ring = ring();
        let frames = (0..64_u8).map(|step| ring.at(vec2(1.0, f32::from(step) / 8.0 - 4.0)));
        let mut total = 0.0;
        for Frame { position, normal, curvature, stretch, .. } in frames {
            let core = position - normal * TUBE;
            assert!((core.length() - RING * TUBE).abs() < 1e-4 && core.y.abs() < 1e-4);
            total += curvature * stretch.x;
        }
        assert!(total.abs() < 1e-3);
    }
}
