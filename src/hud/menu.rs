//! A game's own entries in the menu.

use bevy::prelude::{Res, ResMut};
use fangyuan_rules::text;
use fangyuan_table::{Mode, Order};

use super::forms::TABLE;
use crate::base::Capabilities;
use crate::board::ui::controls::other_view;
use crate::board::{Boards, ViewChange};
use crate::game::{ActiveGame, Question, SelectionInput};
use crate::ui::{Entries, Entry, Icon, Slot};

pub fn offer_views(mut entries: ResMut<Entries>, boards: Boards) {
    let flip = (130, text!("flip"), Icon::Swap, ViewChange::Flip);
    let other = other_view(&boards).map(|(name, change)| (120, name, Icon::Flat, change));
    for (rank, name, icon, change) in other.into_iter().chain([flip]) {
        entries.add(
            Entry::new(Slot::Menu, rank, name, icon).does(move |out| out.send(change.clone())),
        );
    }
}

pub fn offer_play(
    mut entries: ResMut<Entries>,
    active: Res<ActiveGame>,
    capabilities: Res<Capabilities>,
) {
    if active.mode() != Mode::Play || !capabilities.has_full_interface {
        return;
    }
    let entry = |rank, name, icon| Entry::new(Slot::Menu, rank, name, icon);
    let giving = |entry: Entry, order| {
        let command = active.command(order);
        entry.does(move |out| out.run(command.clone()))
    };
    if active.allows(Order::Undo) {
        entries.add(
            giving(entry(10, text!("redo"), Icon::Redo), Order::Redo).enabled(active.can_redo()),
        );
    }
    if active.allows(Order::Undo) && active.time_control().is_some() {
        let is_running = active.clock_running().is_some() && active.pause().is_none();
        entries.add(
            giving(entry(20, text!("pause"), Icon::Pause), Order::TogglePause).enabled(is_running),
        );
    }
    entries.add(entry(30, text!("table"), Icon::People).opens(TABLE));
    let resign =
        entry(40, text!("resign"), Icon::Flag).enabled(active.allows(active.resignation()));
    entries.add(resign.does(|out| out.send(SelectionInput::Ask(Question::Resign))));
}
