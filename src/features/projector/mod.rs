//! A second window for a projector, with a view of its own and no controls.

mod commentary;
mod placement;
mod ui;
mod view;

use bevy::camera::RenderTarget;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::light::ShadowFilteringMethod;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowRef};
use bevy_egui::{EguiContext, EguiSchedule};

use crate::base::{Launch, Phase};
use crate::board::camera::rig;
use crate::board::{Aspect, BoardAssets, Orbit, StageMirror};
use crate::game::position::torus_start;
use crate::ui::{Paint, UiKit};

pub fn plugin(app: &mut App) {
    if app.world().resource::<Launch>().projector.is_none() {
        return;
    }
    let follow = (view::mirror, commentary::follow).after(Phase::Compose).before(Phase::Animate);
    let windows = (close, toggle_full_screen, placement::place);
    app.init_resource::<view::Pane>()
        .init_resource::<commentary::Commentary>()
        // Early, so that its egui context has the fonts before it draws.
        .add_systems(First, placement::open_if_there_is_room)
        .add_systems(Update, windows.chain().before(Phase::Input))
        .add_systems(
            Update,
            (follow, view::aim.after(Phase::Draw)).run_if(any_with_component::<Projector>),
        )
        .add_systems(ProjectorPass, ui::show);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProjectorPass;

/// Marks the projector's window, camera and board.
#[derive(Component)]
pub struct Projector;

fn open(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    art: Res<BoardAssets>,
    kit: UiKit,
) {
    let title = kit.say(&fangyuan_rules::text!("spectator-title"));
    // The keyboard focus stays with the players' window.
    let window = Window { title, resolution: (1280, 720).into(), focused: false, ..default() };
    let window = commands.spawn((Projector, window)).id();
    let (ground, target) =
        (kit.palette.ink.srgba(), RenderTarget::Window(WindowRef::Entity(window)));
    commands.spawn((
        Projector,
        rig::camera(view::ORIGIN, &art, meshes.add(rig::glow(&kit, ground, 1.6))),
        Camera { clear_color: Color::from(ground).into(), ..default() },
        ShadowFilteringMethod::default(),
        target,
        EguiContext::default(),
        EguiSchedule::new(ProjectorPass),
    ));
    let place = Transform::from_translation(view::ORIGIN);
    commands.spawn((Projector, StageMirror, torus_start(), Aspect(1.0), Orbit::DISTANT, place));
}

fn close(mut commands: Commands, parts: Query<(Entity, Has<Window>), With<Projector>>) {
    if !parts.iter().any(|(_, is_window)| is_window) {
        parts.iter().for_each(|(part, _)| commands.entity(part).despawn());
    }
}

/// F11 is the one key that this window takes.
fn toggle_full_screen(
    mut keys: MessageReader<KeyboardInput>,
    mut windows: Query<&mut Window, With<Projector>>,
) {
    for key in keys
        .read()
        .filter(|key| key.logical_key == Key::F11 && key.state.is_pressed() && !key.repeat)
    {
        if let Ok(mut window) = windows.get_mut(key.window) {
            window.mode = match window.mode {
                WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
                _ => WindowMode::Windowed,
            };
        }
    }
}
