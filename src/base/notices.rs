//! What the player is told in passing, on any screen.

use bevy::prelude::*;
use fangyuan_rules::{Fault, Message};

/// No more are shown at once. The rest wait their turn.
pub const SHOWN: usize = 3;

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    /// The long task that is running, if there is one. The player cancels it by taking it away.
    pub task: Option<LongTask>,
}

pub struct LongTask {
    pub name: Message,
    /// From 0 to 1.
    pub progress: f32,
}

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
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }
}
