//! How a feature adds its screens, dialogs, buttons and settings.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::{self, Dialog};
use super::setting_rows::{SettingRow, SettingRows, SettingsPage};
use crate::base::{Screen, UiPhase};

/// The screens that a reload returns to.
#[derive(Resource, Default)]
pub struct Revisitable(pub Vec<Screen>);

pub trait Register {
    /// Runs `show` while `screen` fills the window.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Lets a page that is loaded again return to `screen`, which has to need nothing but entering.
    fn allow_return(&mut self, screen: Screen) -> &mut Self;

    /// Runs `show` while `dialog` is open.
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Runs `offer` before the screens are drawn, so that it can add to the
    /// [`Entries`](super::Entries).
    fn add_entries<M>(&mut self, offer: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;

    /// Adds a row to a dialog of settings.
    fn add_setting(&mut self, page: SettingsPage, row: SettingRow) -> &mut Self;
}

impl Register for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            show.in_set(UiPhase::Screens).run_if(in_state(screen)),
        )
    }

    fn allow_return(&mut self, screen: Screen) -> &mut Self {
        self.world_mut().resource_mut::<Revisitable>().0.push(screen);
        self
    }

    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            show.in_set(UiPhase::Dialogs).run_if(dialog::is_open(dialog)),
        )
    }

    fn add_entries<M>(&mut self, offer: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(EguiPrimaryContextPass, offer.in_set(UiPhase::Entries))
    }

    fn add_setting(&mut self, page: SettingsPage, row: SettingRow) -> &mut Self {
        self.world_mut().resource_mut::<SettingRows>().0.push((page, row));
        self
    }
}
