//! Which of the dialogs that a player opens at will is open.

use bevy::prelude::*;

use crate::features::booth::Booth;
use crate::input::{Dialog, Intent};

#[derive(Resource, Default)]
pub struct Open(pub Option<Dialog>);

/// Asking for the open dialog again closes it. A booth has few.
pub fn follow_intents(
    mut intents: MessageReader<Intent>,
    mut open: ResMut<Open>,
    booth: Option<Res<Booth>>,
) {
    for intent in intents.read() {
        let is_for_visitors =
            |dialog| matches!(dialog, Dialog::Rules | Dialog::Aids | Dialog::Credits);
        if let &Intent::Open(dialog) = intent
            && (is_for_visitors(dialog) || booth.is_some() == (dialog == Dialog::Staff))
        {
            open.0 = (open.0 != Some(dialog)).then_some(dialog);
        }
    }
}

/// A run condition.
pub fn is(dialog: Dialog) -> impl Fn(Res<Open>) -> bool {
    move |open| open.0 == Some(dialog)
}

pub fn close(mut open: ResMut<Open>) {
    open.0 = None;
}
