//! The home screen.

mod ui;

use bevy::prelude::*;

use crate::base::{Capabilities, Screen};
use crate::ui::Register;

pub fn plugin(app: &mut App) {
    if Capabilities::of(app).has_full_interface {
        app.add_screen(Screen::HOME, ui::show);
    }
}
