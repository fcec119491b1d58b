//! Gamepads assigned to a seat. Out of turn, a seat's gamepad can only raise a hand or vote.

use bevy::prelude::*;
use fangyuan_table::{Actor, Order};

use crate::base::{Phase, Screen};
use crate::game::{ActiveGame, GameCommand, Playing, is_team_game};
use crate::input::{Pads, SeatButton};

pub fn plugin(app: &mut App) {
    let buttons = follow_buttons.before(Playing).in_set(Phase::Play).run_if(is_team_game);
    app.add_systems(Update, (note_waiting.before(Phase::Input), buttons));
}

fn note_waiting(
    mut pads: ResMut<Pads>,
    active: Option<Res<ActiveGame>>,
    screen: Res<State<Screen>>,
) {
    let game = active.filter(|active| *screen == Screen::PLAY && active.is_team_game());
    let is_waiting = |seat| {
        game.as_ref().is_some_and(|game| {
            game.vote().is_some() || game.to_act().is_some_and(|(other, _)| other != seat)
        })
    };
    pads.waiting = pads.seats.values().copied().filter(|&seat| is_waiting(seat)).collect();
}

fn follow_buttons(
    mut commands: Commands,
    mut buttons: MessageReader<SeatButton>,
    active: Res<ActiveGame>,
) {
    for &SeatButton(seat, button) in buttons.read() {
        let mut hands = active
            .game()
            .duties(seat.side)
            .into_iter()
            .filter(|duty| duty.seat == seat)
            .map(|duty| Order::RaiseHand(duty.role));
        let order = match (button, active.vote().is_some()) {
            (GamepadButton::South, true) => Some(Order::Vote(true)),
            (GamepadButton::East, true) => Some(Order::Vote(false)),
            (GamepadButton::South, false) => hands.next(),
            (GamepadButton::West, false) => hands.nth(1),
            _ => None,
        };
        if let Some(order) = order {
            commands.queue(GameCommand { by: Actor::Person(seat), order });
        }
    }
}
