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
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod action_list;
mod analysis;
mod assessment;
mod baseline;
mod computer;
mod cpu;
mod eval;
mod level;
mod limits;
mod mining;
mod network;
mod opponent;
mod proof;
mod root_filter;
mod score;
mod search;
mod searcher;
mod solved;
mod tactics;
mod train;
mod weights;
mod work;

pub use analysis::{Analysis, PvLine, accepts_draw, analyse};
pub use assessment::{Assessment, MistakeKind, assess};
pub use baseline::Baseline;
pub use computer::{Choice, Computer};
pub use limits::Limits;
pub use mining::mine;
pub use opponent::{BlindSpot, Character, Style};
pub use proof::{Aim, longest_defence};
pub use score::Score;
pub use searcher::Searcher;
pub use solved::{Tablebase, fetch_book_with, is_solvable, solve};
pub use train::{TrainingConfig, train};

/// Runs `$body` with a copy of a game's typed state. Battle Group Chess loses its teams.
macro_rules! with_state {
    ($game:expr, $state:ident => $body:expr) => {{
        use fangyuan_rules::AnyState;
        match $game.state().clone() {
            AnyState::Torus($state) => $body,
            AnyState::Shape($state) => $body,
            AnyState::Geometric($state) => $body,
            AnyState::Fangqi($state) => $body,
            AnyState::BattleGroup(teams) => {
                let $state = teams.without_teams();
                $body
            }
        }
    }};
}

pub(crate) use with_state;
