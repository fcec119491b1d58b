//! Frames on demand: the game draws while something moves, and sleeps otherwise.

use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowOccluded, WindowResized};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use super::platform::threads::Alarm;

/// A change takes a frame to reach the screens, and their layout another to reach the board.
const TRAILING_FRAMES: u8 = 3;

/// The frame interval while every window is hidden, when vsync no longer limits the rate.
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    // The only failure is that the window has closed.
    let waker = Waker(Alarm::new(move || {
        proxy.iter().for_each(|proxy| proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(()))
    }));
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(waker)
        // Otherwise a letter that is new to the font atlas is missing until the next frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(
            PreUpdate,
            drop_stale_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .insert_resource(Redraw { frames_left: TRAILING_FRAMES })
        .init_resource::<HiddenWindows>()
        .add_systems(Last, (note_hidden, follow_resize, ask_for_frames).chain());
}

#[derive(Resource)]
pub struct Redraw {
    frames_left: u8,
}

impl Redraw {
    /// Asks for another frame. Whatever moves calls this in every frame.
    pub fn request(&mut self) {
        self.frames_left = TRAILING_FRAMES;
    }

    /// Whether this frame may be the last for a while.
    pub fn is_settling(&self) -> bool {
        self.frames_left <= 1
    }

    pub fn is_at_rest(&self) -> bool {
        self.frames_left == 0
    }
}

/// Asks for one frame, from any thread, now or later.
#[derive(Resource, Clone)]
pub struct Waker(Alarm);

impl Waker {
    pub fn wake(&self) {
        self.wake_in(Duration::ZERO);
    }

    /// Replaces any earlier request, so callers have to repeat theirs in every frame.
    pub fn wake_in(&self, wait: Duration) {
        self.0.set(wait);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui asks for a frame after any event.
fn drop_stale_modifiers(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        let unchanged =
            egui::Event::ModifiersChanged(context.get_mut().input(|state| state.modifiers));
        input.events.retain(|event| *event != unchanged);
    }
}

/// The windows that are minimised, or wholly covered.
#[derive(Resource, Default)]
pub struct HiddenWindows(pub EntityHashSet);

fn note_hidden(mut changes: MessageReader<WindowOccluded>, mut hidden: ResMut<HiddenWindows>) {
    for change in changes.read() {
        if change.occluded {
            hidden.0.insert(change.window);
        } else {
            hidden.0.remove(&change.window);
        }
    }
}

/// A new size takes a few frames to reach the cameras and the layout, as when a phone is turned.
fn follow_resize(mut resizes: MessageReader<WindowResized>, mut redraw: ResMut<Redraw>) {
    if resizes.read().count() > 0 {
        redraw.request();
    }
}

pub fn ask_for_frames(
    mut redraw: ResMut<Redraw>,
    mut redraws: MessageWriter<RequestRedraw>,
    (hidden, windows): (Res<HiddenWindows>, Query<Entity, With<Window>>),
    waker: Res<Waker>,
) {
    if redraw.frames_left > 0 {
        redraw.frames_left -= 1;
        if windows.iter().all(|window| hidden.0.contains(&window)) {
            waker.wake_in(HIDDEN_FRAME);
        } else {
            redraws.write(RequestRedraw);
        }
        if redraw.is_at_rest() {
            debug!("at rest");
        }
    }
}
