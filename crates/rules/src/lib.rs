//! The rules of Fangyuan's nine games.
//!
//! The crate is pure: it uses no engine, file, thread, clock or randomness. [`Game`] plays any
//! of the games, chosen at run time:
//!
//! ```
//! use fangyuan_rules::{Game, GameKind, Setup};
//!
//! let mut game = Game::new(&Setup::new(GameKind::Torus))?;
//! assert_eq!(game.legal().len(), 14);
//! assert!(game.play("e2e4".parse()?).is_err());
//! assert_eq!(game.play("c3e4".parse()?)?.notation, "Ne4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search works one layer down, on a [`GameState`] of one game's [`Rules`].

pub mod battle_group;
pub mod engine;
pub mod fangqi;
pub mod geometric;
pub mod shape;
pub mod torus;

mod action;
mod bits;
mod board_builder;
mod board_text;
mod chess;
mod description;
mod event;
mod figure;
mod game;
mod illegal_action;
mod insight;
mod layout;
mod options;
mod outcome;
mod perft;
mod piece;
mod point;
mod profile;
mod refusal;
mod route;
mod rules;
mod seat;
mod setup;
mod side;
mod state;
mod status;
mod text;
mod touch;

pub use action::Action;
pub use board_builder::BoardBuilder;
pub use event::{Flaw, GameEvent, Movement, Played};
pub use figure::{Circle, Figure, Form, Mirror};
pub use game::{AnyState, Game};
pub use illegal_action::IllegalAction;
pub use insight::{Gain, Insight, Reach};
pub use layout::{Grid, Layout};
pub use options::{OptionSpec, Values};
pub use outcome::{Ending, Outcome};
pub use piece::{ChessPiece, Piece, PieceKind};
pub use point::Point;
pub use profile::{AidKind, GameProfile, PieceSet, ScorePanel};
pub use route::Route;
pub use rules::Rules;
pub use seat::{Post, Role, Seat};
pub use setup::{GameKind, Setup};
pub use side::{BySide, Colour, Side};
pub use state::GameState;
pub use status::{Quiet, Scoreboard, Stock, Task};
pub use text::{Arg, Error, Text};
pub use touch::Touch;
