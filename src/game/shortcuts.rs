//! Turns keyboard shortcuts into orders.

use bevy::prelude::*;
use fangyuan_rules::{Role, Side};
use fangyuan_table::{Actor, Mode, Order};

use super::active::ActiveGame;
use super::command::GameCommand;
use super::selection::SelectionInput;
use crate::input::Shortcut;

pub fn follow(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    active: Res<ActiveGame>,
) {
    for &shortcut in shortcuts.read() {
        let order = match shortcut {
            Shortcut::Undo => Order::Undo,
            Shortcut::Redo => Order::Redo,
            Shortcut::Hint => Order::Hint,
            Shortcut::Pause => Order::TogglePause,
            Shortcut::Hurry => Order::Hurry,
            Shortcut::Turn(..0) => Order::Undo,
            Shortcut::Turn(_) => Order::Redo,
            Shortcut::First if active.mode() == Mode::Review => Order::GoTo(0),
            Shortcut::Last if active.mode() == Mode::Review => Order::GoTo(usize::MAX),
            Shortcut::PickRole(role) => {
                commands.write_message(SelectionInput::PickRole(role));
                continue;
            }
            Shortcut::RaiseHand(side, role) => {
                raised_hand(&active, side, role).into_iter().for_each(|hand| commands.queue(hand));
                continue;
            }
            _ => continue,
        };
        commands.queue(active.command(order));
    }
}

/// The command that raises the hand of the seat that holds `role`.
fn raised_hand(active: &ActiveGame, side: Side, role: Role) -> Option<GameCommand> {
    let duties = active.game().duties(side);
    let duty = duties.iter().find(|duty| duty.role == role)?;
    Some(GameCommand { by: Actor::Person(duty.seat), order: Order::RaiseHand(role) })
}
