//! Mouse and touch. A press is a click or a drag, never both.

use std::collections::HashMap;

use bevy::input::mouse::MouseScrollUnit;
use bevy::math::vec2;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;

use super::picker::{Pane, Picker};
use super::{Intent, Pointing, ViewChange};

/// A press that strays this many pixels is a drag, even if it comes back.
const DRAG_THRESHOLD: f32 = 7.0;
const SQUARES_PER_PIXEL: f32 = 0.011;

/// A press that began on a board.
pub struct Grip {
    pane: Pane,
    button: PointerButton,
    /// Where the pointer was when it last had an effect.
    at: Vec2,
    is_drag: bool,
}

impl Grip {
    fn drag_to(&mut self, position: Vec2, zoom: f32) -> Option<ViewChange> {
        self.is_drag |= self.at.distance(position) > DRAG_THRESHOLD;
        let pixels =
            self.is_drag.then(|| position - std::mem::replace(&mut self.at, position))? / zoom;
        Some(match (self.pane, self.button) {
            (Pane::Diagram(diagram), _) => {
                ViewChange::Pan(pixels * vec2(1.0, -1.0) / diagram.scale)
            }
            (Pane::Stage, PointerButton::Primary) => ViewChange::Drag(pixels),
            (Pane::Stage, _) => ViewChange::Slide(pixels * vec2(1.0, -1.0) * SQUARES_PER_PIXEL),
        })
    }
}

pub fn read(
    mut inputs: MessageReader<PointerInput>,
    mut intents: MessageWriter<Intent>,
    mut picker: Picker,
    mut pointing: ResMut<Pointing>,
    mut grips: Local<HashMap<PointerId, Grip>>,
    mut mouse: Local<Option<Vec2>>,
) {
    for &PointerInput { pointer_id, ref location, action } in inputs.read() {
        let position = location.position;
        *mouse = pointer_id.is_mouse().then_some(position);
        let intent = match action {
            PointerAction::Press(button) => {
                if let Some(pane) = picker.pane_at(position) {
                    grips.insert(pointer_id, Grip { pane, button, at: position, is_drag: false });
                    pointing.cursor = None;
                }
                None
            }
            PointerAction::Move { .. } => {
                let change = grips
                    .get_mut(&pointer_id)
                    .and_then(|grip| grip.drag_to(position, picker.panes.zoom));
                change.map(Intent::View)
            }
            PointerAction::Release(_) | PointerAction::Cancel => {
                grips.remove(&pointer_id).and_then(|grip| {
                    match (grip.is_drag || matches!(action, PointerAction::Cancel), grip.button) {
                        (true, _) => Some(Intent::View(ViewChange::LetGo)),
                        (false, PointerButton::Primary) => {
                            Some(picker.point_at(grip.at).map_or(Intent::Cancel, Intent::Touch))
                        }
                        (false, _) => Some(Intent::Cancel),
                    }
                })
            }
            PointerAction::Scroll { y, unit, .. } => {
                (picker.pane_at(position) == Some(Pane::Stage)).then(|| {
                    Intent::View(ViewChange::Zoom(
                        y * if unit == MouseScrollUnit::Line { 0.12 } else { 0.003 },
                    ))
                })
            }
        };
        intents.write_batch(intent);
    }
    // The board may move under a pointer that is still, so this is asked in every frame.
    let hover = mouse
        .filter(|_| grips.values().all(|grip| !grip.is_drag))
        .and_then(|at| picker.point_at(at));
    if pointing.hover != hover {
        pointing.hover = hover;
    }
}
