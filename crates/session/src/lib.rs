//! A game in progress: who plays, the clocks, and the record of what they did.
//!
//! The [`Session`] is the single source of truth about a game. It works for any game, and like
//! the rules it uses no file, thread or clock.

pub mod club;

mod clock;
mod details;
mod drawing;
mod opponent;
mod player;
mod record;
mod session;
mod step;

pub use clock::TimeControl;
pub use details::{Challenge, Details, Occupant, Rated, Terms};
pub use drawing::{Brush, Drawing};
pub use opponent::Opponent;
pub use player::{Level, Player};
pub use record::{EntryId, Note, Record};
pub use session::{Relation, Session, Turn, Vote};
pub use step::{Motion, Step};
