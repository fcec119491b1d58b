//! Devices. Pointer, touch, keys and pads become [`BoardInput`]s, [`Shortcut`]s and changes of
//! view.

pub mod bindings;
pub mod gamepad;

mod cursor;
mod dispatch;
mod grid;
mod keyboard;
mod pointer;
mod sketch;

pub use bindings::{Bind, Control, Scope, Shortcut, Trigger};
pub use dispatch::ArrowMode;
pub use gamepad::{Pads, SeatButton};
pub use grid::{Blocked, Patterns, Targets};
pub use pointer::{Grabbable, Trace, Tracing};
pub use sketch::{Drawn, Sketch};

use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use fangyuan_rules::Point;

use crate::base::{Phase, Redraw};
use crate::board::{BoardEvent, Effects, ViewChange};
use dispatch::TriggerPressed;

pub fn plugin(app: &mut App) {
    let read = (gamepad::read, dispatch::dispatch, skip_finale);
    app.add_plugins((keyboard::plugin, pointer::plugin, grid::plugin))
        .add_message::<BoardInput>()
        .add_message::<Shortcut>()
        .add_message::<Drawn>()
        .init_resource::<Sketch>()
        .add_message::<TriggerPressed>()
        .add_message::<SeatButton>()
        .init_resource::<ArrowMode>()
        .init_resource::<Pads>()
        .init_resource::<bindings::Bindings>()
        .add_systems(Update, read.chain().in_set(Phase::Input))
        .add_systems(
            PostUpdate,
            redraw.run_if(
                on_message::<BoardInput>
                    .or_eager(on_message::<ViewChange>)
                    .or_eager(on_message::<Trace>)
                    .or_eager(resource_changed::<Sketch>),
            ),
        );
}

/// What a player does on the board, whichever device it was done with.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum BoardInput {
    /// Touches a point: to take up a piece, to put it down, or to place one.
    Touch(Point),
    /// Takes a piece up by dragging it.
    Grab(Point),
    /// Lets go of it, on a point or off the board.
    Drop(Option<Point>),
    /// Puts the piece back, or closes the question.
    Cancel,
}

fn redraw(mut redraw: ResMut<Redraw>) {
    redraw.request();
}

/// Any key, button or touch cuts the end of a game short.
fn skip_finale(
    mut triggers: MessageReader<TriggerPressed>,
    mut pointers: MessageReader<PointerInput>,
    effects: Res<Effects>,
    mut events: MessageWriter<BoardEvent>,
) {
    let presses = pointers.read().filter(|input| matches!(input.action, PointerAction::Press(_)));
    if triggers.read().count() + presses.count() > 0 && effects.finale.is_some() {
        events.write(BoardEvent::Jump);
    }
}
