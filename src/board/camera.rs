//! Cameras and lights. They stand still, and a view's board turns and scales before them, so
//! that every board is lit alike from every side.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::camera::SubCameraView;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::cluster::ClusterConfig;
use bevy::light::{
    CascadeShadowConfigBuilder, NotShadowCaster, NotShadowReceiver, ShadowFilteringMethod,
};
use bevy::math::{vec2, vec3};
use bevy::prelude::*;
use bevy_egui::PrimaryEguiContext;
use fangyuan_rules::{Game, GameKind, Setup};

use super::{Scene, Stage, Surface};
use crate::Phase;
use crate::art::{Art, Carving};
use crate::input::{Intent, Panes, ViewChange};
use crate::look::{Look, Paint};
use crate::pace::Pace;
use crate::settings::Settings;

const DISTANCE: f32 = 20.0;
const FIELD: f32 = 28_f32.to_radians();
const TABLE_PITCH: f32 = 60_f32.to_radians();
const RING_PITCH: f32 = 40_f32.to_radians();
/// It puts the file seam left of nearest, and the kings in profile.
const RING_YAW: f32 = 112.5_f32.to_radians();
const RADIANS_PER_PIXEL: f32 = 0.007;
/// The share of its speed that a released board keeps after a second.
const COASTING: f32 = 0.02;
const SWING_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_stage)
        .add_systems(Update, paint_backdrop.in_set(Phase::Draw).run_if(resource_changed::<Look>))
        .add_systems(Update, orbit.in_set(Phase::Play))
        .add_systems(Update, frame_stage.in_set(Phase::Compose));
}

/// How the player has turned a view from its usual aspect.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Yaw and pitch.
    turn: Vec2,
    /// In doublings.
    zoom: f32,
    /// In radians a second.
    spin: Vec2,
    /// The share of a half turn that is left, after the board was turned round.
    swing: f32,
    pub is_dragged: bool,
}

impl Orbit {
    /// The usual aspect from a little further off, for a picture that must not be cropped.
    pub const DISTANT: Self =
        Self { turn: Vec2::ZERO, zoom: -0.14, spin: Vec2::ZERO, swing: 0.0, is_dragged: false };
}

/// The shape of the area that a view fills: its width over its height.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Aspect(pub f32);

/// The camera of the window, which draws the screens too.
#[derive(Component)]
pub struct StageCamera;

/// Where a view's camera is, in the board's own space.
pub fn eye(view: &Transform) -> Vec3 {
    view.rotation.inverse() * Vec3::Z * DISTANCE / view.scale
}

/// A camera that looks at `target`, with the glow behind it.
pub fn camera(target: Vec3, art: &Art, glow: Handle<Mesh>) -> impl Bundle + use<> {
    let backdrop =
        (Mesh3d(glow), MeshMaterial3d(art.plain.clone()), NotShadowCaster, NotShadowReceiver);
    (
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection {
            fov: FIELD,
            near: 1.0,
            far: 3.0 * DISTANCE,
            ..default()
        }),
        Transform::from_translation(target + Vec3::Z * DISTANCE),
        // The theme's colours reach the screen as they are.
        Tonemapping::None,
        ClusterConfig::Single,
        Visibility::default(),
        children![(backdrop, Transform::from_xyz(0.0, 0.0, -2.0 * DISTANCE))],
    )
}

/// A disc that fades from the theme's glow to the colour `beyond`. At a `reach` of 1 it is as
/// high as the view.
pub fn glow(look: &Look, beyond: Srgba, reach: f32) -> Mesh {
    const RINGS: u32 = 16;
    const SIDES: u32 = 48;
    let radius = 2.0 * DISTANCE * (FIELD / 2.0).tan() * vec2(1.4, 1.0) * reach;
    let disc = Carving::grid(SIDES, RINGS, |i, j| {
        let direction = Vec2::from_angle(-TAU * i as f32 / SIDES as f32);
        ((direction * radius * j as f32 / RINGS as f32).extend(0.0), Vec3::Z)
    });
    let colours = (0..=RINGS).flat_map(|ring| {
        let fade = EaseFunction::SmoothStep.sample_clamped(ring as f32 / RINGS as f32);
        let colour = LinearRgba::from(look.palette.glow.srgba().mix(&beyond, fade));
        [colour.to_f32_array(); SIDES as usize + 1]
    });
    disc.mesh()
        .with_removed_attribute(Mesh::ATTRIBUTE_NORMAL)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours.collect::<Vec<_>>())
}

fn paint_backdrop(
    mut commands: Commands,
    camera: Single<&Children, With<StageCamera>>,
    mut meshes: ResMut<Assets<Mesh>>,
    look: Res<Look>,
) {
    let ground = look.palette.ink.srgba();
    commands.insert_resource(ClearColor(ground.into()));
    commands.entity(camera[0]).insert(Mesh3d(meshes.add(glow(&look, ground, 1.6))));
}

fn set_stage(mut commands: Commands, art: Res<Art>) {
    commands.spawn((
        camera(Vec3::ZERO, &art, default()),
        StageCamera,
        PrimaryEguiContext,
        ShadowFilteringMethod::default(),
    ));
    let torus = Game::new(&Setup::new(GameKind::Torus)).expect("the defaults are playable");
    commands.spawn((Stage, Scene::of(&torus), Aspect(1.0)));

    let shining_from =
        |place: Vec3| Transform::from_translation(place).looking_at(Vec3::ZERO, Vec3::Y);
    let shadows = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: 0.55 * DISTANCE,
        maximum_distance: 1.45 * DISTANCE,
        ..default()
    };
    // The material has the light's colour. The light itself gives the direction and the shadows.
    let key = DirectionalLight { shadow_maps_enabled: true, ..default() };
    commands.spawn((key, shadows.build(), shining_from(vec3(-0.55, 0.72, 0.68))));
}

fn orbit(
    mut intents: MessageReader<Intent>,
    stage: Single<(&mut Orbit, &Surface), With<Stage>>,
    (time, settings): (Res<Time>, Res<Settings>),
    mut pace: ResMut<Pace>,
) {
    let (mut shown, surface) = stage.into_inner();
    let (mut orbit, seconds) = (*shown, time.delta_secs().max(0.001));
    let mut dragged = Vec2::ZERO;
    if orbit.swing > 0.0 {
        orbit.swing = (orbit.swing - seconds / SWING_SECONDS).max(0.0);
        pace.keep_moving();
    }
    for intent in intents.read() {
        match intent {
            Intent::View(ViewChange::Drag(pixels)) => {
                dragged += *pixels * RADIANS_PER_PIXEL;
                orbit.is_dragged = true;
            }
            Intent::View(ViewChange::LetGo) => {
                orbit.is_dragged = false;
                orbit.spin *= if settings.reduced_motion { 0.0 } else { 1.0 };
            }
            Intent::View(ViewChange::Flip) if surface.morph == 0.0 && !settings.reduced_motion => {
                orbit.swing = 1.0
            }
            Intent::View(ViewChange::Nudge(radians)) if settings.reduced_motion => {
                dragged += *radians
            }
            // A key gives the push that coasts about this far.
            Intent::View(ViewChange::Nudge(radians)) => orbit.spin += *radians * -COASTING.ln(),
            Intent::View(ViewChange::Zoom(by)) => orbit.zoom = (orbit.zoom + by).clamp(-0.8, 1.1),
            Intent::View(ViewChange::Reset) => orbit = Orbit::default(),
            _ => {}
        }
    }
    orbit.turn += dragged;
    if orbit.is_dragged {
        // A frame without movement, or a long pause, leaves little speed to coast with.
        let weight = (seconds * 25.0).min(1.0);
        orbit.spin = orbit.spin.lerp(dragged / seconds, weight).clamp_length_max(6.0);
    } else {
        let kept = COASTING.powf(seconds);
        orbit.turn += orbit.spin * (kept - 1.0) / COASTING.ln();
        orbit.spin *= kept;
    }
    if orbit.spin.length() < 0.03 {
        orbit.spin = Vec2::ZERO;
    } else {
        pace.keep_moving();
    }
    let lowest = if surface.morph > 0.0 { -FRAC_PI_2 } else { 0.3 };
    let usual = usual_aspect(surface).y;
    orbit.turn.y = orbit.turn.y.clamp(lowest - usual, FRAC_PI_2 - usual);
    shown.set_if_neq(orbit);
}

/// The yaw and pitch at which a board is first seen.
fn usual_aspect(surface: &Surface) -> Vec2 {
    let (curl, bend) = surface.stages();
    let ring_yaw = if surface.files_first { FRAC_PI_2 - RING_YAW } else { RING_YAW };
    // A tube is seen a little from its end, so that it shows as one.
    let tube_yaw = if surface.files_first { -0.9 } else { 0.45 };
    vec2((tube_yaw * curl).lerp(ring_yaw, bend), TABLE_PITCH.lerp(RING_PITCH, curl))
}

/// Centres the camera's picture on the area that the screens have left for the board.
fn frame_stage(
    panes: Res<Panes>,
    window: Single<&Window>,
    mut camera: Single<&mut Camera, With<StageCamera>>,
    stage: Single<(&mut Aspect, &mut Visibility), With<Stage>>,
) {
    let (mut aspect, mut visibility) = stage.into_inner();
    let area = panes.stage.filter(|area| area.size().min_element() >= 1.0);
    visibility.set_if_neq(if area.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(area) = area else { return };
    aspect.set_if_neq(Aspect(area.width() / area.height()));
    let [corner, size] =
        [area.min, area.size()].map(|points| points * panes.zoom * window.scale_factor());
    let view = Some(SubCameraView {
        full_size: size.as_uvec2(),
        offset: -corner,
        size: window.physical_size().max(UVec2::ONE),
    });
    if camera.sub_camera_view != view {
        camera.sub_camera_view = view;
    }
}

/// Turns and scales each board so that it fills its view.
pub fn aim(mut views: Query<(&Scene, &Surface, &Orbit, &Aspect, &mut Transform)>) {
    for (scene, surface, orbit, aspect, mut transform) in &mut views {
        let (curl, bend) = surface.stages();
        // Half the room that the board takes on screen, with its pieces.
        let table = (scene.bounds().half_size() * vec2(1.2, 0.99)).max(scene.extent() * 0.475)
            + if surface.glued { vec2(0.1, 0.25) } else { Vec2::ZERO };
        let room = table.lerp(vec2(4.9, 4.1), curl).lerp(vec2(6.3, 4.4), bend)
            + vec2(0.9, 0.9) * (4.0 * bend * (1.0 - bend));
        let half_height = DISTANCE * (FIELD / 2.0).tan();
        let fit = (vec2(aspect.0, 1.0) * half_height / room).min_element();
        let Vec2 { x: yaw, y: pitch } = usual_aspect(surface) + orbit.turn;
        let aimed = Transform {
            rotation: Quat::from_rotation_x(pitch)
                * Quat::from_rotation_y(
                    yaw + PI * EaseFunction::SmoothStep.sample_clamped(orbit.swing),
                ),
            scale: Vec3::splat(fit * orbit.zoom.exp2()),
            // Perspective makes a table's near edge hang low.
            translation: transform
                .translation
                .with_y(0.55_f32.lerp(0.3, curl) * fit * room.y / half_height),
        };
        transform.set_if_neq(aimed);
    }
}
