//! Previews of boards, rendered to textures by views and cameras that exist for a few frames.

use std::collections::HashMap;

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use super::orbit::{Aspect, Orbit};
use super::rig;
use crate::base::{Phase, Redraw};
use crate::board::model::state::BoardState;
use crate::board::render::BoardAssets;
use crate::ui::{Paint, UiTheme};

/// A picture's least size in pixels.
pub const SIZE: UVec2 = UVec2::new(420, 290);
/// Views stand this far apart, out of each other's sight.
const SPACING: f32 = 100.0;
/// The number of positions that views cycle through, which limits how many can exist at once.
const PLACES: u16 = 500;

/// The columns in which so many pictures are laid out.
pub fn columns(count: usize) -> usize {
    match count {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_systems(Update, advance_captures.in_set(Phase::Input));
}

/// The image behind each picture that egui has been given.
#[derive(Resource, Default)]
pub struct Pictures(HashMap<egui::TextureId, AssetId<Image>>);

/// A camera that is taking a picture of a view.
#[derive(Component)]
struct Capture {
    view: Entity,
    frames: u8,
}

#[derive(SystemParam)]
pub struct BoardPreviews<'w, 's> {
    commands: Commands<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    egui: ResMut<'w, EguiUserTextures>,
    pictures: ResMut<'w, Pictures>,
    art: Res<'w, BoardAssets>,
    theme: Res<'w, UiTheme>,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
    taken: Local<'s, u16>,
}

impl BoardPreviews<'_, '_> {
    /// The multiple of [`SIZE`] at which `count` pictures that share half the window are sharp.
    pub fn sharpness(&self, count: usize) -> u32 {
        let width = self.window.single().map_or(0, Window::physical_width);
        (width / 2 / columns(count) as u32).div_ceil(SIZE.x).clamp(1, 4)
    }

    pub fn discard(&mut self, picture: egui::TextureId) {
        if let Some(image) = self.pictures.0.remove(&picture) {
            self.egui.remove_image(image);
        }
    }

    /// A texture that will hold a picture of `state` within a few frames.
    pub fn render_preview(&mut self, state: BoardState, sharpness: u32) -> egui::TextureId {
        // Positions are reused, since floats lose precision far from the origin.
        *self.taken = *self.taken % PLACES + 1;
        let place = Vec3::X * SPACING * f32::from(*self.taken);
        let aspect = Aspect(SIZE.x as f32 / SIZE.y as f32);
        let view = self
            .commands
            .spawn((state, aspect, Orbit::DISTANT, Transform::from_translation(place)))
            .id();

        let image = self.images.add(rig::render_target(SIZE * sharpness));
        let ground = self.theme.palette.panel.srgba();
        let glow = self.meshes.add(rig::glow(&self.theme, ground, 1.0));
        self.commands.spawn((
            rig::camera(place, &self.art, glow),
            Camera {
                is_active: false,
                clear_color: Color::from(ground).into(),
                order: -1,
                ..default()
            },
            RenderTarget::from(image.clone()),
            Capture { view, frames: 0 },
        ));
        let id = image.id();
        let picture = self.egui.add_image(EguiTextureHandle::Strong(image));
        self.pictures.0.insert(picture, id);
        picture
    }
}

/// A view takes a frame to be built. Its camera then draws, and both are removed.
fn advance_captures(
    mut commands: Commands,
    mut cameras: Query<(Entity, &mut Capture, &mut Camera)>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, mut capture, mut camera) in &mut cameras {
        capture.frames += 1;
        camera.is_active = capture.frames > 2;
        if capture.frames > 4 {
            commands.entity(capture.view).despawn();
            commands.entity(entity).despawn();
        }
        redraw.request();
    }
}
