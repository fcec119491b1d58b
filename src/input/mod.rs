//! Devices. Pointer, keyboard, gamepad and the screens' buttons all end in the same [`Intent`]s.

pub mod gamepad;
pub mod keyboard;

mod cursor;
mod intent;
mod pointer;

pub use cursor::Pointing;
pub use gamepad::Pads;
pub use intent::{Arrangement, Dialog, Filing, Intent, Order, Reviewing, Teamwork, ViewChange};
pub use pointer::Grabbable;

use bevy::prelude::*;

use crate::base::{Phase, Redraw};
use crate::board::Panes;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .init_resource::<Panes>()
        .init_resource::<Pointing>()
        .init_resource::<Grabbable>()
        .init_resource::<gamepad::Pads>()
        .add_systems(
            Update,
            (pointer::read, keyboard::read, gamepad::read).chain().in_set(Phase::Input),
        )
        .add_systems(
            PostUpdate,
            wake.after(bevy_egui::EguiPostUpdateSet::EndPass).run_if(on_message::<Intent>),
        );
}

fn wake(mut redraw: ResMut<Redraw>) {
    redraw.request();
}
