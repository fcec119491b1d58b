//! Devices. Pointer, keyboard and the screens' buttons all end in the same [`Intent`]s.

pub mod keyboard;
pub mod picker;

mod cursor;
mod intent;
mod pointer;

pub use cursor::Pointing;
pub use intent::{Arrangement, Intent, ViewChange};
pub use picker::Panes;

use bevy::prelude::*;

use crate::Phase;
use crate::pace::Pace;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .init_resource::<Panes>()
        .init_resource::<Pointing>()
        .add_systems(Update, (pointer::read, keyboard::read).chain().in_set(Phase::Input))
        .add_systems(
            PostUpdate,
            wake.after(bevy_egui::EguiPostUpdateSet::EndPass).run_if(on_message::<Intent>),
        );
}

fn wake(mut pace: ResMut<Pace>) {
    pace.keep_moving();
}
