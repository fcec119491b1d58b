//! Tracks which dialog the player has opened.

use bevy::prelude::*;

use crate::base::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_message::<ToggleDialog>()
        .add_systems(Update, close.before(Phase::Input).run_if(state_changed::<Screen>))
        .add_systems(Update, toggle.in_set(Phase::Play));
}

/// A dialog's name. A feature declares each of its own as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialog(pub &'static str);

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

/// Opens a dialog, or closes it if it is open.
#[derive(Message)]
pub struct ToggleDialog(pub Dialog);

/// A run condition: this dialog is open.
pub fn is_open(dialog: Dialog) -> impl Fn(Res<OpenDialog>) -> bool + Clone {
    move |open| open.0 == Some(dialog)
}

fn toggle(mut toggles: MessageReader<ToggleDialog>, mut open: ResMut<OpenDialog>) {
    for &ToggleDialog(dialog) in toggles.read() {
        open.0 = (open.0 != Some(dialog)).then_some(dialog);
    }
}

fn close(mut open: ResMut<OpenDialog>) {
    open.0 = None;
}
