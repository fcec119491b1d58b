//! The view of the ring's far side. A copy of the stage is turned over in front of its own camera,
//! so that it is lit like the stage, and is rendered to a texture for egui.

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::light::ShadowFilteringMethod;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use fangyuan_rules::Grid;

use super::orbit::Orbit;
use super::rig;
use crate::base::Redraw;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::Surface;
use crate::board::model::stage::Stage;
use crate::board::model::state::BoardState;
use crate::board::model::view::Panes;
use crate::board::render::BoardAssets;
use crate::board::scene::instance::{Instance, Instances, Original};
use crate::ui::{Paint, UiTheme, UiZoom};

/// The copy's position, outside every other camera's frustum.
pub const PLACE: Vec3 = Vec3::new(0.0, 200.0, 0.0);
/// The picture is small, so a narrow field of view crops the tallest pieces. Moving the camera
/// closer instead would hide some squares.
const NARROW_FOV: f32 = 24_f32.to_radians();

/// The parent of the copy and of its camera. It exists only while the screens show it.
#[derive(Component)]
#[require(CameraView, Visibility)]
pub struct FarSide {
    pub texture: egui::TextureId,
    image: Handle<Image>,
    pixels: UVec2,
}

#[derive(Component)]
pub struct FarCamera;

#[derive(SystemParam)]
pub struct FarSideAssets<'w> {
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    egui: ResMut<'w, EguiUserTextures>,
    art: Res<'w, BoardAssets>,
    theme: Res<'w, UiTheme>,
}

/// Spawns or replaces the far side's camera and render target to match its pane, or removes them.
pub fn spawn_camera(
    mut commands: Commands,
    shown: Option<Single<(Entity, &FarSide)>>,
    (panes, zoom, mut redraw): (Res<Panes>, Res<UiZoom>, ResMut<Redraw>),
    window: Single<&Window, With<PrimaryWindow>>,
    FarSideAssets { mut images, mut meshes, mut egui, art, theme }: FarSideAssets,
) {
    let pixels =
        panes.far_side.map(|area| (area.size() * zoom.0 * window.scale_factor()).as_uvec2());
    let pixels = pixels.filter(|pixels| pixels.min_element() > 0);
    if let Some((entity, far_side)) = shown.as_deref() {
        if Some(far_side.pixels) == pixels && !theme.is_changed() {
            return;
        }
        egui.remove_image(&far_side.image);
        commands.entity(*entity).despawn();
    }
    let Some(pixels) = pixels else { return };
    let image = images.add(rig::render_target(pixels));
    let ground = theme.palette.panel.srgba();
    let camera = (
        FarCamera,
        rig::camera(Vec3::ZERO, &art, meshes.add(rig::glow(&theme, ground, 0.8))),
        Camera { clear_color: Color::from(ground).into(), order: -1, ..default() },
        RenderTarget::from(image.clone()),
        ShadowFilteringMethod::default(),
    );
    let texture = egui.add_image(EguiTextureHandle::Weak(image.id()));
    commands
        .spawn((FarSide { texture, image, pixels }, Transform::from_translation(PLACE)))
        .with_child(camera);
    redraw.request();
}

/// Copies the stage's sheet, overlay and pieces to the far side, turned over.
pub fn mirror(
    far_side: Single<(Entity, &FarSide, &mut CameraView)>,
    stage: Single<(&BoardState, &Surface, &Orbit, &Children), With<Stage>>,
    camera: Single<(&mut Projection, &Msaa), With<FarCamera>>,
    originals: Query<Original, Without<Instance>>,
    mut instances: Instances,
    art: Res<BoardAssets>,
) {
    let (mut projection, smoothing) = camera.into_inner();
    let ((entity, far_side, mut view), (state, surface, orbit, children)) =
        (far_side.into_inner(), *stage);
    let size = far_side.pixels.as_vec2();
    let usual = orbit.camera_view(state, surface, size.x / size.y);
    let fov = if state.layout.grid == Grid::Squares { NARROW_FOV } else { usual.fov };
    view.set_if_neq(CameraView { fov, ..usual.opposite() });
    if let Projection::Perspective(perspective) = &*projection
        && perspective.fov != fov
    {
        *projection = Projection::Perspective(PerspectiveProjection { fov, ..perspective.clone() });
    }
    let copies = originals.iter_many(children).map(|original| {
        let mut copy = original.copy(IVec2::ZERO);
        copy.transform = view.transform * copy.transform;
        // A frame that skips antialiasing for speed uses the low-poly meshes too.
        if *smoothing == Msaa::Off {
            copy.mesh = art.coarse(copy.mesh);
        }
        copy
    });
    instances.show(entity, copies.collect());
}
