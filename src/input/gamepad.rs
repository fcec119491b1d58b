//! Gamepads. Their buttons have bindings as keys do, and a pad can belong to one seat of a team.

use std::collections::HashMap;

use bevy::math::vec2;
use bevy::prelude::*;
use fangyuan_rules::Seat;

use super::bindings::{ARROWS, Trigger};
use super::dispatch::TriggerPressed;
use crate::base::{Capabilities, Redraw};
use crate::board::ViewChange;

/// The dead zones of the left stick, which steps, and of the right stick, which orbits.
pub const STEP_DEAD_ZONE: f32 = 0.6;

const ORBIT_DEAD_ZONE: f32 = 0.25;

/// The seconds before a held direction repeats, and then between repeats.
const REPEAT: [f64; 2] = [0.4, 0.12];

/// The pads that belong to one seat of a team.
#[derive(Resource, Default)]
pub struct Pads {
    pub seats: HashMap<Entity, Seat>,
    /// The seat that the next pad to be pressed is for.
    pub joining: Option<Seat>,
    /// The seats that may not use the board now. Their pads send [`SeatButton`]s instead.
    pub waiting: Vec<Seat>,
}

/// A button on the pad of a seat that is waiting for its turn.
#[derive(Message)]
pub struct SeatButton(pub Seat, pub GamepadButton);

impl Pads {
    /// Whether a pad's bindings apply. Otherwise a press joins a seat, or sends a [`SeatButton`].
    fn admit(
        &mut self,
        id: Entity,
        pad: &Gamepad,
        buttons: &mut MessageWriter<SeatButton>,
    ) -> bool {
        if let Some(seat) = self.joining.take_if(|_| pad.get_just_pressed().next().is_some()) {
            self.seats.retain(|_, other| *other != seat);
            self.seats.insert(id, seat);
            return false;
        }
        let Some(&seat) = self.seats.get(&id).filter(|seat| self.waiting.contains(seat)) else {
            return true;
        };
        buttons.write_batch(pad.get_just_pressed().map(|&button| SeatButton(seat, button)));
        false
    }
}

/// The direction that is held, and when it next repeats.
#[derive(Default)]
pub struct Repeat(Option<(GamepadButton, f64)>);

pub fn read(
    (pads, mut seats): (Query<(Entity, &Gamepad)>, ResMut<Pads>),
    (mut presses, mut buttons): (MessageWriter<TriggerPressed>, MessageWriter<SeatButton>),
    mut changes: MessageWriter<ViewChange>,
    (windows, capabilities): (Query<&Window>, Res<Capabilities>),
    mut repeat: Local<Repeat>,
    (time, mut redraw): (Res<Time<Real>>, ResMut<Redraw>),
) {
    let (now, seconds) = (time.elapsed_secs_f64(), time.delta_secs().min(0.1));
    // Gamepad input reaches unfocused programs too, so it needs the focus. A booth is exempt, since
    // it may have no window manager.
    let is_ours = !capabilities.may_leave || windows.iter().any(|window| window.focused);
    let pads = pads.iter().filter(|&(id, pad)| is_ours && seats.admit(id, pad, &mut buttons));
    let pads: Vec<_> = pads.map(|(_, pad)| pad).collect();
    repeat.0 = pads.iter().copied().find_map(direction).map(|way| match repeat.0 {
        Some((held, next)) if held == way && now < next => (held, next),
        earlier => {
            presses.write(TriggerPressed(Trigger::Pad(way)));
            let is_repeat = earlier.is_some_and(|(held, _)| held == way);
            (way, now + REPEAT[usize::from(is_repeat)])
        }
    });
    if repeat.0.is_some() {
        redraw.request();
    }
    for pad in pads {
        let others =
            pad.get_just_pressed().filter(|&button| ARROWS.iter().all(|arrow| arrow.1 != *button));
        presses.write_batch(others.map(|&button| TriggerPressed(Trigger::Pad(button))));
        if pad.right_stick().length() > ORBIT_DEAD_ZONE {
            changes.write(ViewChange::Nudge(pad.right_stick() * vec2(2.0, -1.5) * seconds));
        }
        for (trigger, sign) in
            [(GamepadButton::RightTrigger2, 1.0), (GamepadButton::LeftTrigger2, -1.0)]
        {
            if pad.pressed(trigger) {
                changes.write(ViewChange::Zoom(sign * seconds));
            }
        }
    }
}

/// The direction that is held. The left stick counts as the direction pad.
fn direction(pad: &Gamepad) -> Option<GamepadButton> {
    ARROWS.into_iter().find_map(|(_, button, way)| {
        (pad.pressed(button)
            || pad.just_pressed(button)
            || pad.left_stick().dot(way) > STEP_DEAD_ZONE)
            .then_some(button)
    })
}
