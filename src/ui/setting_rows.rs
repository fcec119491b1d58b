//! The rows that features add to the dialogs of settings.

use bevy::prelude::Resource;
use bevy_egui::egui::Ui;

use super::canvas::UiActions;
use super::widgets::UiKit;
use crate::base::Settings;

/// A dialog of settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsPage {
    General,
    Aids,
}

pub type SettingRow = fn(&mut Ui, &UiKit, &mut Settings, &mut UiActions);

#[derive(Resource, Default)]
pub struct SettingRows(pub(super) Vec<(SettingsPage, SettingRow)>);

impl SettingRows {
    /// In the order in which they were added.
    pub fn of(&self, page: SettingsPage) -> impl Iterator<Item = SettingRow> {
        self.0.iter().filter(move |row| row.0 == page).map(|row| row.1)
    }
}
