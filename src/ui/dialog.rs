//! Which of the dialogs that a player opens at will is open.

use bevy::prelude::*;

use crate::base::{Audience, Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_message::<ToggleDialog>()
        .add_systems(Update, close.before(Phase::Input).run_if(state_changed::<Screen>))
        .add_systems(Update, toggle.in_set(Phase::Play));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// What the bar has no room for.
    Menu,
    Keys,
    Settings,
    /// Setting up the outside engine.
    Engine,
    Aids,
    Table,
    Typing,
    Share,
    OpenFile,
    Export,
    EmptyBin,
    Organiser,
    Learn,
    Puzzles,
    Progress,
    Rules,
    /// The steps of the explorer's tour.
    Steps,
    Credits,
    /// The way out of a booth.
    Staff,
}

impl Dialog {
    pub(super) fn is_for(self, audience: Audience) -> bool {
        match self {
            Self::Menu | Self::Rules | Self::Aids | Self::Steps | Self::Credits => true,
            Self::Staff => audience == Audience::Visitors,
            _ => audience == Audience::Owner,
        }
    }
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

/// Opens a dialog, or closes it if it is open.
#[derive(Message)]
pub struct ToggleDialog(pub Dialog);

/// A run condition.
pub fn is_open(dialog: Dialog) -> impl Fn(Res<OpenDialog>) -> bool + Clone {
    move |open| open.0 == Some(dialog)
}

fn toggle(
    mut toggles: MessageReader<ToggleDialog>,
    mut open: ResMut<OpenDialog>,
    audience: Res<Audience>,
) {
    for &ToggleDialog(dialog) in toggles.read().filter(|toggle| toggle.0.is_for(*audience)) {
        open.0 = (open.0 != Some(dialog)).then_some(dialog);
    }
}

fn close(mut open: ResMut<OpenDialog>) {
    open.0 = None;
}
