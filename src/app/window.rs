//! Bevy's default plugins, and the main window.

use bevy::gilrs::GilrsPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::window::{ExitCondition, Monitor, OnMonitor, PrimaryMonitor, WindowMode};
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiGlobalSettings, EguiPlugin};
use fangyuan_content::{Language, Texts};
use fangyuan_rules::text;

use crate::base::{Capabilities, Host, Launch, Phase, Settings, Speaker, platform};
use crate::ui::SystemLanguage;

const SMALLEST: UVec2 = UVec2::new(1024, 640);
/// A remembered size beyond this would be more than some adapters can draw.
const LARGEST: UVec2 = UVec2::new(7680, 4320);
/// The share of a monitor that a window may take, which leaves room for its frame and a task bar.
const ROOM: Vec2 = Vec2::new(0.99, 0.88);

pub fn plugin(app: &mut App) {
    let (host, settings) =
        (app.world().resource::<Launch>().host, app.world().resource::<Settings>());
    let Capabilities { may_leave, owns_window, .. } = Capabilities::of(app);
    let size =
        UVec2::new(settings.window.0.into(), settings.window.1.into()).clamp(SMALLEST, LARGEST);
    let window = Window {
        title: Texts::system().say(&text!("app-name")),
        name: Some("fangyuan".into()),
        resolution: size.into(),
        mode: settings.window_mode(),
        decorations: may_leave,

        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::OnPrimaryClosed,
            close_when_requested: may_leave,
            ..default()
        })
        // Frames are drawn only on demand, so none may skip a pipeline that is still compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let plugins = platform::adapt(plugins);
    let plugins = match host {
        Host::Window => plugins.set(LogPlugin { level: Level::ERROR, ..default() }),
        Host::Headless => {
            let render_creation = WgpuSettings { backends: None, ..default() }.into();
            let plugins = plugins.set(RenderPlugin { render_creation, ..default() });
            plugins
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<GilrsPlugin>()
                // Despawning a camera needs it, although there is no renderer to sync with.
                .add(SyncWorldPlugin)
        }
    };
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }));
    // Headless tests use English whatever the system's language.
    app.insert_resource(SystemLanguage(if host == Host::Window {
        Language::of_system()
    } else {
        Language::English
    }));
    match host {
        Host::Window => app.add_plugins(platform::plugin),
        Host::Headless => app.init_resource::<Speaker>(),
    };
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    if owns_window {
        app.add_observer(outlive_monitor).add_systems(Update, fit_to_monitor.before(Phase::Input));
    }
}

/// Bevy despawns a monitor's windows with it, which would end the game when a cable is pulled.
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// Shrinks a window to fit its monitor whenever either is added. The minimum size is set only here,
/// because Bevy applies a new size before a new minimum.
fn fit_to_monitor(
    mut windows: Query<&mut Window>,
    monitors: Query<(Ref<Monitor>, Has<PrimaryMonitor>)>,
) {
    for mut window in &mut windows {
        let holds = |monitor: &Monitor| match window.position {
            WindowPosition::At(corner) => IRect::from_corners(
                monitor.physical_position,
                monitor.physical_position + monitor.physical_size().as_ivec2(),
            )
            .contains(corner),
            _ => false,
        };
        let Some((monitor, _)) =
            monitors.iter().max_by_key(|(monitor, is_primary)| (holds(monitor), *is_primary))
        else {
            return;
        };
        if !window.is_added() && !monitor.is_added() {
            continue;
        }
        let whole = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        let (room, size) = ((whole * ROOM).floor(), window.size());
        let limits = &mut window.resize_constraints;
        (limits.min_width, limits.min_height) = SMALLEST.as_vec2().min(room).into();
        if window.mode != WindowMode::Windowed {
            // There may be no window manager to grant a full screen.
            window
                .resolution
                .set_physical_resolution(monitor.physical_width, monitor.physical_height);
        } else if size.cmpgt(room).any() {
            window.resolution.set(size.x.min(room.x), size.y.min(room.y));
        }
    }
}
