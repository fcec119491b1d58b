//! What every layer stands on: screens and phases, settings, storage, background jobs and
//! redrawing.

pub mod jobs;
pub mod monitors;
pub mod notices;
pub mod platform;

mod capabilities;
mod launch;
mod redraw;
mod rng;
mod screen;
mod settings;

pub use capabilities::Capabilities;
pub use jobs::{Job, JobSender, Jobs};
pub use launch::{Host, Hosting, Launch, Remote};
pub use monitors::ProjectorPlace;
pub use notices::{LongTask, Notice, NoticeKind, Notices};
pub use platform::clipboard::SystemClipboard;
pub use platform::dialogs::FilePicker;
pub use platform::fonts::SystemFont;
pub use platform::keep_awake::KeepAwake;
pub use platform::pictures::SavePicture;
pub use platform::speaker::Speaker;
pub use platform::storage::{Saver, Storage, Stored};
pub use platform::time::FrameGap;
pub use platform::{LinkFollowed, Navigated};
pub use redraw::{Redraw, Waker};
pub use rng::GameRng;
pub use screen::{BoardUse, Phase, Screen, UiPhase};
pub use settings::{Choices, Quality, Seating, Settings, Speed, load as load_settings};

use bevy::prelude::*;

use platform::{pictures, screen_reader, storage, time};

pub fn plugin(app: &mut App) {
    app.add_message::<LinkFollowed>()
        .add_message::<Navigated>()
        .init_resource::<Notices>()
        .init_resource::<GameRng>()
        .add_plugins((
            screen::plugin,
            time::plugin,
            redraw::plugin,
            jobs::plugin,
            storage::plugin,
            settings::plugin,
            screen_reader::plugin,
            pictures::plugin,
        ));
}
