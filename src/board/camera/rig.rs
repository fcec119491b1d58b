//! Cameras and lights. They are fixed, and each board is rotated and scaled in front of them, so
//! that it is lit the same from every side.

use std::f32::consts::TAU;

use bevy::camera::SubCameraView;
use bevy::camera::primitives::Frustum;
use bevy::camera::visibility::VisibilitySystems;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::cluster::ClusterConfig;
use bevy::light::{
    CascadeShadowConfig, CascadeShadowConfigBuilder, NotShadowCaster, NotShadowReceiver,
    ShadowFilteringMethod,
};
use bevy::math::primitives::ViewFrustum;
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::PrimaryWindow;
use bevy_egui::PrimaryEguiContext;

use super::orbit::Aspect;
use crate::base::{Phase, Redraw};
use crate::board::geometry::camera_view::{CameraView, DISTANCE, FOV};
use crate::board::geometry::plane;
use crate::board::geometry::surface::Surface;
use crate::board::model::stage::Stage;
use crate::board::model::view::Panes;
use crate::board::render::BoardAssets;
use crate::board::render::mesh_builder::MeshBuilder;
use crate::ui::{Paint, UiTheme, UiZoom};

/// Where the light comes from.
pub const KEY_LIGHT: Vec3 = vec3(-0.55, 0.72, 0.68);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (set_stage, super::table::spawn))
        .add_systems(Update, frame_stage.in_set(Phase::Compose))
        .add_systems(
            PostUpdate,
            fit_frustum
                .after(VisibilitySystems::UpdateFrusta)
                .before(VisibilitySystems::CheckVisibility),
        );
}

/// The main window's camera, which also draws egui.
#[derive(Component)]
pub struct StageCamera;

/// Half the height of the view at the board's distance.
pub fn half_height() -> f32 {
    DISTANCE * (FOV / 2.0).tan()
}

pub fn projection() -> Projection {
    Projection::Perspective(PerspectiveProjection {
        fov: FOV,
        near: 1.0,
        far: 3.0 * DISTANCE,
        ..default()
    })
}

/// A camera that looks at `target`.
fn bare_camera(target: Vec3) -> impl Bundle {
    let place = Transform::from_translation(target + Vec3::Z * DISTANCE);
    // The material does its own tone mapping, so that panels and markers keep the theme's colours.
    (Camera3d::default(), projection(), place, Tonemapping::None, ClusterConfig::Single)
}

/// A camera that looks at `target`, with a glow behind it instead of a table.
pub fn camera(target: Vec3, art: &BoardAssets, glow: Handle<Mesh>) -> impl Bundle + use<> {
    let backdrop =
        (Mesh3d(glow), MeshMaterial3d(art.unlit.clone()), NotShadowCaster, NotShadowReceiver);
    let behind = Transform::from_xyz(0.0, 0.0, -2.0 * DISTANCE);
    (bare_camera(target), Visibility::default(), children![(backdrop, behind)])
}

pub fn render_target(pixels: UVec2) -> Image {
    Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None)
}

/// A disc that fades from the theme's glow to the colour `beyond`. At a `reach` of 1 it is as
/// high as the view.
pub fn glow(theme: &UiTheme, beyond: Srgba, reach: f32) -> Mesh {
    const RINGS: u32 = 16;
    const SIDES: u32 = 48;
    let radius = 2.0 * half_height() * vec2(1.4, 1.0) * reach;
    let disc = MeshBuilder::grid(SIDES, RINGS, |i, j| {
        let direction = Vec2::from_angle(-TAU * i as f32 / SIDES as f32);
        ((direction * radius * j as f32 / RINGS as f32).extend(0.0), Vec3::Z)
    });
    let colours = (0..=RINGS).flat_map(|ring| {
        let fade = EaseFunction::SmoothStep.sample_clamped(ring as f32 / RINGS as f32);
        let colour = LinearRgba::from(theme.palette.glow.srgba().mix(&beyond, fade));
        [colour.to_f32_array(); SIDES as usize + 1]
    });
    disc.mesh()
        .with_removed_attribute(Mesh::ATTRIBUTE_NORMAL)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours.collect::<Vec<_>>())
}

fn set_stage(mut commands: Commands) {
    commands.spawn((
        bare_camera(Vec3::ZERO),
        StageCamera,
        MeshPickingCamera,
        PrimaryEguiContext,
        ShadowFilteringMethod::default(),
    ));

    let shining_from =
        |place: Vec3| Transform::from_translation(place).looking_at(Vec3::ZERO, Vec3::Y);
    // The material has the light's colour. The light itself gives the direction and the shadows.
    let key = DirectionalLight { shadow_maps_enabled: true, ..default() };
    commands.spawn((key, shadows(false), shining_from(KEY_LIGHT)));
}

/// Limits the shadow cascade to the board's depth range, which keeps shadows sharp.
fn shadows(is_close: bool) -> CascadeShadowConfig {
    let [near, far] = if is_close { [0.2, 1.9] } else { [0.55, 1.65] };
    CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: near * DISTANCE,
        maximum_distance: far * DISTANCE,
        ..default()
    }
    .build()
}

/// Applies the stage's field of view to the camera, and adds fog in the first-person view.
pub fn update_projection(
    mut commands: Commands,
    stage: Single<(Ref<CameraView>, &Surface), With<Stage>>,
    camera: Single<(Entity, &mut Projection), With<StageCamera>>,
    mut light: Single<&mut CascadeShadowConfig>,
    mut clear: ResMut<ClearColor>,
    theme: Res<UiTheme>,
) {
    let ((view, surface), (camera, mut projection)) = (stage.into_inner(), camera.into_inner());
    // The first-person view fades into a haze, which makes its horizon.
    let haze = theme.palette.ink.srgba().mix(&theme.palette.glow.srgba(), surface.spread);
    clear.0 = haze.into();
    let Projection::Perspective(ref was) = *projection else { return };
    if (!view.is_changed() && !theme.is_changed()) || (was.fov, view.fov) == (FOV, FOV) {
        return;
    }
    let fog_range =
        plane::fog_range(&view, surface).map(|squares| squares * view.transform.scale.x);
    let far = if surface.spread > 0.0 { fog_range[1] } else { 3.0 * DISTANCE };
    *projection =
        Projection::Perspective(PerspectiveProjection { fov: view.fov, far, ..was.clone() });
    **light = shadows(view.fov != FOV);
    if surface.spread > 0.0 {
        let falloff = FogFalloff::Linear { start: fog_range[0], end: fog_range[1] };
        commands.entity(camera).insert(DistanceFog { color: haze.into(), falloff, ..default() });
    } else {
        commands.entity(camera).remove::<DistanceFog>();
    }
}

/// Centres the camera's picture on the area that the screens have left for the board.
fn frame_stage(
    (panes, zoom): (Res<Panes>, Res<UiZoom>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: Single<&mut Camera, With<StageCamera>>,
    stage: Single<(&mut Aspect, &mut Visibility), With<Stage>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut aspect, mut visibility) = stage.into_inner();
    let area = panes.stage.filter(|area| area.size().min_element() >= 1.0);
    visibility.set_if_neq(if area.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(area) = area else { return };
    // The board takes further frames to fit its new room.
    if aspect.set_if_neq(Aspect(area.width() / area.height())) {
        redraw.request();
    }
    centre_on(&mut camera, area, zoom.0, &window);
}

/// Bevy's frustum ignores `sub_camera_view`, which in a portrait window culls pieces at the sides.
fn fit_frustum(mut cameras: Query<(&Camera, &Projection, &GlobalTransform, &mut Frustum)>) {
    for (camera, projection, place, mut frustum) in &mut cameras {
        if camera.sub_camera_view.is_some() {
            let clip = camera.clip_from_view() * place.affine().inverse();
            let (eye, back) = (place.translation(), place.back());
            frustum.0 =
                ViewFrustum::from_clip_from_world_custom_far(&clip, &eye, &back, projection.far());
        }
    }
}

/// Centres a camera's picture on an area of its window, given in points of `zoom` pixels.
pub fn centre_on(camera: &mut Mut<Camera>, area: Rect, zoom: f32, window: &Window) {
    let [corner, size] =
        [area.min, area.size()].map(|points| points * zoom * window.scale_factor());
    let view = Some(SubCameraView {
        full_size: size.as_uvec2().max(UVec2::ONE),
        offset: -corner,
        size: window.physical_size().max(UVec2::ONE),
    });
    if camera.sub_camera_view != view {
        camera.sub_camera_view = view;
    }
}
