//! Applies an order to the table, and dispatches the events that result.

use std::time::Duration;

use bevy::prelude::*;
use fangyuan_table::{Actor, Mode, Order, TableEvent};

use super::active::ActiveGame;
use super::hint::HintAsked;
use super::lifecycle::begin;
use super::selection::Selection;
use super::{ending, team};
use crate::base::{GameRng, Notices, Redraw};
use crate::board::{BoardEvent, Sound};

/// Below this, a clock ticks aloud and is shown as urgent.
pub const LOW_TIME: Duration = Duration::from_secs(10);

/// An order for the active game, as a Bevy command. If a person's is denied, a notice says why.
#[derive(Clone, Debug, PartialEq)]
pub struct GameCommand {
    pub by: Actor,
    pub order: Order,
}

impl Command for GameCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(mut active) = world.get_resource_mut::<ActiveGame>() else { return };
        let before = active.here();
        match active.bypass_change_detection().table.apply(self.by, self.order) {
            Ok(events) => {
                active.set_changed();
                if matches!(self.by, Actor::Person(_)) && active.here() != before {
                    world.insert_resource(Selection::default());
                }
                if matches!(self.by, Actor::Person(_) | Actor::Onlooker) {
                    world.resource_mut::<Notices>().withdraw_refusal();
                }
                events.into_iter().for_each(|event| dispatch(event, world));
            }
            Err(_) if matches!(self.by, Actor::Computer(_) | Actor::Remote(_) | Actor::Referee) => {
                return;
            }
            Err(denied) => world.resource_mut::<Notices>().refuse(denied.text()),
        }
        world.resource_mut::<Redraw>().request();
    }
}

pub(super) fn dispatch(event: TableEvent, world: &mut World) {
    let mut active = world.resource_mut::<ActiveGame>();
    match event {
        TableEvent::Acted(side, events) => active.pending.push(BoardEvent::Action(side, events)),
        TableEvent::Ended(outcome) => {
            let mood = ending::mood(&active, outcome);
            active.pending.push(BoardEvent::End(outcome, mood));
        }
        TableEvent::Jumped => active.pending.push(BoardEvent::Jump),
        TableEvent::Edited => active.bypass_change_detection().file.is_dirty = true,
        TableEvent::Interrupted => active.set_changed(),
        TableEvent::ClockTicked(left) => {
            if left <= LOW_TIME && active.awaits_person() {
                world.write_message(Sound::LowTime);
            }
        }
        TableEvent::HintAsked => _ = world.write_message(HintAsked),
        TableEvent::ModeChanged => {
            active.pending.clear();
            active.is_new = true;
        }
        TableEvent::Branched(next) => begin(*next, Mode::Play).apply(world),
        TableEvent::Rematched(next) => {
            let next = team::redrawn(*next, &mut world.resource_mut::<GameRng>().0);
            begin(next, Mode::Play).apply(world);
        }
    }
}
