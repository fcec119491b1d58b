//! The 3D shapes other than the ring and the tube. Each maps a sheet position and a morph to a
//! position in space. Normals and stretch come from finite differences.

mod clifford;
mod one_sided;

pub use clifford::is_within_bounds;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;

use super::surface::{BoardStyle, Frame, Surface};
use super::topology::Gluing::{Straight, Twisted};

/// The finite-difference step, in sheet units.
const DIFFERENCE: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Embedding {
    /// The conformal torus, turned this far inside out, from 0 to 1.
    Clifford(f32),
    Mobius,
    Klein,
}

impl Surface {
    /// The shape that the board rolls up into, unless it is a ring or a tube. Both faces of any
    /// such shape can be seen.
    pub fn embedding(&self) -> Option<Embedding> {
        match self.topology.gluing {
            [Straight, Straight] => self.style.eversion.map(Embedding::Clifford),
            [Twisted, Straight] | [Straight, Twisted] => Some(Embedding::Klein),
            [Twisted, _] | [_, Twisted] => Some(Embedding::Mobius),
            _ => None,
        }
    }

    /// Whether the Clifford torus is part of the way through turning inside out.
    pub fn is_everting(&self) -> bool {
        matches!(self.embedding(), Some(Embedding::Clifford(turned)) if turned > 0.0 && turned < 1.0)
    }
}

impl Embedding {
    pub(super) fn frame(self, surface: &Surface, sheet: Vec2) -> Frame {
        let position = self.position(surface, sheet);
        let [across, up] = [Vec2::X, Vec2::Y].map(|axis| {
            (self.position(surface, sheet + axis * DIFFERENCE) - position) / DIFFERENCE
        });
        let (normal, stretch) =
            (across.cross(up).normalize_or(Vec3::Y), vec2(across.length(), up.length()));
        let (position, piece_scale) = match self {
            Self::Clifford(turned) => {
                (clifford::bounded(position), clifford::piece_scale(stretch.x, turned))
            }
            Self::Mobius | Self::Klein => (position, 1.15),
        };
        Frame {
            position,
            normal: if surface.is_reversed { -normal } else { normal },
            stretch: stretch.max(Vec2::splat(0.05)),
            // Only the ring's curvature is ever shown.
            curvature: 0.0,
            piece_scale: 1_f32.lerp(piece_scale, surface.stages().1),
        }
    }

    fn position(self, surface: &Surface, sheet: Vec2) -> Vec3 {
        let (period, (curl, bend)) = (surface.topology.period, surface.stages());
        // The shapes are given with the tube along x. The other way is their mirror image.
        let orient = |place: Vec2| if surface.files_first { place.yx() } else { place };
        let turn = |v: Vec3| if surface.files_first { vec3(-v.z, v.y, -v.x) } else { v };
        let (place, size) = (orient(sheet), orient(period));
        match self {
            Self::Mobius => turn(one_sided::mobius(place, size, curl, bend)),
            Self::Klein => turn(one_sided::klein(place, size, curl, bend)),
            Self::Clifford(turned) if bend == 1.0 => turn(clifford::place(place / size, turned)),
            Self::Clifford(turned) => {
                let ring = Surface { style: BoardStyle::default(), ..*surface }.at(sheet).position;
                ring.lerp(clifford::bounded(turn(clifford::place(place / size, turned))), bend)
            }
        }
    }

    /// The shape's half extent on screen, in squares.
    pub fn half_extent(self) -> Vec2 {
        match self {
            Self::Clifford(turned) => clifford::half_extent(turned),
            Self::Mobius => vec2(5.8, 4.8),
            Self::Klein => vec2(6.6, 4.2),
        }
    }

    /// The yaw and the pitch from which it is first seen, if they are not the ring's.
    pub fn default_angles(self) -> Option<Vec2> {
        match self {
            Self::Clifford(_) => None,
            Self::Mobius => Some(vec2(3.5, 0.7)),
            Self::Klein => Some(vec2(0.0, 1.15)),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::surface::tests::{place, ring, seeded};
    use crate::board::geometry::topology::Gluing::{self, Open};
    use crate::board::geometry::topology::Topology;

    pub fn glued(gluing: [Gluing; 2]) -> Surface {
        let topology = Topology { gluing, ..ring().topology };
        Surface { topology, files_first: topology.rolls_files_first(), ..ring() }
    }

    pub fn clifford(turned: f32) -> Surface {
        Surface { style: BoardStyle { eversion: Some(turned), ..default() }, ..ring() }
    }

    /// Every way of gluing that has a shape.
    pub fn any_gluing() -> impl Strategy<Value = Surface> {
        let one_way =
            [[Straight, Open], [Twisted, Open], [Straight, Straight], [Twisted, Straight]];
        (prop::sample::select(one_way.to_vec()), any::<bool>())
            .prop_map(|([one, other], swap)| glued(if swap { [other, one] } else { [one, other] }))
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn seams_meet_with_the_right_twist(surface in any_gluing(), along in -3.9_f32..3.9) {
            for (axis, outward) in [Vec2::X, Vec2::Y].into_iter().enumerate() {
                let gluing = surface.topology.gluing[axis];
                let twist = if gluing == Twisted { -1.0 } else { 1.0 };
                let leaving = surface.at(4.0 * outward + along * outward.yx());
                let arriving = surface.at(-4.0 * outward + twist * along * outward.yx());
                let gap = leaving.position.distance(arriving.position);
                if gluing == Open {
                    prop_assert!(gap > 1.0);
                } else {
                    prop_assert!(gap < 1e-3, "{gap}");
                    // Through a twisted seam, one face runs on into the other.
                    prop_assert!(twist * leaving.normal.dot(arriving.normal) > 0.99);
                }
            }
        }

        #[test]
        fn a_walk_through_any_seam_makes_no_jump(surface in any_gluing(), from in place(), copy in place()) {
            let period = surface.topology.period;
            let start = surface.centre + from + surface.topology.along_glued(copy.round() * period);
            let way = surface.topology.along_glued(vec2(0.05, 0.03));
            let walk: Vec<_> = (0..280_u16).map(|step| surface.under(start + way * f32::from(step))).collect();
            prop_assert!(walk.windows(2).all(|pair| pair[0].position.distance(pair[1].position) < 0.5));
        }

        #[test]
        fn every_shape_rolls_up_smoothly_from_the_flat_board(surface in any_gluing(), sheet in place(), morph in 0_f32..1.0) {
            let at = |morph| Surface { morph, ..surface }.at(sheet).position;
            prop_assert!(at(0.0).distance(vec3(sheet.x, 0.0, -sheet.y)) < 1e-3);
            prop_assert!(at(morph).distance(at(morph + 0.001)) < 0.15);
        }
    }
}
