//! The coach's line on the last action.

use bevy::prelude::*;
use fangyuan_rules::Message;

#[derive(Resource, Default)]
pub struct Commentary {
    pub line: Option<Message>,
}

pub fn follow() {}
