//! Input methods in a browser. `web/typing.js` has the text field that they need.

use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext, egui};

use super::page;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_typed.before(EguiPreUpdateSet::ProcessInput))
        .add_systems(Last, follow_cursor);
}

fn take_typed(
    context: Single<Entity, With<PrimaryEguiContext>>,
    mut events: MessageWriter<EguiInputEvent>,
) {
    let text = page::take_typed();
    if !text.is_empty() {
        events.write(EguiInputEvent { context: *context, event: egui::Event::Text(text) });
    }
}

fn follow_cursor(
    egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    mut last: Local<Option<egui::Pos2>>,
) {
    let (mut context, output) = egui.into_inner();
    let zoom = context.get_mut().zoom_factor();
    let cursor = output.platform_output.ime.map(|ime| ime.cursor_rect.min * zoom);
    if std::mem::replace(&mut *last, cursor) != cursor {
        cursor.map_or_else(page::stop_typing, |at| page::start_typing(at.x, at.y));
    }
}
