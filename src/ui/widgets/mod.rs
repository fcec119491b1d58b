//! The theme's widgets. No screen uses one of egui's own.

pub mod button;
pub mod fold;
pub mod icon;
pub mod panels;
pub mod tile;
pub mod writing;

mod controls;
mod pieces;

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use fangyuan_content::GameTexts;
use fangyuan_rules::{GameKind, Text};

use super::entry::{Entries, Entry, Slot};
use super::locale::Locale;
use super::page::WayBack;
use super::screen_layout::ScreenLayout;
use super::theme::UiTheme;
use crate::base::Capabilities;

/// Makes widgets, in the player's theme and language. It dereferences to the theme.
#[derive(SystemParam)]
pub struct UiKit<'w> {
    theme: Res<'w, UiTheme>,
    entries: Res<'w, Entries>,
    pub way_back: Res<'w, WayBack>,
    pub layout: Res<'w, ScreenLayout>,
    pub locale: Res<'w, Locale>,
    pub capabilities: Res<'w, Capabilities>,
}

impl Deref for UiKit<'_> {
    type Target = UiTheme;

    fn deref(&self) -> &UiTheme {
        &self.theme
    }
}

impl UiKit<'_> {
    /// What the features offer in a slot, in order.
    pub fn entries(&self, slot: Slot) -> Vec<&Entry> {
        self.entries.of(slot)
    }

    pub fn say(&self, message: &Text) -> String {
        self.locale.say(message)
    }

    pub fn capitalised(&self, message: &Text) -> String {
        self.locale.capitalised(message)
    }

    pub fn game(&self, kind: &GameKind) -> GameTexts {
        self.locale.game(kind)
    }
}
