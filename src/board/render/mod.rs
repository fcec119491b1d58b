//! Meshes, textures and materials, all made by code when the game starts.

pub mod glyphs;
pub mod material;
pub mod mesh_builder;
pub mod piece_meshes;
pub mod quality;
pub mod wood;

mod texture;

use std::collections::HashMap;

use bevy::prelude::*;
use fangyuan_rules::{ChessPiece, Colour, PieceKind};

use crate::base::Phase;
use crate::ui::{UiTheme, theme};
use glyphs::Glyphs;
use material::{BoardMaterial, Lighting};
use wood::WoodCache;

pub fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, quality::plugin))
        .init_resource::<Art>()
        .init_resource::<Glyphs>()
        .init_resource::<WoodCache>()
        .add_systems(Update, (repaint, wood::discard).in_set(Phase::Input).run_if(theme::is_new));
}

/// The height of a numbered piece's face above the board.
pub const DISC_HEIGHT: f32 = 0.22;

/// What every board shares.
#[derive(Resource)]
pub struct Art {
    men: [Handle<Mesh>; 6],
    stone: Handle<Mesh>,
    disc: Handle<Mesh>,
    /// For a mesh, one with far fewer triangles.
    coarse: HashMap<AssetId<Mesh>, Handle<Mesh>>,
    /// The coat of the piece in hand, on the board.
    pub chosen: Handle<BoardMaterial>,
    bodies: HashMap<(Colour, Lighting), Handle<BoardMaterial>>,
    /// Unlit, in the colours of its vertices.
    pub plain: Handle<BoardMaterial>,
}

impl Art {
    pub fn mesh(&self, kind: PieceKind) -> Handle<Mesh> {
        match kind {
            PieceKind::Chess(man) => self.men[man as usize].clone(),
            PieceKind::Number(_) => self.disc.clone(),
            _ => self.stone.clone(),
        }
    }

    /// What stands in for a piece's mesh in the distance.
    pub fn coarse<'a>(&'a self, mesh: &'a Handle<Mesh>) -> &'a Handle<Mesh> {
        self.coarse.get(&mesh.id()).unwrap_or(mesh)
    }

    pub fn body(&self, colour: Colour) -> Handle<BoardMaterial> {
        self.coat(colour, Lighting::Usual)
    }

    pub fn coat(&self, colour: Colour, lighting: Lighting) -> Handle<BoardMaterial> {
        self.bodies[&(colour, lighting)].clone()
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        world.resource_scope(|world, theme: Mut<UiTheme>| {
            let colours = [Colour::White, Colour::Black, Colour::Red];
            let profiles = piece_meshes::Profiles::load();
            let men = ChessPiece::ALL.map(|man| world.add_asset(profiles.carve(man)));
            let stone = world.add_asset(piece_meshes::stone(28).mesh());
            let sketches = men
                .iter()
                .zip(ChessPiece::ALL.map(|man| profiles.sketch(man)))
                .chain([(&stone, piece_meshes::stone(12))]);
            Self {
                coarse: sketches
                    .map(|(fine, sketch)| (fine.id(), world.add_asset(sketch.mesh())))
                    .collect(),
                chosen: world.add_asset(BoardMaterial::chosen(&theme)),
                men,
                stone,
                disc: world.add_asset(piece_meshes::disc().mesh()),
                bodies: (colours
                    .into_iter()
                    .flat_map(|colour| Lighting::ALL.map(|lighting| (colour, lighting))))
                .map(|coat| (coat, world.add_asset(BoardMaterial::coat(&theme, coat))))
                .collect(),
                plain: world.add_asset(BoardMaterial::plain(&theme.pigments)),
            }
        })
    }
}

fn repaint(art: Res<Art>, theme: Res<UiTheme>, mut materials: ResMut<Assets<BoardMaterial>>) {
    if let Some(mut finish) = materials.get_mut(&art.chosen) {
        *finish = BoardMaterial::chosen(&theme);
    }
    for (&coat, body) in &art.bodies {
        if let Some(mut finish) = materials.get_mut(body) {
            *finish = BoardMaterial::coat(&theme, coat);
        }
    }
}
