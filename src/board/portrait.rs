//! Pictures of boards, taken by views that exist for a few frames.

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use super::art::Art;
use super::camera;
use super::orbit::{Aspect, Orbit};
use super::state::BoardState;
use crate::base::{Phase, Redraw};
use crate::ui::{Paint, UiTheme};

/// A picture's size in pixels.
pub const SIZE: UVec2 = UVec2::new(420, 290);
/// Views stand this far apart, out of each other's sight.
const SPACING: f32 = 100.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expose.in_set(Phase::Input));
}

/// A camera that is taking a picture of a view.
#[derive(Component)]
struct Exposure {
    view: Entity,
    frames: u8,
}

#[derive(SystemParam)]
pub struct Portraits<'w, 's> {
    commands: Commands<'w, 's>,
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    egui: ResMut<'w, EguiUserTextures>,
    art: Res<'w, Art>,
    theme: Res<'w, UiTheme>,
    taken: Local<'s, u16>,
}

impl Portraits<'_, '_> {
    /// A texture that will hold a picture of `state` within a few frames.
    pub fn portray(&mut self, state: BoardState) -> egui::TextureId {
        *self.taken += 1;
        let place = Vec3::X * SPACING * f32::from(*self.taken);
        let aspect = Aspect(SIZE.x as f32 / SIZE.y as f32);
        let view = self
            .commands
            .spawn((state, aspect, Orbit::DISTANT, Transform::from_translation(place)))
            .id();

        let image = self.images.add(Image::new_target_texture(
            SIZE.x,
            SIZE.y,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let ground = self.theme.palette.panel.srgba();
        let glow = self.meshes.add(camera::glow(&self.theme, ground, 1.0));
        self.commands.spawn((
            camera::camera(place, &self.art, glow),
            Camera {
                is_active: false,
                clear_color: Color::from(ground).into(),
                order: -1,
                ..default()
            },
            RenderTarget::from(image.clone()),
            Exposure { view, frames: 0 },
        ));
        self.egui.add_image(EguiTextureHandle::Strong(image))
    }
}

/// A view takes a frame to be built. Its camera then draws, and both are removed.
fn expose(
    mut commands: Commands,
    mut cameras: Query<(Entity, &mut Exposure, &mut Camera)>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, mut exposure, mut camera) in &mut cameras {
        exposure.frames += 1;
        camera.is_active = exposure.frames > 2;
        if exposure.frames > 4 {
            commands.entity(exposure.view).despawn();
            commands.entity(entity).despawn();
        }
        redraw.request();
    }
}
