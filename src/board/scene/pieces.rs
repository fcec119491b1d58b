//! Pieces as entities: what they look like, and how they stand on the surface.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use fangyuan_rules::{Piece, PieceKind, Point};

use super::draft::FineMesh;
use crate::base::Settings;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::{Mark, Marks};
use crate::board::model::pieces::{BoardPiece, OnPoint, Pose};
use crate::board::model::state::{BoardState, spot};
use crate::board::overlay::mesh;
use crate::board::overlay::pen::Pen;
use crate::board::render::glyphs::Glyphs;
use crate::board::render::material::{BoardMaterial, Lighting};
use crate::board::render::{BoardAssets, DISC_HEIGHT};
use crate::ui::UiTheme;

/// Gives new pieces their meshes, and numbered ones the face that the player prefers.
pub fn attach_meshes(
    mut commands: Commands,
    pieces: Query<(Entity, Ref<BoardPiece>, &ChildOf)>,
    states: Query<&BoardState>,
    mut meshes: ResMut<Assets<Mesh>>,
    (art, glyphs, theme, settings): (Res<BoardAssets>, Res<Glyphs>, Res<UiTheme>, Res<Settings>),
) {
    for (entity, piece, view) in
        pieces.iter().filter(|(_, piece, _)| piece.is_added() || settings.is_changed())
    {
        let Ok(state) = states.get(view.parent()) else { continue };
        let Piece { side, kind } = piece.0;
        let set = theme.set_for(state.set);
        let mesh = art.mesh(kind, set, entity.index_u32() as usize);
        let material = art.material((set, state.colours[side], Lighting::Usual)).clone();
        let mut entity = commands.entity(entity);
        entity.insert((FineMesh(mesh.clone()), Mesh3d(mesh), MeshMaterial3d(material)));
        if let PieceKind::Number(number) = kind {
            let mut pen = Pen::new(&theme.board_colours, 1.0, 1.0);
            pen.rim(Vec2::ZERO, state.colours[side]);
            pen.face(Vec2::ZERO, number, settings.dots);
            let face =
                meshes.add(mesh::mesh(&pen.finish(), &Surface::default(), Quat::IDENTITY, &glyphs));
            let on_top = Transform::from_xyz(0.0, DISC_HEIGHT, 0.0);
            entity.despawn_children();
            entity.with_child((
                Mesh3d(face),
                MeshMaterial3d(glyphs.material.clone()),
                on_top,
                NotShadowCaster,
            ));
        }
    }
}

/// Makes scoring pieces glow and dims the rest. In the first-person view the selected piece is
/// tinted, so that its copies stand out.
pub fn update_materials(
    views: Query<(&BoardState, &Surface, &Marks, &Children)>,
    mut pieces: Query<(&BoardPiece, &Pose, Option<&OnPoint>, &mut MeshMaterial3d<BoardMaterial>)>,
    (art, theme): (Res<BoardAssets>, Res<UiTheme>),
) {
    for (state, surface, marks, children) in &views {
        let places = |pick: fn(&Mark) -> Option<Point>| -> Vec<_> {
            marks.iter().filter_map(pick).map(spot).collect()
        };
        // Scoring stones have already left the board state, so they are matched by position.
        let glowing = places(|mark| if let Mark::Glow(at) = *mark { Some(at) } else { None });
        let dim = places(|mark| if let Mark::Dim(at) = *mark { Some(at) } else { None });
        let mut pieces = pieces.iter_many_mut(children);
        while let Some((piece, pose, on_point, mut material)) = pieces.fetch_next() {
            let lighting = match pose.at {
                at if glowing.contains(&at) => Lighting::Glowing,
                at if dim.contains(&at) || !glowing.is_empty() => Lighting::Dim,
                _ => Lighting::Usual,
            };
            let is_selected = surface.spread > 0.0
                && on_point.is_some_and(|at| marks.contains(&Mark::Selected(at.0)));
            let look = (theme.set_for(state.set), state.colours[piece.0.side], lighting);
            let wanted = if is_selected { &art.selected } else { art.material(look) };
            if material.0 != *wanted {
                material.0 = wanted.clone();
            }
        }
    }
}

/// Stands each piece on the surface, turned to show the camera its profile.
pub fn update_transforms(
    views: Query<(&BoardState, &Surface, &CameraView, &Children)>,
    mut pieces: Query<(&BoardPiece, &Pose, &mut Transform)>,
) {
    for (state, surface, camera, children) in &views {
        let (unit, eye, sampler) = (state.unit(), camera.eye(), surface.sampler());
        let backwards = (camera.transform.rotation.inverse() * Vec3::X).cross(Vec3::Y);
        // Pieces all face one way on an unglued board and in the first-person view. Elsewhere each
        // faces the camera.
        let alike = if surface.topology.wraps() { surface.spread } else { 1.0 };
        let mut pieces = pieces.iter_many_mut(children);
        while let Some((piece, pose, mut transform)) = pieces.fetch_next() {
            let mut frame = sampler.at(surface.to_sheet(pose.at));
            // On a one-sided surface a piece stands on whichever face is in view, and is mirrored
            // when that is the back.
            let is_behind =
                surface.topology.is_twisted() && frame.normal.dot(eye - frame.position) < 0.0;
            let is_mirrored = surface.topology.is_mirrored(pose.at) != is_behind;
            frame.normal *= if is_behind { -1.0 } else { 1.0 };
            let towards = (eye - frame.position).normalize_or_zero().lerp(backwards, alike);
            let towards = if (state.across == Some(piece.0.side)) != is_mirrored {
                -towards
            } else {
                towards
            };
            let scale = unit * state.piece_scale(&frame);
            let standing = Transform {
                translation: frame.position + frame.normal * pose.lift * scale,
                scale: Vec3::splat(scale * pose.scale.max(0.001)),
                ..Transform::IDENTITY.aligned_by(Dir3::Y, frame.normal, Dir3::Z, towards)
            };
            transform.set_if_neq(standing);
        }
    }
}
