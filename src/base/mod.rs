//! What every layer stands on: screens and phases, settings, storage, background jobs and redrawing.

pub mod jobs;
pub mod notices;
pub mod platform;
pub mod redraw;
pub mod settings;
pub mod storage;

mod screen;

pub use jobs::{Job, JobSender, Jobs};
pub use notices::{Notice, Notices};
pub use platform::keep_awake::KeepAwake;
pub use platform::speaker::Speaker;
pub use redraw::{Redraw, Waker};
pub use screen::{Phase, Screen};
pub use settings::{Choices, Seating, Settings, Speed};
pub use storage::{Saver, Storage, Stored};
