//! Meshes, textures and materials, all made by code when the game starts.

mod carving;
mod glyphs;
mod men;
mod softbox;
mod texture;
mod wood;

pub use carving::Carving;
pub use glyphs::Glyphs;
pub use wood::{Sawmill, Timber, Wood};

use std::collections::HashMap;

use bevy::prelude::*;
use fangyuan_rules::{Colour, Kind, Man};

use crate::look::{Look, Paint};

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>().init_resource::<Glyphs>().init_resource::<Timber>();
}

/// The height of a numbered piece's face above the board.
pub const DISC_HEIGHT: f32 = 0.22;

/// What every board shares.
#[derive(Resource)]
pub struct Art {
    men: [Handle<Mesh>; 6],
    stone: Handle<Mesh>,
    disc: Handle<Mesh>,
    bodies: HashMap<Colour, Handle<StandardMaterial>>,
    /// The back of a sheet.
    pub lining: Handle<StandardMaterial>,
    /// Unlit, in the colours of its vertices.
    pub flat: Handle<StandardMaterial>,
    pub softbox: EnvironmentMapLight,
}

impl Art {
    pub fn mesh(&self, kind: Kind) -> Handle<Mesh> {
        match kind {
            Kind::Man(man) => self.men[man as usize].clone(),
            Kind::Number(_) => self.disc.clone(),
            _ => self.stone.clone(),
        }
    }

    pub fn body(&self, colour: Colour) -> Handle<StandardMaterial> {
        self.bodies[&colour].clone()
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        world.resource_scope(|world, look: Mut<Look>| {
            let bodies = [(Colour::White, 0.33), (Colour::Black, 0.26), (Colour::Red, 0.3)];
            let bodies = bodies.map(|(colour, perceptual_roughness)| {
                let base_color = look.body(colour).srgba().into();
                (
                    colour,
                    world.add_asset(StandardMaterial {
                        base_color,
                        perceptual_roughness,
                        ..default()
                    }),
                )
            });
            let profiles = men::Profiles::load();
            Self {
                men: Man::ALL.map(|man| world.add_asset(profiles.carve(man).mesh())),
                stone: world.add_asset(men::stone().mesh()),
                disc: world.add_asset(men::disc().mesh()),
                bodies: bodies.into(),
                lining: world.add_asset(StandardMaterial {
                    base_color: look.palette.lining.srgba().into(),
                    perceptual_roughness: 0.9,
                    double_sided: true,
                    cull_mode: Some(bevy::render::render_resource::Face::Front),
                    ..default()
                }),
                flat: world.add_asset(StandardMaterial { unlit: true, ..default() }),
                softbox: softbox::light(&mut world.resource_mut(), &look.palette),
            }
        })
    }
}
