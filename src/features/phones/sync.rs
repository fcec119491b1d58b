//! Keeps the room and the game on the screen in step.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_room::Room;
use fangyuan_table::{LONGEST_GAP, Mode};

use super::hosting::Phones;
use crate::base::{Capabilities, FrameGap, Redraw, Screen};
use crate::game::{ActiveGame, GameCommand};
use crate::ui::Locale;

/// More orders than this in one frame wait for the next.
const MOST_ORDERS: usize = 64;

/// Shows the room the game that is being played, if any, and then runs `task`.
fn mirrored<T>(world: &World, task: impl FnOnce(&mut Room) -> T) -> T {
    let is_playing = *world.resource::<State<Screen>>() == Screen::PLAY;
    let active =
        world.get_resource::<ActiveGame>().filter(|it| is_playing && it.mode() == Mode::Play);
    world.resource::<Phones>().host.with(|room| {
        // A booth shows phones only a crowd's game, and never a visitor's own.
        let is_shown = world.resource::<Capabilities>().has_full_interface
            || room.seating().crowds != default();
        room.mirror(
            active.filter(|_| is_shown).map(|it| (it.serial(), &**it)),
            world.resource::<Locale>(),
        );
        task(room)
    })
}

pub fn publish(world: &mut World) {
    mirrored(world, |_| {});
}

/// Carries out the room's orders one by one, since each may make the next stale.
pub fn exchange(world: &mut World, mut was_counting: Local<bool>) {
    // The time before a countdown's first frame was spent at rest, waiting for the first vote.
    let gap = world.resource::<FrameGap>().length;
    let passed = if *was_counting && gap < LONGEST_GAP { gap } else { Duration::ZERO };
    *was_counting = mirrored(world, |room| {
        room.pass_time(passed);
        room.tally().is_some_and(|tally| tally.left.is_some())
    });
    for _ in 0..MOST_ORDERS {
        let Some((by, order)) = mirrored(world, |room| room.next_order(world.resource::<Locale>()))
        else {
            return;
        };
        GameCommand { by, order }.apply(world);
    }
    world.resource_mut::<Redraw>().request();
}
