//! What the player is told in passing, on any screen.

use bevy::prelude::*;
use fangyuan_rules::{Fault, Message};

/// No more are shown at once. The rest wait their turn.
pub const SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

#[derive(PartialEq)]
pub struct Notice {
    pub text: Message,
    /// A warning stays until it is dismissed. Anything else goes with the next click.
    pub is_warning: bool,
}

impl Notices {
    pub fn tell(&mut self, text: Message) {
        self.add(Notice { text, is_warning: false });
    }

    pub fn warn(&mut self, fault: impl Into<Fault>) {
        self.add(Notice { text: fault.into().message().clone(), is_warning: true });
    }

    fn add(&mut self, notice: Notice) {
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }
}
