//! One page for the player's progress in every game.

mod graph;
mod ui;

use bevy::prelude::*;
use fangyuan_rules::text;

use crate::base::{BoardUse, Screen};
use crate::ui::{Entry, Icon, Register, Slot};

const PROGRESS: Screen = Screen::new("Progress", BoardUse::None);

pub fn plugin(app: &mut App) {
    let link = Entry::new(Slot::GameLinks, 20, text!("progress"), Icon::Chart).goes_to(PROGRESS);
    app.add_screen(PROGRESS, ui::show).allow_return(PROGRESS).add_entries(link.offer());
}
