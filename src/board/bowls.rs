//! The bowls beside a board with lines, to which stones go back.

use std::f32::consts::TAU;

use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use fangyuan_rules::{Grid, Kind, Side};

use super::art::Art;
use super::art::material::BoardMaterial;
use super::art::mesh_builder::MeshBuilder;
use super::state::BoardState;

/// A bowl's place on the sheet, so that it stays put when the board is turned round.
#[derive(Clone, Copy)]
pub struct Bowl {
    pub centre: Vec2,
    pub radius: f32,
}

impl BoardState {
    pub fn bowl(&self, side: Side) -> Option<Bowl> {
        let half = self.bounds().half_size();
        let radius = 0.17 * half.max_element();
        let centre = vec2(
            (half.x + 1.25 * radius) * if side == Side::First { 1.0 } else { -1.0 },
            0.55 * half.y,
        );
        let has_table = !self.topology.wraps();
        (has_table && self.layout.grid != Grid::Squares).then_some(Bowl { centre, radius })
    }

    /// The size of the board with its bowls.
    pub fn extent(&self) -> Vec2 {
        let size = self.bounds().size();
        self.bowl(Side::First).map_or(size, |bowl| size.with_x(2.0 * (bowl.centre.x + bowl.radius)))
    }
}

impl Bowl {
    /// The stones that fill it, for a radius of 1: each one's place, with y up, and its size.
    pub fn heap() -> impl Iterator<Item = (Vec3, f32)> {
        let ring =
            (0..6_u8).map(|index| Vec2::from_angle(TAU * f32::from(index) / 6.0 + 0.3) * 0.5);
        ring.map(|at| vec3(at.x, 0.4, at.y))
            .chain([vec3(0.08, 0.55, 0.1), vec3(-0.22, 0.62, -0.16)])
            .map(|at| (at, 0.66))
    }

    pub fn spawn(
        self,
        view: &mut EntityCommands,
        meshes: &mut Assets<Mesh>,
        art: &Art,
        [wood, stones]: [Handle<BoardMaterial>; 2],
    ) {
        let profile = [
            (0.55, 0.0),
            (0.82, 0.12),
            (0.97, 0.34),
            (1.0, 0.55),
            (0.96, 0.74),
            (0.92, 0.77),
            (0.87, 0.74),
            (0.87, 0.5),
            (0.7, 0.38),
            (0.0, 0.36),
        ];
        let bowl = MeshBuilder::turned(&profile.map(Vec2::from), 36)
            .textured(|at| 0.5 + vec2(at.x + 0.3 * at.y, at.z) * 0.2);
        let on_table = Transform::from_xyz(self.centre.x, -0.6 * self.radius, -self.centre.y)
            .with_scale(Vec3::splat(self.radius));
        view.with_child((Mesh3d(meshes.add(bowl)), MeshMaterial3d(wood), on_table));
        for (at, size) in Self::heap() {
            let leaning =
                Quat::from_rotation_arc(Vec3::Y, vec3(-0.6 * at.x, 1.0, -0.6 * at.z).normalize());
            let stone = Transform { translation: at, rotation: leaning, scale: Vec3::splat(size) };
            view.with_child((
                Mesh3d(art.mesh(Kind::Stone)),
                MeshMaterial3d(stones.clone()),
                on_table * stone,
            ));
        }
    }
}
