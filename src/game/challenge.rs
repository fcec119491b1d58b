//! Ends a challenge whose goal is reached, or whose turns are up.

use bevy::prelude::*;
use fangyuan_learn::Race;
use fangyuan_table::{Actor, Order};

use super::active::ActiveGame;
use super::command::GameCommand;

/// The goal and the turns of the active game, if it is a challenge that has them.
#[derive(Resource, Default)]
pub struct ActiveRace(pub Option<Race>);

pub fn referee(mut commands: Commands, active: Res<ActiveGame>, mut race: ResMut<ActiveRace>) {
    if !active.is_changed() {
        return;
    }
    race.0 = fangyuan_learn::race_of(&active);
    let standing = race.0.as_ref().map(|race| race.standing_in(&active));
    if let Some(standing) = standing.filter(|it| it.is_over())
        && active.outcome().is_none()
        && !active.can_redo()
    {
        commands
            .queue(GameCommand { by: Actor::Referee, order: Order::Declare(standing.leader()) });
    }
}
