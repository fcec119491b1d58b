//! Which of the dialogs that a player opens at will is open.

use bevy::prelude::*;

use crate::input::{Dialog, Intent};

#[derive(Resource, Default)]
pub struct Open(pub Option<Dialog>);

/// Asking for the open dialog again closes it.
pub fn follow_intents(mut intents: MessageReader<Intent>, mut open: ResMut<Open>) {
    for intent in intents.read() {
        if let &Intent::Open(dialog) = intent {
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
