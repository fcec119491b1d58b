//! Club play: the roster, each game's rankings, and teams and matches in Battle Group Chess.

mod ledger;
mod roster;
mod series;

pub use ledger::{Ledger, Ranking, Rankings, Report};
pub use roster::{Roster, TeamSelection};
pub use series::Series;
