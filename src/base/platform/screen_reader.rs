//! The link between a screen reader and egui. bevy_egui sends egui's tree out, but neither passes
//! a reader's requests back nor wakes a game that is at rest.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use bevy::a11y::{
    AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates,
};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiPostUpdateSet, PrimaryEguiContext, egui};

use super::threads;
use crate::base::redraw::{Redraw, Waker};

/// How often to look for a reader's requests, and for a reader while there is none.
const POLL: Duration = Duration::from_millis(30);
const POLL_WITHOUT_READER: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    // AccessKit has no adapter for a page, so there the page stands in for one.
    if super::CAPABILITIES.owns_window {
        app.add_systems(
            Update,
            wake_for_requests.run_if(resource_exists::<WinitActionRequestHandlers>),
        );
    }
    app.configure_sets(
        PostUpdate,
        WriteTree
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(EguiPostUpdateSet::PostProcessOutput),
    )
    .add_message::<ActionRequest>()
    .add_systems(
        PostUpdate,
        pass_requests.after(AccessibilitySystems::Update).run_if(is_listening),
    );
}

/// The systems that add to egui's tree.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WriteTree;

/// A run condition: a screen reader is connected.
pub fn is_listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

/// Bevy queues requests on another thread and tells nobody, so a thread has to watch the queue.
fn wake_for_requests(
    (handlers, window): (Res<WinitActionRequestHandlers>, Single<Entity, With<PrimaryWindow>>),
    (requested, waker): (Res<AccessibilityRequested>, Res<Waker>),
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.get(&*window).filter(|_| !*is_watching).map(Arc::downgrade) else {
        return;
    };
    let (requested, waker) = (requested.clone(), waker.clone());
    *is_watching = true;
    threads::spawn(move || {
        let mut had_reader = false;
        while let Some(queue) = queue.upgrade() {
            let has_reader = requested.get();
            if has_reader != had_reader
                || !queue.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
            {
                waker.wake();
            }
            had_reader = has_reader;
            std::thread::sleep(if has_reader { POLL } else { POLL_WITHOUT_READER });
        }
    });
}

fn pass_requests(
    mut requests: MessageReader<ActionRequest>,
    mut events: MessageWriter<EguiInputEvent>,
    context: Single<(Entity, &mut EguiContext), With<PrimaryEguiContext>>,
    (mut managed, mut redraw): (ResMut<ManageAccessibilityUpdates>, ResMut<Redraw>),
    mut has_begun: Local<bool>,
) {
    let (context, mut egui) = context.into_inner();
    if !std::mem::replace(&mut *has_begun, true) {
        egui.get_mut().enable_accesskit();
        managed.set(false);
        redraw.request();
    }
    for request in requests.read() {
        events.write(EguiInputEvent {
            context,
            event: egui::Event::AccessKitActionRequest(request.0.clone()),
        });
        redraw.request();
    }
}
