//! Everything that Fangyuan keeps on disk, and the records that it exchanges with others.
//!
//! Its own files are RON with a format version, and are written whole or not at all. One that
//! is damaged is set aside, and one from a newer version is left alone.

mod best_scores;
mod bin;
mod claim;
mod club;
mod counts;
mod data_dir;
mod encoding;
mod epd;
mod exchange;
mod file;
mod game_id;
mod history;
mod kept;
mod library;
mod link;
mod merge;
mod pgn;
mod position_line;
mod progress;
mod ron_file;
mod saved_game;
mod volume;
mod writer;

pub use best_scores::{BestScore, BestScores};
pub use claim::FileLock;
pub use club::Club;
pub use counts::{Activity, Counts, Day, Usage};
pub use data_dir::{DataDir, game_kind, now, today};
pub use encoding::Encoding;
pub use exchange::{Games, Pasted, paste, read_games, read_games_as, write_games};
pub use file::{encoding_notice, file_exists, write_file};
pub use game_id::GameId;
pub use history::{GameResult, GameStats, History, Mistake, PuzzleTry};
pub use kept::{Persistent, Repository};
pub use library::Import;
pub use link::Link;
pub use pgn::{game_to_pgn, move_list};
pub use progress::Progress;
pub use ron_file::{read_ron, read_ron_with_notices};
pub use saved_game::{game_to_ron, read_game};
pub use volume::{Volume, mount};
pub use writer::Writer;
