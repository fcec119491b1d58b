//! Meshes, textures and materials, all made by code when the game starts.

pub mod finish;
pub mod glyphs;
pub mod material;
pub mod mesh_builder;
pub mod piece_meshes;
pub mod quality;
pub mod texture;

use std::collections::HashMap;

use bevy::prelude::*;
use fangyuan_content::BoardSet;
use fangyuan_rules::{ChessPiece, Colour, PieceKind};

use crate::base::Phase;
use crate::ui::{UiTheme, theme};
use finish::FinishCache;
use glyphs::Glyphs;
use material::{BoardMaterial, Lighting, PieceLook};

pub fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, quality::plugin))
        .init_resource::<BoardAssets>()
        .init_resource::<Glyphs>()
        .init_resource::<FinishCache>()
        .add_systems(Update, (repaint, finish::discard).in_set(Phase::Input).run_if(theme::is_new));
}

/// The height of a numbered piece's face above the board.
pub const DISC_HEIGHT: f32 = 0.22;

/// The meshes and materials that all boards share.
#[derive(Resource)]
pub struct BoardAssets {
    chess_pieces: [Handle<Mesh>; 6],
    stone: Handle<Mesh>,
    pebbles: [Handle<Mesh>; 7],
    disc: Handle<Mesh>,
    /// The low-poly version of each piece mesh.
    coarse: HashMap<AssetId<Mesh>, Handle<Mesh>>,
    /// The material of the selected piece in the first-person view.
    pub selected: Handle<BoardMaterial>,
    materials: HashMap<PieceLook, Handle<BoardMaterial>>,
    /// Unlit, in the colours of its vertices.
    pub unlit: Handle<BoardMaterial>,
}

impl BoardAssets {
    /// No two pebbles are alike, so `serial` picks one of several.
    pub fn mesh(&self, kind: PieceKind, set: BoardSet, serial: usize) -> Handle<Mesh> {
        match kind {
            PieceKind::Chess(piece) => self.chess_pieces[piece as usize].clone(),
            PieceKind::Number(_) => self.disc.clone(),
            _ if set == BoardSet::Village => self.pebbles[serial % self.pebbles.len()].clone(),
            _ => self.stone.clone(),
        }
    }

    /// The low-poly version of a mesh, or the mesh itself if it has none.
    pub fn coarse<'a>(&'a self, mesh: &'a Handle<Mesh>) -> &'a Handle<Mesh> {
        self.coarse.get(&mesh.id()).unwrap_or(mesh)
    }

    pub fn material(&self, look: PieceLook) -> &Handle<BoardMaterial> {
        &self.materials[&look]
    }
}

impl FromWorld for BoardAssets {
    fn from_world(world: &mut World) -> Self {
        world.resource_scope(|world, theme: Mut<UiTheme>| {
            let colours = [Colour::White, Colour::Black, Colour::Red];
            let looks = BoardSet::ALL.into_iter().flat_map(|set| {
                colours
                    .into_iter()
                    .flat_map(move |colour| Lighting::ALL.map(|lit| (set, colour, lit)))
            });
            let profiles = piece_meshes::Profiles::load();
            let chess_pieces = ChessPiece::ALL.map(|piece| world.add_asset(profiles.mesh(piece)));
            let stone = world.add_asset(piece_meshes::stone(28).mesh());
            let low_polys = chess_pieces
                .iter()
                .zip(ChessPiece::ALL.map(|piece| profiles.low_poly(piece)))
                .chain([(&stone, piece_meshes::stone(12))]);
            Self {
                coarse: low_polys
                    .map(|(fine, low_poly)| (fine.id(), world.add_asset(low_poly.mesh())))
                    .collect(),
                selected: world.add_asset(BoardMaterial::selected(&theme)),
                chess_pieces,
                stone,
                disc: world.add_asset(piece_meshes::disc().mesh()),
                pebbles: std::array::from_fn(|serial| {
                    world.add_asset(piece_meshes::pebble(serial, 20).mesh())
                }),
                materials: looks
                    .map(|key| (key, world.add_asset(BoardMaterial::lit_piece(&theme, key))))
                    .collect(),
                unlit: world.add_asset(BoardMaterial::unlit(&theme.board_colours)),
            }
        })
    }
}

fn repaint(
    art: Res<BoardAssets>,
    theme: Res<UiTheme>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    if let Some(mut material) = materials.get_mut(&art.selected) {
        *material = BoardMaterial::selected(&theme);
    }
    for (&key, handle) in &art.materials {
        if let Some(mut material) = materials.get_mut(handle) {
            *material = BoardMaterial::lit_piece(&theme, key);
        }
    }
}
