//! Club play at Battle Group Chess: the roster, forming teams, matches and rankings.

mod ledger;
mod roster;
mod series;

pub use ledger::{Ledger, Ranking, Rankings, Report};
pub use roster::{Roster, TeamSelection};
pub use series::Series;
