//! Everything that Fangyuan keeps on disk, and the records that it exchanges with others.
//!
//! Its own files are RON with a format version, and are written whole or not at all. One that
//! is damaged is set aside, and one from a newer version is left alone.

mod claim;
mod club;
mod counts;
mod data_dir;
mod exchange;
mod file;
mod kept;
mod pgn;
mod progress;
mod saved_game;
mod writer;

pub use claim::Claim;
pub use club::Club;
pub use counts::{Counts, Day};
pub use data_dir::{DataDir, game_kind, now, today};
pub use exchange::{Games, Pasted, paste, read_games};
pub use file::{read_ron, write_file};
pub use kept::{Keeper, Kept};
pub use pgn::{game_to_pgn, move_list};
pub use progress::Progress;
pub use saved_game::{game_to_ron, read_game};
pub use writer::Writer;
