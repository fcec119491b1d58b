//! Everything that differs from one system to another.

pub mod keep_awake;
pub mod speaker;
