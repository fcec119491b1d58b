//! The coach: why an action is good or bad, in a sentence and as a line of play.
//!
//! A [`Coach`] has the computer play a position on, and reads the reason from the rules' events.
//! So whatever a sentence claims happens in its [line](Explanation::line).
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
//! let why = Coach::new(&setup, &stop).mistake(&game, "b1a1".parse()?, "h2h3".parse()?);
//! let sentence = why.map(|why| Texts::english().say(&why.text()));
//! assert_eq!(sentence.as_deref(), Some("This lets Black mate with Rxa1#."));
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod coach;
mod explanation;
mod idea;
mod moments;
mod net_gain;
mod placing;
mod reason;
mod variation;

pub use coach::Coach;
pub use explanation::{Explanation, Stance};
pub use moments::deciding_moments;
pub use placing::{Holding, holdings};
