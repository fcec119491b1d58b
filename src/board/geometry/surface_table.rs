//! Lookup tables of positions just above a surface. The overlay has thousands of vertices that move
//! in every frame of a morph, and the tables save the sines and cosines for each.

use bevy::math::{vec3, vec4};
use bevy::prelude::*;

use super::surface::{Core, Section, Surface, SurfaceSampler};

/// Table entries per circle. Interpolating between them errs by a thousandth of a square.
const STEPS: usize = 128;

pub struct SurfaceTable {
    sampler: SurfaceSampler,
    lift: f32,
    /// `None` for a flat board, and for an embedding, which does not separate into two tables.
    tables: Option<Tables>,
}

struct Tables {
    /// The steps in a unit of the sheet, along the tube and round it.
    density: Vec2,
    /// Each [`Core`] as `along`, `back` and `heading`.
    cores: Vec<Vec4>,
    /// Each [`Section`]'s height and depth, raised by `lift`.
    sections: Vec<Vec4>,
}

impl SurfaceTable {
    pub fn new(surface: &Surface, lift: f32) -> Self {
        let sampler = surface.sampler();
        let tables = (surface.morph > 0.0 && surface.embedding().is_none()).then(|| {
            let size = sampler.along_and_round(surface.topology.period);
            let shares = (0..=STEPS).map(|step| step as f32 / STEPS as f32 - 0.5);
            let core = |share| {
                let Core { along, back, heading } = sampler.core(share * size.x);
                vec4(along, back, heading.x, heading.y)
            };
            let section = |share| {
                let Section { height, depth, rise, lean } = sampler.section(share * size.y);
                vec4(height + rise * lift, depth + lean * lift, 0.0, 0.0)
            };
            Tables {
                density: STEPS as f32 / size,
                cores: shares.clone().map(core).collect(),
                sections: shares.map(section).collect(),
            }
        });
        Self { sampler, lift, tables }
    }

    /// The place in space that is lifted above a place on the sheet.
    #[inline(always)]
    pub fn above(&self, sheet: Vec2) -> Vec3 {
        let Some(Tables { density, cores, sections }) = &self.tables else {
            let frame = self.sampler.at(sheet);
            return frame.position + frame.normal * self.lift;
        };
        let steps = self.sampler.along_and_round(sheet) * *density + STEPS as f32 / 2.0;
        let (core, section) = (interpolate(cores, steps.x), interpolate(sections, steps.y));
        let (height, depth) = (section.x, section.y);
        self.sampler.turned(vec3(core.x - depth * core.w, height, -depth * core.z - core.y))
    }
}

/// Interpolates linearly, and extrapolates beyond the table's ends for boards with open edges.
#[inline(always)]
fn interpolate(table: &[Vec4], steps: f32) -> Vec4 {
    let step = (steps as usize).min(STEPS - 1);
    table[step] + (table[step + 1] - table[step]) * (steps - step as f32)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::geometry::embedding::tests::any_gluing;
    use crate::board::geometry::surface::tests::{place, seeded, torus};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn the_tables_agree_with_the_surface(
            surface in prop_oneof![torus(), any_gluing()],
            morph in 0_f32..=1.0,
            sheet in place(),
        ) {
            let surface = Surface { morph, ..surface };
            let (frame, found) = (surface.at(sheet), SurfaceTable::new(&surface, 0.1).above(sheet));
            prop_assert!(found.distance(frame.position + 0.1 * frame.normal) < 0.003);
        }
    }
}
