//! Hosts another program that plays through UCI or UGI.
//!
//! Every call blocks, so a window makes it on another thread. Nothing that the program says is
//! trusted: if it ends, hangs or answers illegally, the call returns an `Error`.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use fangyuan_ai::Computer;
//! use fangyuan_engines::{Engine, Limit, Program, Protocol, Request};
//! use fangyuan_rules::{Game, GameKind, Setup};
//!
//! let setup = Setup::new(GameKind::BattleGroup);
//! let (game, stop) = (Game::new(&setup)?, AtomicBool::new(false));
//! let mut engine = Engine::new(Program::new(Protocol::Uci, "an-engine-that-is-not-installed"));
//! let request = Request::new(&setup, &game, [], Limit::Nodes(10_000));
//! let action = engine.choose(&request, &stop).unwrap_or_else(|error| {
//!     eprintln!("{error}");
//!     Computer::new(3).choose(&game, &stop).map(|choice| choice.action)
//! });
//! assert!(action.is_some_and(|action| game.check(action).is_ok()));
//! # Ok::<(), fangyuan_rules::Error>(())
//! ```

mod connection;
mod engine;
mod info;
mod process;
mod program;
mod request;

pub use engine::{Engine, dry_run};
pub use program::{Program, Protocol};
pub use request::{Limit, Request};
