//! One sitting of a game: who plays, the clocks, and the record of what they did.
//!
//! The [`Session`] is the only truth about a game in progress. It knows no game in particular,
//! and is pure like the rules.

mod clock;
mod player;
mod record;
mod session;

pub use clock::TimeControl;
pub use player::{Level, Player};
pub use record::{Record, Step};
pub use session::{Session, Turn};
