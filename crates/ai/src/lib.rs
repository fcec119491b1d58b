//! The computer opponents, and the analysis behind hints and review.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use fangyuan_ai::Computer;
//! use fangyuan_rules::{Game, GameKind, Setup};
//!
//! let game = Game::new(&Setup::new(GameKind::Torus))?;
//! let choice = Computer::new(3).seed(7).choose(&game, &AtomicBool::new(false));
//! assert!(choice.is_some_and(|choice| game.check(choice.action).is_ok()));
//! # Ok::<(), fangyuan_rules::Fault>(())
//! ```

mod action_list;
mod analysis;
mod baseline;
mod computer;
mod cpu;
mod eval;
mod level;
mod limits;
mod mining;
mod network;
mod proof;
mod remark;
mod root_filter;
mod search;
mod searcher;
mod solved;
mod tactics;
mod train;
mod weights;
mod work;
mod worth;

pub use analysis::{Analysis, Prospect, accepts_draw, analyse};
pub use baseline::Baseline;
pub use computer::{Choice, Computer};
pub use limits::Limits;
pub use mining::mine;
pub use proof::{Aim, longest_defence};
pub use remark::{Lapse, Remark, assess};
pub use searcher::Searcher;
pub use solved::fetch_book_with;
pub use solved::{Tablebase, is_solvable, solve};
pub use train::{Plan, train};
pub use worth::Worth;

/// Runs `$body` with a copy of a game's typed line. Battle Group Chess comes without its teams.
macro_rules! on_line {
    ($game:expr, $line:ident => $body:expr) => {{
        use fangyuan_rules::AnyLine;
        match $game.line().clone() {
            AnyLine::Torus($line) => $body,
            AnyLine::Shape($line) => $body,
            AnyLine::Geometric($line) => $body,
            AnyLine::Fangqi($line) => $body,
            AnyLine::BattleGroup(teams) => {
                let $line = teams.without_teams();
                $body
            }
            _ => unreachable!("every game has an evaluator"),
        }
    }};
}

pub(crate) use on_line;
