//! The coach: why an action is good or bad, in a sentence and as a line of play.
//!
//! A [`Coach`] first asks the rules what an action loses at once. For what lies further ahead it has
//! the computer play on, and reads the reason from the rules' events. So whatever a sentence claims
//! happens in its [line](Explanation::line).
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use fangyuan_coach::Coach;
//! use fangyuan_content::Texts;
//! use fangyuan_rules::{Game, GameKind, Setup};
//!
//! let setup = Setup::new(GameKind::BattleGroup).with("white", "solo").with("black", "solo");
//! let setup = setup.starting_at("r3k3/8/8/8/8/8/5PPP/1R4K1 w - -");
//! let (game, stop) = (Game::new(&setup)?, AtomicBool::new(false));
//! let (coach, action) = (Coach::new(&setup, &stop), "b1a1".parse()?);
//! let why = coach.assess(&game, action).and_then(|it| coach.explain(&game, &[action], it));
//! let sentence = why.map(|why| Texts::english().say(&why.text()));
//! assert_eq!(sentence.as_deref(), Some("This lets Black mate with Rxa1#."));
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod assessment;
mod coach;
mod defence;
mod difference;
mod explanation;
mod idea;
mod lookahead;
mod moments;
mod naming;
mod net_gain;
mod oversight;
mod placing;
mod reason;
mod remedy;
mod sentence;
mod steps;
mod variation;

pub use coach::Coach;
pub use explanation::{Explanation, Stake, Stance};
pub use moments::{deciding_moments, turning_point};
pub use placing::{Holding, holdings};
pub use sentence::{Arrow, Sentence};
