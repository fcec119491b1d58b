//! The second 3D view, which has a camera of its own and is rendered to a texture for egui. It shows
//! the ring's far side, or in the first-person view the whole ring.

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::light::ShadowFilteringMethod;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use fangyuan_rules::Grid;

use super::orbit::{Aspect, Orbit};
use super::rig;
use crate::base::Redraw;
use crate::board::geometry::camera_view::CameraView;
use crate::board::geometry::surface::Surface;
use crate::board::model::marks::Marks;
use crate::board::model::stage::{Stage, StageMirror};
use crate::board::model::state::BoardState;
use crate::board::model::view::{Arrangement, Panes};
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
pub struct Inset {
    pub texture: egui::TextureId,
    image: Handle<Image>,
    pixels: UVec2,
    /// The surface that is shown.
    pub surface: Surface,
    /// The view of the whole ring, if it is that and not a copy of the stage.
    ring: Option<Entity>,
}

#[derive(Component)]
pub struct InsetCamera;

#[derive(SystemParam)]
pub struct InsetAssets<'w> {
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    egui: ResMut<'w, EguiUserTextures>,
    art: Res<'w, BoardAssets>,
    theme: Res<'w, UiTheme>,
}

/// Spawns or replaces the inset's camera and render target to match its pane, or removes them.
pub fn spawn_camera(
    mut commands: Commands,
    shown: Option<Single<(Entity, &Inset)>>,
    (panes, zoom, mut redraw): (Res<Panes>, Res<UiZoom>, ResMut<Redraw>),
    window: Single<&Window, With<PrimaryWindow>>,
    (state, arrangement): (Single<&BoardState, With<Stage>>, Res<Arrangement>),
    InsetAssets { mut images, mut meshes, mut egui, art, theme }: InsetAssets,
) {
    let pixels = panes.inset.map(|area| (area.size() * zoom.0 * window.scale_factor()).as_uvec2());
    let pixels = pixels.filter(|pixels| pixels.min_element() > 0);
    let has_ring = *arrangement == Arrangement::OnBoard;
    if let Some((entity, inset)) = shown.as_deref() {
        if Some(inset.pixels) == pixels && inset.ring.is_some() == has_ring && !theme.is_changed() {
            return;
        }
        egui.remove_image(&inset.image);
        commands.entity(*entity).despawn();
    }
    let Some(pixels) = pixels else { return };
    let image = images.add(rig::render_target(pixels));
    let ground = theme.palette.panel.srgba();
    let camera = (
        InsetCamera,
        rig::camera(Vec3::ZERO, &art, meshes.add(rig::glow(&theme, ground, 0.8))),
        Camera { clear_color: Color::from(ground).into(), order: -1, ..default() },
        RenderTarget::from(image.clone()),
        ShadowFilteringMethod::default(),
    );
    let texture = egui.add_image(EguiTextureHandle::Weak(image.id()));
    let parent = commands.spawn(Transform::from_translation(PLACE)).with_child(camera).id();
    let view =
        (StageMirror, state.clone(), Aspect(pixels.x as f32 / pixels.y as f32), ChildOf(parent));
    let ring = has_ring.then(|| commands.spawn(view).id());
    commands.entity(parent).insert(Inset { texture, image, pixels, surface: default(), ring });
    redraw.request();
}

/// Gives the whole ring the stage's position and marks.
pub fn follow_stage(
    inset: Single<(&mut Inset, &mut CameraView)>,
    stage: Single<
        (&BoardState, Ref<Marks>, &Surface, Ref<CameraView>),
        (With<Stage>, Without<Inset>),
    >,
    mut rings: Query<
        (&mut BoardState, &mut Marks, &mut Surface, &CameraView),
        (Without<Stage>, Without<Inset>),
    >,
    mut camera: Single<&mut Camera, With<InsetCamera>>,
) {
    let ((mut inset, mut view), stage) = (inset.into_inner(), stage.into_inner());
    let Some(Ok((mut state, mut marks, mut surface, own))) = inset.ring.map(|it| rings.get_mut(it))
    else {
        return;
    };
    state.set_if_neq(stage.0.clone());
    // While the player only looks around, the ring's last picture still holds.
    camera.is_active = marks.set_if_neq(Marks::clone(&stage.1)) || !stage.3.is_changed();
    if surface.flipped != stage.2.flipped {
        surface.flipped ^= true;
    }
    inset.surface = *surface;
    view.set_if_neq(*own);
}

/// Copies the stage's sheet, overlay and pieces to the far side, turned over.
pub fn mirror(
    inset: Single<(Entity, &mut Inset, &mut CameraView)>,
    stage: Single<(&BoardState, &Surface, &Orbit, &Children), With<Stage>>,
    mut projection: Single<&mut Projection, With<InsetCamera>>,
    originals: Query<Original, Without<Instance>>,
    mut instances: Instances,
) {
    let ((entity, mut inset, mut view), (state, surface, orbit, children)) =
        (inset.into_inner(), *stage);
    if inset.ring.is_some() {
        return;
    }
    inset.surface = *surface;
    let size = inset.pixels.as_vec2();
    let usual = orbit.camera_view(state, surface, size.x / size.y);
    let fov = if state.layout.grid == Grid::Squares { NARROW_FOV } else { usual.fov };
    view.set_if_neq(CameraView { fov, ..usual.opposite() });
    if let Projection::Perspective(perspective) = &**projection
        && perspective.fov != fov
    {
        **projection =
            Projection::Perspective(PerspectiveProjection { fov, ..perspective.clone() });
    }
    let copies = originals.iter_many(children).map(|original| {
        let mut copy = original.copy(IVec2::ZERO);
        copy.transform = view.transform * copy.transform;
        copy
    });
    instances.show(entity, copies.collect());
}
