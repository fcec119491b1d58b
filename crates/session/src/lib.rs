//! One sitting of a game: who plays, the clocks, and the record of what they did.
//!
//! The [`Session`] is the only truth about a game in progress. It knows no game in particular,
//! and is pure like the rules.

pub mod club;

mod clock;
mod details;
mod player;
mod record;
mod session;
mod step;

pub use clock::TimeControl;
pub use details::{Details, Occupant, Rated};
pub use player::{Level, Player};
pub use record::{EntryId, Note, Record};
pub use session::{Relation, Session, Turn, Vote};
pub use step::{Motion, Step};
