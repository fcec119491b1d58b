//! Mouse and touch. A press is a click or a drag, never both.

use std::collections::HashMap;

use bevy::camera::NormalizedRenderTarget;
use bevy::input::mouse::MouseScrollUnit;
use bevy::math::vec2;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use fangyuan_rules::Point;

use super::cursor::Pointing;
use super::intent::{Intent, ViewChange};
use crate::board::{Pane, Picker};

/// A press that strays this many pixels is a drag, even if it comes back. A finger is less steady.
const MOUSE_SLACK: f32 = 7.0;
const FINGER_SLACK: f32 = 14.0;
const SQUARES_PER_PIXEL: f32 = 0.011;

/// The points from which a drag carries the piece, instead of moving the view.
#[derive(Resource, Default)]
pub struct Grabbable(pub Vec<Point>);

/// A press that began on a board.
struct Gesture {
    pane: Pane,
    button: PointerButton,
    /// Where the pointer was when it last had an effect.
    at: Vec2,
    piece: Option<Point>,
    is_drag: bool,
}

#[derive(Default)]
pub struct Presses(HashMap<PointerId, Gesture>);

impl Presses {
    fn press(&mut self, pointer: PointerId, gesture: Gesture) {
        self.0.insert(pointer, gesture);
        // A second finger makes a gesture of both.
        if self.0.len() > 1 {
            self.0.values_mut().for_each(|gesture| (gesture.is_drag, gesture.piece) = (true, None));
        }
    }

    fn drag(&mut self, pointer: PointerId, to: Vec2, zoom: f32) -> Vec<Intent> {
        let other = self.0.iter().find(|(id, _)| **id != pointer).map(|(_, gesture)| gesture.at);
        let slack = if pointer.is_mouse() { MOUSE_SLACK } else { FINGER_SLACK };
        let Some(gesture) = self
            .0
            .get_mut(&pointer)
            .filter(|gesture| gesture.is_drag || gesture.at.distance(to) > slack)
        else {
            return Vec::new();
        };
        let (from, was_drag) =
            (std::mem::replace(&mut gesture.at, to), std::mem::replace(&mut gesture.is_drag, true));
        if let Some(piece) = gesture.piece {
            return (!was_drag).then_some(Intent::Grab(piece)).into_iter().collect();
        }
        // Two fingers move the view by their middle.
        let pixels = (to - from) / zoom / if other.is_some() { 2.0 } else { 1.0 };
        let change = match (gesture.pane, gesture.button) {
            (Pane::Diagram(diagram), _) => {
                ViewChange::Pan(pixels * vec2(1.0, -1.0) / diagram.scale)
            }
            (Pane::Stage, PointerButton::Primary) => ViewChange::Drag(pixels),
            (Pane::Stage, _) => ViewChange::Slide(pixels * vec2(1.0, -1.0) * SQUARES_PER_PIXEL),
        };
        let pinch = other.filter(|_| gesture.pane == Pane::Stage);
        let pinch = pinch.map(|other| {
            ViewChange::Zoom((other.distance(to).max(1.0) / other.distance(from).max(1.0)).log2())
        });
        pinch.into_iter().chain([change]).map(Intent::View).collect()
    }

    fn release(&mut self, pointer: PointerId, picker: &mut Picker) -> Option<Intent> {
        let gesture = self.0.remove(&pointer)?;
        Some(match (gesture.is_drag, gesture.piece, gesture.button) {
            (true, Some(_), _) => Intent::Drop(
                picker.place_at(gesture.at).and_then(|place| picker.state.point_near(place)),
            ),
            (true, None, _) => Intent::View(ViewChange::LetGo),
            (false, _, PointerButton::Primary) => {
                picker.point_at(gesture.at).map_or(Intent::Cancel, Intent::Touch)
            }
            (false, ..) => Intent::Cancel,
        })
    }
}

pub fn read(
    (mut inputs, mut exits): (MessageReader<PointerInput>, MessageReader<CursorLeft>),
    mut intents: MessageWriter<Intent>,
    mut picker: Picker,
    mut pointing: ResMut<Pointing>,
    (grabbable, window): (Res<Grabbable>, Single<Entity, With<PrimaryWindow>>),
    mut presses: Local<Presses>,
    mut mouse: Local<Option<Vec2>>,
) {
    let (mut now, mut meant) = (*pointing, Vec::new());
    let is_ours = |input: &&PointerInput| matches!(input.location.target, NormalizedRenderTarget::Window(own) if own.entity() == *window);
    for &PointerInput { pointer_id, ref location, action } in inputs.read().filter(is_ours) {
        let at = location.position;
        *mouse = pointer_id.is_mouse().then_some(at);
        match action {
            PointerAction::Press(button) => {
                let Some(pane) = picker.pane_at(at) else { continue };
                let piece = picker.point_at(at).filter(|point| {
                    button == PointerButton::Primary && grabbable.0.contains(point)
                });
                presses.press(pointer_id, Gesture { pane, button, at, piece, is_drag: false });
                now.cursor = None;
            }
            PointerAction::Move { .. } => {
                meant.extend(presses.drag(pointer_id, at, picker.panes.zoom))
            }
            PointerAction::Release(_) => meant.extend(presses.release(pointer_id, &mut picker)),
            PointerAction::Cancel => {
                meant.extend(presses.0.remove(&pointer_id).map(|_| Intent::View(ViewChange::LetGo)))
            }
            PointerAction::Scroll { y, unit, .. } if picker.pane_at(at) == Some(Pane::Stage) => {
                meant.push(Intent::View(ViewChange::Zoom(
                    y * if unit == MouseScrollUnit::Line { 0.12 } else { 0.003 },
                )));
            }
            PointerAction::Scroll { .. } => {}
        }
    }
    intents.write_batch(meant);
    if exits.read().count() > 0 {
        *mouse = None;
    }
    // The board may move under a pointer that is still, so this is asked in every frame.
    let drag = presses.0.values().find(|gesture| gesture.is_drag);
    now.carried = drag
        .filter(|gesture| gesture.piece.is_some())
        .and_then(|gesture| picker.place_at(gesture.at));
    now.hover = match drag {
        Some(_) => now.carried.and_then(|place| picker.state.point_near(place)),
        None => mouse.and_then(|at| picker.point_at(at)),
    };
    pointing.set_if_neq(now);
}
