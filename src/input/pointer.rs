//! Mouse and touch. A press is a click or a drag, never both.
//!
//! Picking reports presses, drags and hover to observers on the board, up to which its pieces'
//! events bubble. Its `Click` has no threshold, so telling a click from a drag is done here.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::MouseScrollUnit;
use bevy::math::vec2;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput, PointerLocation};
use bevy::prelude::*;
use fangyuan_rules::{Grid, Point};
use fangyuan_session::{Brush, Drawing};

use super::{BoardInput, Drawn, Sketch, Targets};
use crate::base::Phase;
use crate::board::{Arrangement, FlatBoard, Pane, Panels, Picker, Pointing, Stage, ViewChange};

/// A press that moves this many pixels is a drag, even if it comes back. A finger is less steady.
const MOUSE_DRAG_THRESHOLD: f32 = 7.0;

const TOUCH_DRAG_THRESHOLD: f32 = 14.0;

const TRACE_PIXELS: f32 = 24.0;

const SQUARES_PER_PIXEL: f32 = 0.011;

pub fn plugin(app: &mut App) {
    app.init_resource::<Grabbable>()
        .init_resource::<Tracing>()
        .add_message::<Trace>()
        .init_resource::<Presses>()
        .init_resource::<Hovered>()
        .add_observer(observe)
        .add_systems(Update, (end_lost_presses, point, pinch).chain().in_set(Phase::Input));
}

fn observe(added: On<Add, (Stage, FlatBoard, Panels)>, mut commands: Commands) {
    let mut target = commands.entity(added.entity);
    target.observe(on_press).observe(on_drag).observe(on_release).observe(on_scroll);
    target.observe(on_over).observe(on_out);
}

/// The points from which a drag carries the piece, instead of moving the view.
#[derive(Resource, Default)]
pub struct Grabbable(pub Vec<Point>);

/// Whether a drag that begins on the board draws a line, instead of moving the view.
#[derive(Resource, Default)]
pub struct Tracing(pub bool);

/// A line that is being drawn on the board.
#[derive(Message, Clone, Copy, Debug)]
pub enum Trace {
    Through(Vec2),
    End,
}

/// A press that began on a board.
struct Gesture {
    pane: Pane,
    button: PointerButton,
    /// Where the pointer was when it last had an effect.
    at: Vec2,
    /// The point on which it began.
    point: Option<Point>,
    /// The point on which it began, if a drag from there carries a piece.
    piece: Option<Point>,
    /// Whether a drag draws a line.
    traces: bool,
    /// The brush with which it draws an arrow or a ring.
    brush: Option<Brush>,
    is_drag: bool,
}

#[derive(Resource, Default)]
struct Presses(HashMap<PointerId, Gesture>);

/// The entity under the mouse.
#[derive(Resource, Default)]
struct Hovered(Option<Entity>);

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    presses: ResMut<'w, Presses>,
    picker: Picker<'w, 's>,
    arrangement: Res<'w, Arrangement>,
    inputs: MessageWriter<'w, BoardInput>,
    changes: MessageWriter<'w, ViewChange>,
    traces: MessageWriter<'w, Trace>,
    sketch: ResMut<'w, Sketch>,
    drawings: MessageWriter<'w, Drawn>,
}

/// The points on which a click has an effect.
#[derive(SystemParam)]
struct Clickable<'w> {
    grabbable: Res<'w, Grabbable>,
    targets: Res<'w, Targets>,
}

impl Clickable<'_> {
    /// The point that a click is meant for. On a glued board, chess pieces hide other squares, so a
    /// click passes through a piece that cannot be picked up or captured to a legal move behind it.
    fn resolve(&self, hit: Point, picker: &mut Picker, position: Vec2) -> Point {
        let is_target = |point: &Point| self.targets.0.contains(point);
        let has_tall_pieces =
            picker.state.topology.wraps() && picker.state.layout.grid == Grid::Squares;
        if !has_tall_pieces || is_target(&hit) || self.grabbable.0.contains(&hit) {
            return hit;
        }
        picker.point_under(position).filter(is_target).unwrap_or(hit)
    }
}

fn on_press(
    press: On<Pointer<Press>>,
    mut gestures: Gestures,
    pointers: Query<(&PointerId, &PointerLocation)>,
    (clickable, tracing, mut pointing): (Clickable, Res<Tracing>, ResMut<Pointing>),
    keys: Res<ButtonInput<KeyCode>>,
) {
    // A button that goes down again has been released, whether or not that was reported.
    if gestures.presses.0.get(&press.pointer_id).is_some_and(|last| last.button == press.button) {
        gestures.release(press.pointer_id);
    }
    let (Gestures { presses, picker, sketch, .. }, at) =
        (&mut gestures, press.pointer_location.position);
    let Some(pane) = picker.pane_at(at) else { return };
    // Picking tests only a pointer's last position, which in a slow frame may be past the press.
    let is_still_there = pointers.iter().any(|(&id, now)| {
        id == press.pointer_id && now.location() == Some(&press.pointer_location)
    });
    let point = if is_still_there {
        picker.point_on(press.original_event_target(), at)
    } else {
        picker.point_at(at)
    };
    let point = point.map(|point| clickable.resolve(point, picker, at));
    let is_primary = press.button == PointerButton::Primary;
    let brush = sketch.brush_for(press.button, &keys).filter(|_| point.is_some());
    let gesture = Gesture {
        brush,
        pane,
        button: press.button,
        at,
        point,
        piece: point
            .filter(|point| is_primary && brush.is_none() && clickable.grabbable.0.contains(point)),
        traces: tracing.0 && is_primary && point.is_some() && presses.0.is_empty(),
        is_drag: false,
    };
    presses.0.insert(press.pointer_id, gesture);
    // A second finger turns both presses into a pinch or a two-finger drag.
    if presses.0.len() > 1 {
        presses.0.values_mut().for_each(|gesture| {
            (gesture.is_drag, gesture.piece, gesture.brush) = (true, None, None)
        });
    }
    pointing.cursor = None;
}

fn on_drag(drag: On<Pointer<Drag>>, mut gestures: Gestures) {
    let (Gestures { presses, picker, inputs, changes, traces, arrangement, sketch, .. }, to) =
        (&mut gestures, drag.pointer_location.position);
    let other = presses.0.iter().find(|(id, _)| **id != drag.pointer_id).map(|(_, other)| other.at);
    let threshold =
        if drag.pointer_id.is_mouse() { MOUSE_DRAG_THRESHOLD } else { TOUCH_DRAG_THRESHOLD };
    let gesture = presses.0.get_mut(&drag.pointer_id);
    let Some(gesture) =
        gesture.filter(|gesture| gesture.is_drag || gesture.at.distance(to) > threshold)
    else {
        return;
    };
    let (from, was_drag) =
        (std::mem::replace(&mut gesture.at, to), std::mem::replace(&mut gesture.is_drag, true));
    if let Some(piece) = gesture.piece {
        inputs.write_batch((!was_drag).then_some(BoardInput::Grab(piece)));
        return;
    }
    if let Some((brush, from)) = gesture.brush.zip(gesture.point) {
        return sketch.extend(brush, from, picker.point_at(to));
    }
    if gesture.traces {
        // A long stroke is reported in parts, so that it cannot be taken for a short one across a
        // seam.
        let parts = (from.distance(to) / TRACE_PIXELS).ceil().max(1.0) as u16;
        let shares = (u16::from(was_drag)..=parts).map(|part| f32::from(part) / f32::from(parts));
        let positions = shares.map(|share| from.lerp(to, share));
        traces.write_batch(positions.filter_map(|at| picker.place_at(at)).map(Trace::Through));
        return;
    }
    if let Some(other) = other.filter(|_| zooms(gesture.pane, **arrangement)) {
        let pinch = other.distance(to).max(1.0) / other.distance(from).max(1.0);
        changes.write(ViewChange::Zoom(pinch.log2()));
    }
    // Two fingers move the view by their middle.
    let pixels = (to - from) / picker.zoom.0 / if other.is_some() { 2.0 } else { 1.0 };
    changes.write(match (gesture.pane, gesture.button) {
        (Pane::Diagram(diagram), _) => ViewChange::Pan(pixels * vec2(1.0, -1.0) / diagram.scale),
        (Pane::Stage, PointerButton::Primary) => ViewChange::Drag(pixels),
        // The far side is turned over, so its near edge goes round the other way.
        (Pane::Inset(_), PointerButton::Primary) => ViewChange::Drag(pixels * vec2(-1.0, 1.0)),
        (Pane::Stage | Pane::Inset(_), _) => {
            ViewChange::Slide(pixels * vec2(1.0, -1.0) * SQUARES_PER_PIXEL)
        }
    });
}

fn on_release(release: On<Pointer<Release>>, mut gestures: Gestures) {
    gestures.release(release.pointer_id);
}

fn on_scroll(scroll: On<Pointer<Scroll>>, mut gestures: Gestures) {
    let pane = gestures.picker.pane_at(scroll.pointer_location.position);
    if pane.is_some_and(|pane| zooms(pane, *gestures.arrangement)) {
        let doublings = if scroll.unit == MouseScrollUnit::Line { 0.12 } else { 0.003 };
        gestures.changes.write(ViewChange::Zoom(scroll.y * doublings));
    }
}

/// Only the large view zooms. A glued flat board always shows whole.
fn zooms(pane: Pane, arrangement: Arrangement) -> bool {
    match pane {
        Pane::Diagram(diagram) => {
            arrangement == Arrangement::Tiles
                || arrangement == Arrangement::Flat && !diagram.topology.wraps()
        }
        _ => arrangement != Arrangement::Tiles,
    }
}

fn on_over(over: On<Pointer<Over>>, mut hovered: ResMut<Hovered>) {
    if over.pointer_id.is_mouse() {
        hovered.0 = Some(over.original_event_target());
    }
}

fn on_out(out: On<Pointer<Out>>, mut hovered: ResMut<Hovered>) {
    hovered.0.take_if(|entity| out.pointer_id.is_mouse() && *entity == out.original_event_target());
}

impl Gestures<'_, '_> {
    fn release(&mut self, pointer: PointerId) {
        let Some(gesture) = self.presses.0.remove(&pointer) else { return };
        let input = match (gesture.is_drag, gesture.piece, gesture.button) {
            (true, ..) if gesture.traces => {
                self.traces.write(Trace::End);
                return;
            }
            (true, ..) if gesture.brush.is_some() => {
                self.drawings.write_batch(self.sketch.finish().map(Drawn));
                return;
            }
            (false, _, PointerButton::Secondary)
                if let Some((brush, at)) = gesture.brush.zip(gesture.point) =>
            {
                self.drawings.write(Drawn(Drawing { brush, from: at, to: at }));
                return;
            }
            (true, None, _) => {
                self.changes.write(ViewChange::LetGo);
                return;
            }
            (true, Some(_), _) => BoardInput::Drop(self.picker.point_under(gesture.at)),
            (false, _, PointerButton::Primary) => {
                gesture.point.map_or(BoardInput::Cancel, BoardInput::Touch)
            }
            (false, ..) => BoardInput::Cancel,
        };
        self.inputs.write(input);
    }
}

/// Picking reports a release to what was under the pointer a frame before. So it reports none for
/// a tap that begins and ends in one frame, or for a drag that ends outside the window.
fn end_lost_presses(mut inputs: MessageReader<PointerInput>, mut gestures: Gestures) {
    let is_button = |input: &&PointerInput| {
        matches!(
            input.action,
            PointerAction::Press(_) | PointerAction::Release(_) | PointerAction::Cancel
        )
    };
    let last: HashMap<_, _> =
        inputs.read().filter(is_button).map(|input| (input.pointer_id, input.action)).collect();
    for (pointer, action) in last {
        match action {
            PointerAction::Release(_) => gestures.release(pointer),
            PointerAction::Cancel if gestures.presses.0.remove(&pointer).is_some() => {
                gestures.traces.write(Trace::End);
                gestures.changes.write(ViewChange::LetGo);
            }
            _ => {}
        }
    }
}

/// The board may move under a pointer that is still, so the point is found anew in every frame.
fn point(
    (mut inputs, mut exits): (MessageReader<PointerInput>, MessageReader<CursorLeft>),
    (presses, hovered, clickable): (Res<Presses>, Res<Hovered>, Clickable),
    mut picker: Picker,
    mut pointing: ResMut<Pointing>,
    mut mouse: Local<Option<Vec2>>,
) {
    if let Some(input) = inputs.read().last() {
        *mouse = input.pointer_id.is_mouse().then_some(input.location.position);
    }
    if exits.read().count() > 0 {
        *mouse = None;
    }
    let drag = presses.0.values().find(|gesture| gesture.is_drag);
    let carried =
        drag.filter(|drag| drag.piece.is_some()).and_then(|drag| picker.place_at(drag.at));
    let hover = match drag {
        Some(_) => carried.and_then(|place| picker.state.point_near(place)),
        None => hovered.0.zip(*mouse).and_then(|(entity, at)| {
            picker.point_on(entity, at).map(|hit| clickable.resolve(hit, &mut picker, at))
        }),
    };
    let cursor = pointing.cursor;
    pointing.set_if_neq(Pointing { hover, cursor, carried });
}

/// A Mac's trackpad reports a pinch as a gesture, and not as two fingers.
fn pinch(mut pinches: MessageReader<PinchGesture>, mut changes: MessageWriter<ViewChange>) {
    changes
        .write_batch(pinches.read().map(|pinch| ViewChange::Zoom((1.0 + pinch.0).max(0.1).log2())));
}
