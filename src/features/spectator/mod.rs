//! A second window for a projector, with a view of its own and no controls.

mod ui;

use bevy::camera::RenderTarget;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowRef};
use bevy_egui::{EguiContext, EguiSchedule};

use crate::base::{Launch, Phase, Redraw, Settings};
use crate::board::{Art, Aspect, BoardState, Mark, Marks, Orbit, Stage, Surface, Tone, camera};
use crate::game::position::torus_start;
use crate::ui::{Paint, UiKit};

/// Out of sight of the stage's camera, and of those that take the cards' pictures.
const PLACE: Vec3 = Vec3::new(-100.0, 0.0, 0.0);
const RADIANS_A_SECOND: f32 = 0.18;

pub fn plugin(app: &mut App) {
    if app.world().resource::<Launch>().has_spectator {
        app.add_systems(Startup, open)
            .add_systems(Update, (close, toggle_full_screen, mirror).in_set(Phase::Input))
            .add_systems(SpectatorPass, ui::show);
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpectatorPass;

/// The window, its camera and its view.
#[derive(Component)]
pub struct Spectator;

fn open(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, art: Res<Art>, kit: UiKit) {
    let title = kit.say(&fangyuan_rules::message!("spectator-title"));
    let window = commands
        .spawn((Spectator, Window { title, resolution: (1280, 720).into(), ..default() }))
        .id();
    let (ground, target) =
        (kit.palette.ink.srgba(), RenderTarget::Window(WindowRef::Entity(window)));
    let camera = camera::camera(PLACE, &art, meshes.add(camera::glow(&kit, ground, 1.6)));
    let clear = Camera { clear_color: Color::from(ground).into(), ..default() };
    commands.spawn((
        Spectator,
        camera,
        clear,
        target,
        EguiContext::default(),
        EguiSchedule::new(SpectatorPass),
    ));
    commands.spawn((
        Spectator,
        torus_start(),
        Aspect(1.0),
        Orbit::DISTANT,
        Transform::from_translation(PLACE),
    ));
}

fn close(mut commands: Commands, parts: Query<(Entity, Has<Window>), With<Spectator>>) {
    if !parts.iter().any(|(_, is_window)| is_window) {
        parts.iter().for_each(|(part, _)| commands.entity(part).despawn());
    }
}

/// F11 is the one key that this window takes.
fn toggle_full_screen(
    mut keys: MessageReader<KeyboardInput>,
    mut windows: Query<&mut Window, With<Spectator>>,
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

fn mirror(
    stage: Single<(&BoardState, &Marks), (With<Stage>, Without<Spectator>)>,
    view: Single<(&mut BoardState, &mut Marks, &mut Orbit, &mut Aspect, &Surface), With<Spectator>>,
    window: Single<&Window, With<Spectator>>,
    (time, settings, mut redraw): (Res<Time>, Res<Settings>, ResMut<Redraw>),
) {
    let (mut state, mut marks, mut orbit, mut aspect, surface) = view.into_inner();
    if state.set_if_neq(BoardState { across: None, ..stage.0.clone() }) {
        redraw.request();
    }
    // What a player is only thinking of is not for the room to see.
    let is_public = |mark: &&Mark| {
        matches!(
            mark,
            Mark::LastMove(_) | Mark::Check(_) | Mark::Figure(_, _, Tone::Score) | Mark::Pair(..)
        )
    };
    marks.set_if_neq(Marks(stage.1.iter().filter(is_public).cloned().collect()));
    // The names stand on either hand.
    aspect.set_if_neq(Aspect(0.7 * window.width().max(1.0) / window.height().max(1.0)));
    if surface.topology.wraps() && !settings.reduced_motion {
        orbit.turn_by(RADIANS_A_SECOND * time.delta_secs());
        redraw.request();
    } else {
        orbit.set_if_neq(Orbit::DISTANT);
    }
}
