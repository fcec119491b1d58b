//! Everything that differs from one system to another.

pub mod clipboard;
pub mod dialogs;
pub mod gamepads;
pub mod keep_awake;
pub mod speaker;
pub mod storage;
pub mod threads;
pub mod time;
