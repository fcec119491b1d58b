//! Everything that Fangyuan keeps on disk, and the records that it exchanges with others.
//!
//! Its own files are RON with a format version, and are written atomically. One that
//! is damaged is set aside, and one from a newer version is left alone.

mod abstract_play;
mod annotations;
mod backup;
mod best_scores;
mod class_list;
mod club;
mod counts;
mod data_dir;
mod encoding;
mod epd;
mod export;
mod file_name;
mod file_system;
mod game_id;
mod games;
mod history;
mod journal;
mod library;
mod link;
mod lock;
mod merge;
mod origin;
mod packing;
mod pgn;
mod position_line;
mod progress;
mod repository;
mod ron_file;
mod saved_game;
mod sheet;
mod tournaments;
mod writer;

pub use backup::{Backup, Restored};
pub use best_scores::{BestScore, BestScores};
pub use class_list::{Enrolment, enrol_list};
pub use club::Club;
pub use counts::{Activity, Counts, Day, Usage};
pub use data_dir::{DataDir, date_of, day_number, game_kind, now, today};
pub use encoding::Encoding;
pub use export::{ExportFolder, Format};
pub use file_name::{file_stem, slug};
pub use file_system::{FileSystem, Volume, encoding_notice};
pub use game_id::GameId;
pub use games::{Games, Pasted, paste};
pub use history::{GameResult, GameStats, History, Mistake, PuzzleTry};
pub use journal::{Daily, GameLog, Habit, Journal, RatedGame};
pub use library::Import;
pub use link::Link;
pub use lock::FileLock;
pub use origin::{Batch, Origin};
pub use pgn::game_to_pgn;
pub use progress::Progress;
pub use repository::{Persistent, Repository};
pub use ron_file::read_ron;
pub use saved_game::{game_to_ron, read_game};
pub use sheet::to_csv;
pub use tournaments::{Tournaments, pairing_session};
pub use writer::Writer;
