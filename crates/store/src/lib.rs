//! Everything that Fangyuan keeps on disk: saved games, settings and players' own variants.
//!
//! Files are RON with a format version. They are written whole or not at all, and a file that
//! cannot be read is reported by name and left alone.

mod data_dir;
mod file;
mod saved_game;
mod writer;

pub use data_dir::{DataDir, game_kind};
pub use file::{read_versioned, to_ron};
pub use saved_game::{game_to_ron, read_game};
pub use writer::Writer;
