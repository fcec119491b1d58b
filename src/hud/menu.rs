//! A game's own entries in the menu.

use bevy::prelude::{Res, ResMut, Single, With};
use fangyuan_rules::text;
use fangyuan_table::{Mode, Order};

use super::forms::TABLE;
use super::phone;
use crate::base::Capabilities;
use crate::board::ui::controls::other_view;
use crate::board::{Arrangement, BoardState, Stage, ViewChange};
use crate::game::{ActiveGame, OpenSetup, Question, SelectionInput};
use crate::ui::{Entries, Entry, Icon, ScreenLayout, Slot};

pub fn offer_views(
    mut entries: ResMut<Entries>,
    state: Single<&BoardState, With<Stage>>,
    (arrangement, layout): (Res<Arrangement>, Res<ScreenLayout>),
) {
    if layout.is_column && state.topology.wraps() {
        entries
            .add(Entry::new(Slot::Menu, 120, text!("view-tools"), Icon::Ring).opens(phone::VIEWS));
    }
    let flip = (130, text!("flip"), Icon::Swap, ViewChange::Flip);
    let other =
        other_view(&state, *arrangement).map(|(name, change)| (120, name, Icon::Flat, change));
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
    let restart = Order::Rematch { swap: false };
    if active.allows(restart.clone()) {
        let kind = active.setup().kind.clone();
        entries.add(
            entry(10, text!("new-game"), Icon::Plus)
                .does(move |out| out.trigger(OpenSetup::of(&kind))),
        );
        entries.add(
            giving(entry(20, text!("restart"), Icon::Reset), restart)
                .enabled(!active.record().is_empty()),
        );
    }
    if active.allows(Order::Undo) && active.can_redo() {
        entries.add(giving(entry(30, text!("redo"), Icon::Redo), Order::Redo));
    }
    if active.allows(Order::Undo) && active.time_control().is_some() {
        let is_running = active.clock_running().is_some() && active.pause().is_none();
        entries.add(
            giving(entry(40, text!("pause"), Icon::Pause), Order::TogglePause).enabled(is_running),
        );
    }
    let draw = entry(50, text!("offer-draw"), Icon::Equal).enabled(active.allows(active.draw()));
    entries.add(draw.does(|out| out.send(SelectionInput::OfferDraw)));
    let resign =
        entry(60, text!("resign"), Icon::Flag).enabled(active.allows(active.resignation()));
    entries.add(resign.does(|out| out.send(SelectionInput::Ask(Question::Resign))));
    entries.add(entry(115, text!("table"), Icon::People).opens(TABLE));
}
