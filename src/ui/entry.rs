//! The buttons that features offer for the menu and the bars. A screen draws whatever is on offer,
//! and so knows no feature.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Resource};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use fangyuan_rules::Text;

use super::canvas::UiActions;
use super::dialog::Dialog;
use super::widgets::UiKit;
use super::widgets::button::Button;
use super::widgets::icon::Icon;
use crate::base::{Screen, UiPhase};

pub fn plugin(app: &mut App) {
    let clear = |mut entries: ResMut<Entries>| entries.0.clear();
    app.init_resource::<Entries>()
        .add_systems(EguiPrimaryContextPass, clear.in_set(UiPhase::Prepare));
}

/// Where an entry goes, and its rank there. Lower ranks come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The menu of every screen. A line divides each hundred ranks from the next.
    Menu,
    /// The home screen's bar, from the right.
    HomeBar,
    /// Beside New game.
    GameActions,
    /// Below the `GameActions`.
    GameLinks,
    /// The bar above a game, from the right.
    GameBar,
    /// On the result of a game that has no rematch.
    AfterGame,
}

#[derive(Clone)]
pub struct Entry {
    slot: Slot,
    pub rank: u16,
    pub name: Text,
    pub icon: Icon,
    is_enabled: bool,
    action: Arc<dyn Fn(&mut UiActions) + Send + Sync>,
}

/// This frame's entries. Systems added with [`add_entries`](super::Register::add_entries) fill it.
#[derive(Resource, Default)]
pub struct Entries(Vec<Entry>);

impl Entries {
    pub fn add(&mut self, entry: Entry) {
        self.0.push(entry);
    }

    pub(super) fn of(&self, slot: Slot) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.0.iter().filter(|entry| entry.slot == slot).collect();
        entries.sort_by_key(|entry| entry.rank);
        entries
    }
}

impl Entry {
    pub fn new(slot: Slot, rank: u16, name: Text, icon: Icon) -> Self {
        Self { slot, rank, name, icon, is_enabled: true, action: Arc::new(|_| {}) }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn does(self, action: impl Fn(&mut UiActions) + Send + Sync + 'static) -> Self {
        Self { action: Arc::new(action), ..self }
    }

    pub fn opens(self, dialog: Dialog) -> Self {
        self.does(move |out| out.toggle(dialog))
    }

    pub fn goes_to(self, screen: Screen) -> Self {
        self.does(move |out| out.go_to(screen))
    }

    /// A system that offers this entry. Run conditions say when.
    pub fn offer(self) -> impl Fn(ResMut<Entries>) {
        move |mut entries| entries.add(self.clone())
    }

    /// Draws the entry as a button in some `style`, and acts if it is pressed.
    pub fn show<'k>(
        &self,
        ui: &mut Ui,
        kit: &'k UiKit,
        out: &mut UiActions,
        style: impl FnOnce(Button<'k>, Icon) -> Button<'k>,
    ) {
        if style(kit.button(&self.name), self.icon).enabled(self.is_enabled).pressed(ui) {
            if self.slot == Slot::Menu {
                out.close_dialog();
            }
            (self.action)(out);
        }
    }
}
