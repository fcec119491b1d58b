//! The buttons that features offer for the menu and the bars. A screen draws whatever is on offer,
//! and so knows no feature.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, Resource};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Ui};
use fangyuan_rules::Text;

use super::canvas::UiActions;
use super::dialog::Dialog;
use super::widgets::UiKit;
use super::widgets::button::Button;
use super::widgets::icon::Icon;
use super::widgets::tile::Badge;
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
    /// The banners below the home screen's cards.
    HomeBanners,
    /// Above the home screen's board, for someone who is new.
    Welcome,
    /// Beside New game.
    GameActions,
    /// Below the `GameActions`.
    GameLinks,
    /// The bar above a game, from the right.
    GameBar,
    /// On the result of a challenge, or of a game that has no rematch.
    AfterGame,
    /// After a lesson or a puzzle, in place of the usual way on.
    AfterExercise,
}

#[derive(Clone)]
pub struct Entry {
    slot: Slot,
    pub rank: u16,
    pub name: Text,
    pub icon: Icon,
    /// A second line, where there is room for one.
    about: Option<Text>,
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
        Self { slot, rank, name, icon, about: None, is_enabled: true, action: Arc::new(|_| {}) }
    }

    pub fn about(self, about: Text) -> Self {
        Self { about: Some(about), ..self }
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

    /// Draws the entry as a tile that fills `area`, and acts if it is pressed.
    pub fn show_tile(&self, ui: &mut Ui, kit: &UiKit, out: &mut UiActions, area: Rect) {
        kit.card(ui, area, false);
        let about = self.about.as_ref().map(|about| kit.say(about)).unwrap_or_default();
        if kit.tile(ui, area, Badge::Icon(self.icon), [kit.say(&self.name), about], false).clicked()
        {
            (self.action)(out);
        }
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
