//! Places just above a surface, read from two tables. Ink has thousands of corners, which move in
//! every frame of a morph, and this spares each its sines and cosines.

use bevy::math::{vec3, vec4};
use bevy::prelude::*;

use super::surface::{Bent, Core, Section, Surface};

/// With so many steps round a circle, a chord strays by a thousandth of a square.
const STEPS: usize = 128;

pub struct Lookup {
    bent: Bent,
    lift: f32,
    /// A flat board needs none, and a shape that is no tube cannot be taken apart like this.
    tables: Option<Tables>,
}

struct Tables {
    /// The steps in a unit of the sheet, along the tube and round it.
    density: Vec2,
    /// The way along, the way back, and the heading.
    cores: Vec<Vec4>,
    /// The lifted height and depth.
    sections: Vec<Vec4>,
}

impl Lookup {
    pub fn new(surface: &Surface, lift: f32) -> Self {
        let bent = surface.bent();
        let tables = (surface.morph > 0.0 && surface.embedding().is_none()).then(|| {
            let size = bent.along_and_round(surface.topology.period);
            let shares = (0..=STEPS).map(|step| step as f32 / STEPS as f32 - 0.5);
            let core = |share| {
                let Core { along, back, heading } = bent.core(share * size.x);
                vec4(along, back, heading.x, heading.y)
            };
            let section = |share| {
                let Section { height, depth, rise, lean } = bent.section(share * size.y);
                vec4(height + rise * lift, depth + lean * lift, 0.0, 0.0)
            };
            Tables {
                density: STEPS as f32 / size,
                cores: shares.clone().map(core).collect(),
                sections: shares.map(section).collect(),
            }
        });
        Self { bent, lift, tables }
    }

    /// The place in space that is lifted above a place on the sheet.
    #[inline(always)]
    pub fn above(&self, sheet: Vec2) -> Vec3 {
        let Some(Tables { density, cores, sections }) = &self.tables else {
            let frame = self.bent.at(sheet);
            return frame.position + frame.normal * self.lift;
        };
        let steps = self.bent.along_and_round(sheet) * *density + STEPS as f32 / 2.0;
        let (core, section) = (interpolate(cores, steps.x), interpolate(sections, steps.y));
        let (height, depth) = (section.x, section.y);
        self.bent.turned(vec3(core.x - depth * core.w, height, -depth * core.z - core.y))
    }
}

/// Beyond its ends a table runs straight on, as an open edge does.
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
            let (frame, found) = (surface.at(sheet), Lookup::new(&surface, 0.1).above(sheet));
            prop_assert!(found.distance(frame.position + 0.1 * frame.normal) < 0.003);
        }
    }
}
