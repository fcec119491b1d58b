//! Round robin and Swiss tournaments, for players or teams. It knows no game, file or clock.
//!
//! ```
//! use fangyuan_tournament::{Change, Entrant, Log, Plan, Score, System};
//!
//! let mut log = Log::new(Plan::new("Friday", "shape", System::Swiss(3)));
//! for name in ["An", "Bo", "Chi"] {
//!     log.apply(Change::Enter(Entrant::new(name, 1200)))?;
//! }
//! log.apply(Change::Pair(log.tournament().next_round()?))?;
//! log.apply(Change::Report { round: 0, board: 0, score: Some(Score::Draw) })?;
//! let tournament = log.tournament();
//! assert_eq!(tournament.entrants[tournament.standings()[0].entrant].name, "Chi");
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod card;
mod log;
mod round_robin;
mod standings;
mod swiss;
mod tournament;
mod trf;

pub use log::{Change, Log};
pub use standings::{Points, Standing};
pub use tournament::{Board, Bye, Entrant, MAX_ENTRANTS, Plan, Round, Score, System, Tournament};
